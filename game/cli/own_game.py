"""The options that name a maker's game, in place of Rainhop."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

levels_option = click.option(
    "--levels",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Your own game, or a folder of levels, in place of Rainhop.",
)


@contextmanager
def game_in(folder: Path | None, title: str | None = None, for_release: bool = True) -> Iterator[None]:
    """With no folder, the game is Rainhop."""
    from game.publish.own.assets import compile_game, in_place_of_ours

    if folder:
        with in_place_of_ours(compile_game(folder, title, for_release)):
            yield
    else:
        yield
