"""The level as the search's guide sees it: whole-tile places for the feet.

A set of places is one big integer with a bit for each, so one shift moves a whole set.
"""

from collections.abc import Callable
from copy import copy
from math import ceil, floor
from typing import TypeAlias

from game.prover.gait import HIGHEST
from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.hazards import spike_zone
from game.sim.level import CRUMBLE, ONE_WAY, SOLID, SPIKES
from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.spawn import Spawn

Places: TypeAlias = int

BELOW = 1  # rows under the level's bottom edge


class Chart:
    """For one set of open barriers."""

    def __init__(self, stage: Stage, opened: frozenset[int], check_time: Callable[[], None]) -> None:
        self.check_time = check_time  # on a large level, every loop over sets of places is slow
        terrain = stage.terrain
        self.width, self.height = terrain.width, terrain.height
        self.column = terrain.height + BELOW + 2  # how many bits a step sideways shifts by

        solid, crumbly, ledges = (self._tiles(stage, kind) for kind in (SOLID, CRUMBLE, ONE_WAY))
        for thing in stage.present:
            if thing.barrier and thing.number not in opened:
                rect = thing.bounds()
                solid |= self._span(
                    floor(rect.left + 0.4), round(rect.bottom), ceil(rect.right - 1.4), round(rect.top) - 1
                )
        self.roomy = self._span(1, -BELOW, self.width - 1, self.height - 2) & ~self._covering(solid)
        safe = self.roomy & ~self._hazards(stage)
        self.free = safe & ~self._covering(crumbly)

        walls = solid | crumbly
        walls |= walls >> 1
        self.wall_right = self.free & walls >> self.column
        self.wall_left = self.free & walls << 2 * self.column

        self.springs = self.boxes = self.enemies = 0
        self._add_bounces(stage)
        firm = self._on_top_of(solid | ledges)
        self.ground = self.free & ~self.springs & (firm | self._on_top_of(crumbly))
        self.floors = self.ground | self.free & self._tracks(stage)

        self.updrafts = self._blown(stage, 0)
        self._gusts_left, self._gusts_right = self._blown(stage, -1), self._blown(stage, 1)

        # The places from which there is room to go so many tiles up, or down.
        self._up, self._down = [self.free], [safe]
        sinking = safe & ~firm & ~self.springs
        for tiles in range(1, HIGHEST + 1):
            self._up.append(self._up[-1] & self.free >> tiles)
            self._down.append(sinking & self._down[-1] << 1)

    def without_movers(self) -> "Chart":
        twin = copy(self)
        twin.floors = self.ground
        return twin

    def place(self, x: int, y: int) -> int:
        """The number of a place's bit."""
        return min(max(x, 0), self.width) * self.column + min(max(y, -BELOW), self.height) + BELOW

    def touching(self, rect: Rect, slack: float = 0.0) -> Places:
        reach = HALF_WIDTH + slack
        left, bottom = floor(rect.left - reach) + 1, floor(rect.bottom - HEIGHT) + 1
        return self._span(left, bottom, ceil(rect.right + reach) - 1, ceil(rect.top) - 1)

    def under(self, places: Places, tiles: int) -> Places:
        """From where a rise of so many tiles ends among these places."""
        return places >> tiles & self._up[tiles]

    def over(self, places: Places, tiles: int) -> Places:
        return places << tiles & self._down[tiles]

    def beside(self, places: Places) -> Places:
        """From where a tick's running ends among these places. A tailwind is worth one more tile."""
        left, right = places >> self.column & self.free, places << self.column & self.free
        if self._gusts_left or self._gusts_right:
            left |= left >> self.column & self._gusts_right
            right |= right << self.column & self._gusts_left
        return places | left | right

    def _span(self, left: int, bottom: int, right: int, top: int) -> Places:
        bottom, top = max(bottom, -BELOW), min(top, self.height)
        strip = (1 << max(top - bottom + 1, 0)) - 1
        places = 0
        for x in range(max(left, 0), min(right, self.width) + 1):
            self.check_time()
            places |= strip << self.place(x, bottom)
        return places

    def _tiles(self, stage: Stage, kind: int) -> Places:
        """Each tile is marked at its bottom left corner."""
        digits = stage.terrain.cells.translate(b"0" * kind + b"1" + b"0" * (255 - kind))
        gap = b"0" * (self.column - self.height)
        return int(gap.join(digits[x :: self.width] for x in range(self.width))[::-1], 2) << BELOW

    def _covering(self, tiles: Places) -> Places:
        """A body covers two columns and two rows."""
        tiles |= tiles << self.column
        return tiles | tiles >> 1

    def _on_top_of(self, tiles: Places) -> Places:
        return (tiles | tiles << self.column) << 1

    def _hazards(self, stage: Stage) -> Places:
        places = 0
        for thing in stage.present:
            if thing.deadly:
                places |= self.touching(thing.bounds())
        for number, cell in enumerate(stage.terrain.cells):
            if cell == SPIKES:
                places |= self.touching(spike_zone(stage.terrain, number % self.width, number // self.width))
        return places

    def _blown(self, stage: Stage, facing: int) -> Places:
        """Where the hero's centre is in a wind that blows this way."""
        places = 0
        for thing in stage.present:
            if thing.blows == facing:
                rect = thing.bounds()
                bottom, top = ceil(rect.bottom - HEIGHT / 2), floor(rect.top - HEIGHT / 2)
                places |= self._span(ceil(rect.left), bottom, floor(rect.right), top)
        return places & self.free

    def _tracks(self, stage: Stage) -> Places:
        """A mover counts as a floor along all its path. The search has to find when it is really there."""
        places = 0
        for mover in stage.platforms.values():
            for x, y in mover.track():
                places |= self._row(x, y, mover.half_width + 0.5)
        return places

    def _add_bounces(self, stage: Stage) -> None:
        for thing in stage.present:
            if thing.bounce == "launch":
                self.springs |= self._row(thing.x, thing.y, 1.3)
            elif thing.bounce == "stomp":
                self.boxes |= self._row(thing.x, thing.bounds().top, 1.2)
            elif isinstance(thing, Spawn) and (reach := thing.actor.STEPPING_RANGE) is not None:
                self.enemies |= self._row(thing.x, thing.spawn(stage).rect().top, 1.3 + reach)

    def _row(self, x: float, y: float, reach: float) -> Places:
        return self._span(ceil(x - reach), floor(y + 0.5), floor(x + reach), floor(y + 0.5))
