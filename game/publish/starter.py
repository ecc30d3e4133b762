"""The files that a maker starts from: a level or a game, the palette and a Tiled project."""

import json
import sys
from pathlib import Path
from string import Template
from xml.sax.saxutils import quoteattr

from game.levels.documents import MANIFEST
from game.levels.limits import MAX_TITLE
from game.levels.palette import property_types
from game.paths import LEVELS
from game.publish.own.identity import make_id
from game.publish.web.packing import read_folder

PROJECT = "rainhop.tiled-project"
SAMPLE = Path(__file__).with_name("sample")


def level_files(file: str) -> dict[str, bytes]:
    """A new level with this file name, and what Tiled needs beside it."""
    return tiled_files(file) | {file: _starter(file[: -len(".tmx")]).encode()}


def game_files(name: str) -> dict[str, bytes]:
    """A small game that plays, called after its folder."""
    files = read_folder(SAMPLE)
    title = json.dumps(_title(name)[:MAX_TITLE].strip() or "My Game", ensure_ascii=False)
    manifest = Template(files[MANIFEST].decode()).substitute(id=make_id(), title=title)
    first = min(name for name in files if name.endswith(".tmx"))
    return files | tiled_files(first) | {MANIFEST: manifest.encode()}


def tiled_files(level: str) -> dict[str, bytes]:
    palette = [LEVELS / "rainhop.tsx", *(LEVELS / "rainhop-palette").glob("*.png")]
    files = {source.relative_to(LEVELS).as_posix(): source.read_bytes() for source in palette}
    return files | {PROJECT: _project().encode(), "rainhop.tiled-session": _session(level).encode()}


def _title(name: str) -> str:
    title = "".join(letter if letter.isprintable() and letter not in "-_" else " " for letter in name)
    return title[:1].upper() + title[1:]


def _starter(name: str) -> str:
    text = (LEVELS / "starter" / "starter.tmx").read_text("utf-8").replace("../rainhop.tsx", "rainhop.tsx")
    return text.replace('"Starter"', quoteattr(_title(name)))


def _project() -> str:
    def command(name: str, arguments: str, shortcut: str) -> dict[str, object]:
        # Tiled may not have rainhop on its PATH. It puts quotes round the program and round %mapfile.
        run = {"command": sys.executable, "arguments": f"-P -m game.cli {arguments}"}
        manner = {"enabled": True, "saveBeforeExecute": True, "showOutput": True, "workingDirectory": ""}
        return {"name": name, "shortcut": shortcut, **run, **manner}

    project = {
        "folders": ["."],
        "commands": [
            command("Play in Rainhop", "play %mapfile --watch", "F5"),
            command("Check in Rainhop", "check %mapfile", "F6"),
        ],
        "propertyTypes": property_types(),
    }
    return json.dumps(project, indent=4) + "\n"


def _session(level: str) -> str:
    """Opens the level, with the palette small enough to take in. Without one, Tiled 1.8 drops the project."""
    states = {"rainhop.tsx": {"scaleInDock": 0.5}}
    session = {"project": PROJECT, "openFiles": [level], "activeFile": level, "fileStates": states}
    return json.dumps(session, indent=4) + "\n"
