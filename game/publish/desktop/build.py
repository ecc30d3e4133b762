"""The desktop build, from top to bottom: stage, freeze with PyInstaller, add the manifest and the notices."""

import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

from rich.console import Console

from game.levels.packs import current_pack
from game.paths import ASSETS, PACKAGE, in_game
from game.publish.desktop.notices import notices, unlisted_libraries
from game.publish.errors import PublishError, log
from game.publish.web.output import check_replaceable, clear_for
from game.publish.web.packing import read_files, read_folder, write_folder
from game.publish.web.shipped import game_files
from game.publish.web.tools import npm_project, run

SPEC = Path(__file__).with_name("rainhop.spec")
# Beside what the web version's archive holds.
DESKTOP_ASSETS = ("art/icon.png", "audio/effects/*", "audio/music/*")
SUFFIX = {"win32": ".exe", "darwin": ".app"}.get(sys.platform, "")
# Windows keeps these names for devices, and the last is a folder beside the program.
TAKEN_NAMES = re.compile("con|prn|aux|nul|(com|lpt)[0-9]|licences|", re.IGNORECASE)


def program_name(title: str) -> str:
    """Only plain letters and digits, which every system takes in a file's name."""
    name = re.sub("[^A-Za-z0-9]", "", normalize("NFKD", title.replace("đ", "d").replace("Đ", "D")))
    return "Game" if TAKEN_NAMES.fullmatch(name) else name


def build_bundle(out: Path) -> Path:
    """Write the bundle for this platform to `out`, and return the path of its program."""
    if find_spec("PyInstaller") is None:
        raise PublishError(
            "The desktop build needs PyInstaller. `python run.py build --desktop` installs it, "
            "and so does the `desktop` extra: pip install '.[desktop]'"
        )
    name = program_name(current_pack().name)
    manifest = f'[[actions]]\nname = "play"\npath = "{name}{SUFFIX}"\n'
    try:
        check_replaceable(out)
        with TemporaryDirectory() as scratch, Console(stderr=True).status("Fetching licences") as status:
            packages = npm_project() / "node_modules"
            status.update("Freezing")
            bundle = _freeze(Path(scratch), name)
            write_folder(bundle, {".itch.toml": manifest.encode(), **notices(bundle, packages)})
            files = (path for path in bundle.rglob("*") if path.is_symlink() or path.is_file())
            clear_for(out, [path.relative_to(bundle).as_posix() for path in files], sources="")
            shutil.copytree(bundle, out, symlinks=True, dirs_exist_ok=True)
    except OSError as error:
        raise PublishError(f"Cannot build {out}: {error}") from error
    if unlisted := unlisted_libraries(out):
        log.warning(f"licences/NOTICES.txt lacks {', '.join(unlisted)}")
    return out / (name + SUFFIX)


def _freeze(scratch: Path, program: str) -> Path:
    """Returns a folder that holds the program."""
    staged = {name: path for name, path in game_files().items() if name.startswith(("assets/", "main.py"))}
    write_folder(scratch, read_files(staged) | {SPEC.name: SPEC.read_bytes()})
    for pattern in DESKTOP_ASSETS:
        write_folder(scratch / "assets", read_folder(in_game(ASSETS), pattern))
    pyinstaller = sys.executable, "-m", "PyInstaller"
    run("Freezing with PyInstaller", [*pyinstaller, SPEC.name, "--", PACKAGE.parent, program], scratch)
    if sys.platform == "darwin":
        shutil.rmtree(scratch / "dist" / program)  # what the .app was made from
        return scratch / "dist"
    return scratch / "dist" / program
