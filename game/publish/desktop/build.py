"""The desktop build, from top to bottom: stage, freeze with PyInstaller, add the manifest and the notices."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console

from game.paths import ASSETS, PACKAGE
from game.publish.desktop.notices import notices, unlisted_libraries
from game.publish.errors import PublishError, log
from game.publish.web.output import check_replaceable, clear_for
from game.publish.web.packing import read_files, read_folder, write_folder
from game.publish.web.shipped import game_files
from game.publish.web.tools import npm_project, run

SPEC = Path(__file__).with_name("rainhop.spec")
# Beside what the web version's archive holds.
DESKTOP_ASSETS = ("art/icon.png", "audio/effects/*.ogg", "audio/music/*.ogg")
PROGRAM = {"win32": "Rainhop.exe", "darwin": "Rainhop.app"}.get(sys.platform, "Rainhop")
ITCH_MANIFEST = f'[[actions]]\nname = "play"\npath = "{PROGRAM}"\n'


def build_bundle(out: Path) -> Path:
    """Write the bundle for this platform to `out`, and return the path of its program."""
    if find_spec("PyInstaller") is None:
        raise PublishError(
            "The desktop build needs PyInstaller. `python run.py build --desktop` installs it, "
            "and so does the `desktop` extra: pip install '.[desktop]'"
        )
    try:
        check_replaceable(out)
        with TemporaryDirectory() as scratch, Console(stderr=True).status("Fetching licences") as status:
            packages = npm_project() / "node_modules"
            status.update("Freezing")
            bundle = _freeze(Path(scratch))
            write_folder(bundle, {".itch.toml": ITCH_MANIFEST.encode(), **notices(bundle, packages)})
            files = (path for path in bundle.rglob("*") if path.is_symlink() or path.is_file())
            clear_for(out, [path.relative_to(bundle).as_posix() for path in files], sources="")
            shutil.copytree(bundle, out, symlinks=True, dirs_exist_ok=True)
    except OSError as error:
        raise PublishError(f"Cannot build {out}: {error}") from error
    if unlisted := unlisted_libraries(out):
        log.warning(f"licences/NOTICES.txt lacks {', '.join(unlisted)}")
    return out / PROGRAM


def _freeze(scratch: Path) -> Path:
    """Returns a folder that holds the program."""
    staged = {name: path for name, path in game_files().items() if name.startswith(("assets/", "main.py"))}
    write_folder(scratch, read_files(staged) | {SPEC.name: SPEC.read_bytes()})
    for pattern in DESKTOP_ASSETS:
        write_folder(scratch / "assets", read_folder(ASSETS, pattern))
    command: list[str | Path] = [sys.executable, "-m", "PyInstaller", SPEC.name, "--", PACKAGE.parent]
    run("Freezing with PyInstaller", command, scratch)
    if sys.platform == "darwin":
        shutil.rmtree(scratch / "dist" / "Rainhop")  # what the .app was made from
        return scratch / "dist"
    return scratch / "dist" / "Rainhop"
