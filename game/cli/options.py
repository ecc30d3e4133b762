"""Arguments that several commands take."""

from math import isfinite

import click

from game.cli.errors import BadInput
from game.sim.characters import CHARACTERS
from game.sim.level import Level, LevelError


class Point(click.ParamType[tuple[float, float]]):
    name = "X,Y"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[float, float]:
        try:
            x, y = map(float, value.split(","))
        except ValueError:
            self.fail(f"{value!r} is not two numbers such as 6,2.5", param, ctx)
        if not (isfinite(x) and isfinite(y)):
            self.fail(f"{value!r} is not a place", param, ctx)
        return x, y


CHARACTER = click.Choice(list(CHARACTERS), case_sensitive=False)
character_option = click.option("--character", type=CHARACTER, default="balanced", show_default=True)


def open_level(name: str) -> Level:
    """Load a campaign level or a file, and warn of any part that was left out."""
    from game.levels.campaign import level_path
    from game.levels.load import read_file

    try:
        draft = read_file(level_path(name))
        level = draft.playable()
    except LevelError as error:
        raise BadInput(str(error)) from error
    for warning in draft.warnings():
        click.echo(f"Warning: {warning}", err=True)
    return level
