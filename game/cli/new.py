"""rainhop new"""

import os
from contextlib import suppress
from pathlib import Path

import click

from game.cli.errors import BadInput, writing


@click.command()
@click.argument("place", metavar="PATH", type=click.Path())
@click.option(
    "--game", is_flag=True, help="Start a whole game in the folder PATH, with sample art to replace."
)
def new(place: str, game: bool) -> None:
    """Start a level at PATH, such as levels/first.tmx, with the palette and a Tiled project beside it."""
    from game.publish.starter import PROJECT

    path = Path(place)
    if game:
        _new_game(path)
        return
    if place.endswith(("/", os.sep)) or path.is_dir():
        path /= "level.tmx"
    elif path.suffix.lower() != ".tmx":
        path = path.with_name(f"{path.name}.tmx")
    if path.exists() or path.is_symlink():
        raise BadInput(f"{path} is there already, so it was left alone. Choose another name.")
    start_level(path)
    click.echo(f"Wrote {path}. Open {path.parent / PROJECT} in Tiled. F5 there plays the open map.")


def start_level(path: Path) -> None:
    from game.publish.starter import level_files

    _add_files(path.parent, level_files(path.name))


def _new_game(folder: Path) -> None:
    from game.publish.starter import PROJECT, game_files

    files = game_files(folder.resolve().name)
    for name in files:
        if (folder / name).exists() or (folder / name).is_symlink():
            raise BadInput(
                f"{folder / name} is there already, so nothing was written. Choose another folder."
            )
    _add_files(folder, files)
    click.echo(
        f"Wrote a game in {folder}. `rainhop play` plays that folder, and Tiled opens {folder / PROJECT}."
    )


def _add_files(folder: Path, files: dict[str, bytes]) -> None:
    """A file that is there already stays as it is."""
    for name, data in files.items():
        with writing(folder / name), suppress(FileExistsError), (folder / name).open("xb") as file:
            file.write(data)
