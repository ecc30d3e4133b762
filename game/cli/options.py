"""Arguments that several commands take."""

from math import isfinite

import click

from game.cli.errors import BadInput
from game.levels.vocabulary import HEROES
from game.sim.level import Level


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


class Hero(click.Choice[str]):
    """Takes a hero by either name, and gives the name that the simulation uses."""

    def __init__(self) -> None:
        super().__init__([*HEROES, *HEROES.values()], case_sensitive=False)

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return character_called(super().convert(value, param, ctx))


def character_called(name: str) -> str:
    """`bear` gives `heavy`. Any other name is left as it is."""
    return next((character for character, hero in HEROES.items() if hero == name.lower()), name)


def hero_in(level: Level, character: str | None) -> str:
    """The hero that `--character` names, or else one whom the level allows."""
    if character and character not in level.heroes:
        allowed = " and ".join(HEROES[hero] for hero in level.heroes)
        raise BadInput(f"--character: {level.name} is for {allowed}, and not for {HEROES[character]}")
    return level.hero_for(character or "balanced")


CHARACTER = Hero()
