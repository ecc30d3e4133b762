"""rainhop new"""

import os
from contextlib import suppress
from pathlib import Path

import click

from game.cli.errors import BadInput, writing


@click.command()
@click.argument("place", metavar="PATH", type=click.Path())
def new(place: str) -> None:
    """Start a level at PATH, such as levels/first.tmx, with the palette and a Tiled project beside it."""
    from game.publish.starter import PROJECT, level_files

    path = Path(place)
    if place.endswith(("/", os.sep)) or path.is_dir():
        path /= "level.tmx"
    elif path.suffix.lower() != ".tmx":
        path = path.with_name(f"{path.name}.tmx")
    if path.exists() or path.is_symlink():
        raise BadInput(f"{path} is there already, so it was left alone. Choose another name.")
    _add_files(path.parent, level_files(path.name))
    click.echo(f"Wrote {path}. Open {path.parent / PROJECT} in Tiled. F5 there plays the open map.")


def _add_files(folder: Path, files: dict[str, bytes]) -> None:
    """A file that is there already stays as it is."""
    for name, data in files.items():
        with writing(folder / name), suppress(FileExistsError), (folder / name).open("xb") as file:
            file.write(data)
