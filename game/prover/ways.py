"""The moves from place to place of a grid: running, rising, falling, wall jumps and pulls to a hook."""

from collections import defaultdict
from itertools import takewhile
from math import ceil, floor, hypot
from typing import NamedTuple

from game.prover.jump_model import DRIFT
from game.prover.nav_grid import DEADLY_TOLL, MOVER_TOLL, RUN, Foothold, NavGrid, Place
from game.sim.body import HEIGHT
from game.sim.index import ANCHOR_RANGE, SQUARE
from game.sim.level import CRUMBLE, SOLID
from game.sim.shapes import Rect
from game.work import Work

# In beats, for each tile.
RISE, FALL, PULL = 3, 2, 5
WRONG_WAY_TOLL = 500  # into something that breaks only from above


class Way(NamedTuple):
    """A move that ends at some place."""

    start: Place
    beats: int
    lift: int  # that it uses up
    rises: bool = False
    gives: int = 0  # the lift of a wall jump, which needs none


class Ways:
    def __init__(self, grid: NavGrid) -> None:
        self.grid = grid
        self.by_end: dict[Place, list[Way]] = defaultdict(list)

    def find(self) -> Work[None]:
        """It adds to the grid the footholds that hooks give."""
        for count, place in enumerate(sorted(self.grid.room)):
            self._add_ways(place)
            if not count % 50:
                yield
        for place, side in self.grid.walls:
            self._add_kick(place, side)
            yield
        yield from self._add_hooks()

    def _add_hooks(self) -> Work[None]:
        grid = self.grid
        lift, throw = grid.model.sling() if grid.stage.anchors else (0, 0)
        for track in grid.stage.anchors.values() if lift else ():
            for x, y in list(track.track())[::2]:
                self._add_hook(x, y, Foothold(lift, MOVER_TOLL if track.path_length else 0), throw)
                if track.path_length:
                    grid.near_movers.update(Rect(x, y, x, y).grown(ANCHOR_RANGE + lift / 2).squares(SQUARE))
                yield

    def _add_ways(self, start: Place) -> None:
        grid = self.grid
        up, down, steepness = grid.stride, -grid.stride, grid.model.steepness
        climb, drop = (up,) * steepness, (down,) * DRIFT
        pace, rise, fall, scale = grid.model.pace, RISE, FALL, RUN / grid.model.pace
        if swimming := grid.swimming if start in grid.wet else None:
            pace, rise, fall = swimming.pace, round(swimming.pace * scale), round(swimming.sinking * scale)
        self._add_way(start, rise, 1, (up,))
        self._add_way(start, max(fall, 1), 0, (down,))
        for side in (-1, 1):
            speed = 1 / pace + side * grid.winds.get(start, 0.0)
            run = round(scale / speed) if speed > 0.1 / pace else WRONG_WAY_TOLL
            # A tailwind carries the hero over every other column for nothing, and so does sinking in water.
            odd = start % grid.stride % 2
            lift = 0 if odd and speed > 1 / pace else steepness
            self._add_way(start, run, lift, (side,))
            self._add_way(start, max(run, rise * steepness), steepness, (*climb, side), (side, *climb))
            self._add_way(start, max(run, fall), 0 if odd and swimming else lift, (side, down), (down, side))
            self._add_way(start, max(run, fall * DRIFT) + 1, 0, (side, *drop), (*drop, side))

    def _add_way(self, start: Place, beats: int, lift: int, *paths: tuple[int, ...]) -> None:
        """By the cheapest of some paths, if any is clear."""
        grid = self.grid
        best = None
        for path in paths:
            place, toll = start, 0
            for step in path:
                if (place != start and place in grid.junctions) or not self._can_go(place, step):
                    break
                place += step
                wrong_way = step != -grid.stride and place in grid.only_downwards
                toll = max(toll, grid.tolls.get(place, 0) + WRONG_WAY_TOLL * wrong_way)
            else:
                best = toll if best is None else min(toll, best)
                if not toll:
                    break
        if best is not None:
            self.by_end[start + sum(paths[0])].append(Way(start, beats + best, lift, grid.stride in paths[0]))

    def _add_kick(self, start: Place, side: int) -> None:
        """Up and out, sliding along whatever is in the way."""
        grid = self.grid
        place = start
        for _ in range(grid.model.kick_out):
            for step in (grid.stride, side):
                if self._can_go(place, step) and self._is_plain(place + step):
                    place += step
        if place != start:
            self.by_end[place].append(
                Way(start, RUN * grid.model.kick_out, grid.model.kick_out, True, grid.model.kick)
            )

    def _add_hook(self, x: float, y: float, foothold: Foothold, throw: int) -> None:
        """A pull from anywhere in clear line needs no lift, and the sling carries on to either side."""
        grid = self.grid
        feet, reach = y - HEIGHT / 2, ANCHOR_RANGE * grid.stage.setup.strength
        if not (around := grid.touching(Rect(x, y, x, y).grown(0.5))):
            return
        end = min(around, key=lambda place: hypot(grid.point(place)[0] - x, grid.point(place)[1] - feet))
        for start in grid.touching(Rect(x, y, x, y).grown(reach)):
            across, up = grid.point(start)
            gap = hypot(across - x, up - feet)
            shares = [n / ceil(gap) for n in range(1, ceil(gap))]
            line = [(across + (x - across) * share, up + (feet - up) * share) for share in shares]
            if gap <= reach and all(self._is_clear(*point) for point in line):
                self.by_end[end].append(Way(start, PULL + round(gap * PULL / 2), 0))
        for side in (-1, 1):
            flight = range(end, end + side * (throw + 1), side)
            grid.add_footholds(list(takewhile(grid.room.__contains__, flight)), *foothold)

    def _is_clear(self, x: float, y: float) -> bool:
        """For a pull, which slides round corners."""
        in_rock = self.grid.stage.terrain.at(floor(x), floor(y + HEIGHT / 2)) in (SOLID, CRUMBLE)
        return not in_rock and self._is_plain(self.grid.place(round(x), round(y)))

    def _is_plain(self, place: Place) -> bool:
        grid = self.grid
        solid = place in grid.junctions or place in grid.only_downwards
        return not solid and grid.tolls.get(place, 0) < DEADLY_TOLL

    def _can_go(self, place: Place, step: int) -> bool:
        grid = self.grid
        return place + step in grid.room and not (step == -grid.stride and place in grid.no_drop)
