"""rainhop store-kit"""

import re
from pathlib import Path

import click

from game.cli.errors import publishing, writing
from game.cli.options import character_called
from game.cli.own_game import game_in, levels_option


@click.command("store-kit")
@click.option(
    "--out", type=click.Path(path_type=Path), default="build/store-kit", show_default=True, metavar="DIR"
)
@click.option("--cover", metavar="MOMENT", help="Such as 2-3.light:120, which is step 120 of that par run.")
@click.option("--shot", "shots", multiple=True, metavar="MOMENT", help="For a screenshot. Up to five.")
@levels_option
@publishing()
def store_kit(out: Path, cover: str | None, shots: tuple[str, ...], levels: Path | None) -> None:
    """Render a cover, five screenshots and a GIF, from the liveliest moments of the par runs."""
    from game.publish.store_kit.kit import kit_files

    with game_in(levels):
        for name, data, note in kit_files(cover and _plain(cover), list(map(_plain, shots))):
            with writing(out / name):
                (out / name).write_bytes(data)
            click.echo(f"{out / name}  {note}")


def _plain(moment: str) -> str:
    """1-1.bear:90 is 1-1.heavy:90."""
    return re.sub(r"(?<=\.)\w+(?=:)", lambda hero: character_called(hero[0]), moment)
