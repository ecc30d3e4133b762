"""Arguments that several commands take."""

from math import isfinite

import click

from game.sim.characters import CHARACTERS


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
