"""rainhop new"""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from xml.sax.saxutils import quoteattr

import click

from game.cli.errors import BadInput, writing
from game.paths import LEVELS

PROJECT = "rainhop.tiled-project"


@click.command()
@click.argument("place", metavar="PATH", type=click.Path())
def new(place: str) -> None:
    """Start a level at PATH, such as levels/first.tmx, with the palette and a Tiled project beside it."""
    path = Path(place)
    if place.endswith(("/", os.sep)) or path.is_dir():
        path /= "level.tmx"
    elif path.suffix.lower() != ".tmx":
        path = path.with_name(f"{path.name}.tmx")
    if path.exists() or path.is_symlink():
        raise BadInput(f"{path} is there already, so it was left alone. Choose another name.")

    palette = [LEVELS / "rainhop.tsx", *(LEVELS / "rainhop-palette").glob("*.png")]
    files = {source.relative_to(LEVELS): source.read_bytes() for source in palette}
    files |= {Path(PROJECT): _project().encode(), Path(path.name): _starter(path.stem).encode()}
    files[Path(PROJECT).with_suffix(".tiled-session")] = _session(path.name).encode()
    for name, data in files.items():
        target = path.parent / name
        with writing(target), suppress(FileExistsError), target.open("xb") as file:  # a maker's own stays
            file.write(data)
    click.echo(f"Wrote {path}. Open {path.parent / PROJECT} in Tiled. F5 there plays the open map.")


def _starter(name: str) -> str:
    title = "".join(letter if letter.isprintable() and letter not in "-_" else " " for letter in name)
    text = (LEVELS / "starter" / "starter.tmx").read_text("utf-8").replace("../rainhop.tsx", "rainhop.tsx")
    return text.replace('"Starter"', quoteattr(title[:1].upper() + title[1:]))


def _project() -> str:
    from game.levels.palette import property_types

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
