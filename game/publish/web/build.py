"""The web build, from top to bottom: stage, compile in Pyodide, pack with pygbag, write."""

import json
import os
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED

from rich.console import Console

from game.levels.packs import current_pack
from game.paths import EFFECTS, ICON, LOGO, MUSIC, WEB, in_game
from game.publish.errors import PublishError
from game.publish.web.bundles import TITLE, split
from game.publish.web.notices import notices
from game.publish.web.offline import with_offline_files
from game.publish.web.output import check_replaceable, holds_build_of, write_site
from game.publish.web.packing import Files, Site, fingerprint, read_files, read_folder, write_folder, zipped
from game.publish.web.page import PALETTE, compose_page
from game.publish.web.shipped import game_files
from game.publish.web.tools import node_program, npm_project, run

HERE = Path(__file__).parent
# pygbag's zip records its file's time, in local time.
FIXED_TIME = time.mktime((2020, 1, 1, 12, 0, 0, 0, 0, -1))


def build_site(out: Path) -> Path:
    """Write the site to `out`, and return the path of its zip."""
    try:
        check_replaceable(out)
        sources = _sources_fingerprint()
        with TemporaryDirectory() as scratch, Console(stderr=True).status("Fetching Pyodide") as status:
            project = npm_project()
            packages = project / "node_modules"
            status.update("Compiling")
            bundles = _compile(read_files(game_files()), project, Path(scratch))
            status.update("Packing")
            site = Site()
            title, logo, icon = current_pack().name, in_game(LOGO).read_bytes(), in_game(ICON).read_bytes()
            template = compose_page(site, packages, bundles, title, logo, icon)
            template = template.replace("{{cookiecutter.title}}", _escaped(title))
            packed = _pack_with_pygbag(bundles[TITLE], template, Path(scratch))
            return write_site(out, with_offline_files(site.files | packed) | notices(packages), sources)
    except OSError as error:
        raise PublishError(f"Cannot build {out}: {error}") from error


def is_current(site: Path) -> bool:
    return holds_build_of(site, _sources_fingerprint())


def _sources_fingerprint() -> str:
    sources = read_files(game_files() | {path.name: path for path in (in_game(ICON), in_game(LOGO), PALETTE)})
    for folder in (HERE, WEB, WEB / "src", in_game(EFFECTS), in_game(MUSIC)):
        sources |= {f"{folder.name}/{name}": data for name, data in read_folder(folder, "*").items()}
    return fingerprint(sources)


def _escaped(title: str) -> str:
    """pygbag does not escape a title for HTML, and would read its braces as part of the template."""
    return "".join(c if (c.isascii() and c.isalnum()) or c == " " else f"&#{ord(c)};" for c in title)


def _compile(files: Files, project: Path, scratch: Path) -> dict[str, Files]:
    """The game's files and the standard library's in bundles, with bytecode in place of source."""
    write_folder(scratch / "game", files)
    shutil.copyfile(HERE / "bytecode.py", scratch / "bytecode.py")
    run("Compiling the game", [node_program("node"), "compile.js", scratch], project)
    return split(read_folder(scratch / "game"), json.loads((scratch / "groups.json").read_bytes()))


def _pack_with_pygbag(game: Files, template: str, scratch: Path) -> Files:
    # pygbag names the archive after the folder. It skips .pyc files, but packs and compresses a zip of them.
    app = scratch / f"rainhop-{fingerprint(game)}"
    write_folder(app, {"game.zip": zipped(game, ZIP_STORED), "main.py": game_files()["main.py"].read_bytes()})
    write_folder(scratch, {"template.html": template.encode(), "icon.png": in_game(ICON).read_bytes()})
    # It insists on a main.py, but the page runs the compiled one.
    (scratch / "pygbag.ini").write_text('[DEPENDENCIES]\nignoreDirs = []\nignoreFiles = ["main.py"]\n')
    (app / "game.zip").chmod(0o644)
    os.utime(app / "game.zip", (FIXED_TIME, FIXED_TIME))
    # With a local template and icon, pygbag needs no network.
    offline = ["--build", "--template", "template.html", "--icon", "icon.png"]
    pygbag: list[str | Path] = [sys.executable, "-m", "pygbag", "--no_opt", "--title", "Rainhop"]
    run("Packing with pygbag", [*pygbag, *offline, app], scratch)
    built = app / "build" / "web"
    return read_files({name: built / name for name in ("index.html", f"{app.name}.apk")})
