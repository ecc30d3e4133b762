"""A level as its maker drew it. Lengths are in tiles, and y points up from the bottom left corner."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.sim.characters import CHARACTERS, Character
from game.sim.things.thing import Thing

EMPTY, SOLID, ONE_WAY, SPIKES, CRUMBLE, BRITTLE, WATER = range(7)
DECOR = 8  # a cell of DECOR + n shows the theme's decoration number n

PIT_DEPTH = 2.0  # feet further than this below the level have fallen out of it


class Grid(NamedTuple):
    """One byte to a cell, row by row from the bottom."""

    width: int
    height: int
    cells: bytes

    def at(self, x: int, y: int, outside: int = EMPTY) -> int:
        if 0 <= x < self.width and 0 <= y < self.height:
            return self.cells[y * self.width + x]
        return outside


class Tiles(NamedTuple):
    """All the tile layers that one character sees. Only the terrain takes part in play."""

    terrain: Grid
    background: Grid
    decor: Grid
    foreground: Grid


class Level(NamedTuple):
    name: str
    titles: Mapping[str, str]  # by language; "" is the map's own language
    author: str
    theme: str
    music: str
    tiles: Mapping[str, Tiles]  # by character
    things: tuple[Thing, ...]
    moves: bool = False  # whether the action button works
    heroes: tuple[str, ...] = tuple(CHARACTERS)  # the characters who may begin it
    figures: Mapping[str, Character] = {}  # of the characters whom a maker's game has changed
    media: Any = None  # a maker's pictures and sounds, which play never reads: see levels/own/media.py

    def hero_for(self, wanted: str) -> str:
        """The character who plays it, when the player would like `wanted`."""
        return wanted if wanted in self.heroes else self.heroes[0]


class LevelError(Exception):
    """A level cannot be played. The message is for its maker."""
