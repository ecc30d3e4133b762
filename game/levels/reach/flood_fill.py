"""Spreads from foothold to foothold, to find every place where a hero might go."""

from collections.abc import Iterable
from functools import cache, partial

from game.levels.reach.footholds import Footholds
from game.levels.reach.leaps import Leap
from game.levels.reach.places import BELOW, Layout, Places, slide
from game.sim.level import ONE_WAY
from game.sim.shapes import Rect
from game.sim.world import World
from game.work import Work

# Each spreading costs the level's number of places, and a little more. This much takes about 0.15 s.
BUDGET = 400_000_000
OVERHEAD = 15_000


class OverBudgetError(Exception):
    pass


class _Launch:
    def __init__(self, leap: Leap, footholds: Places, side: int = 0) -> None:
        self.leap = leap
        self.untried = footholds
        self.side = side  # which way a wall jump pushes


class FloodFill:
    def __init__(self, world: World, flying: bool) -> None:
        self.layout = layout = Layout(world.stage)
        self._ledges = layout.under_feet(layout.tiles(ONE_WAY))  # places that cannot be entered from above
        self._flying = flying
        self._footholds = cache(partial(Footholds, layout, world))
        self._budget = BUDGET
        self._free = self._sinkable = 0

    def reach(self, starts: Places, barriers: Iterable[Rect], heroes: Iterable[str]) -> Work[Places]:
        """Raises OverBudgetError, once all its calls together have cost too much."""
        self._free = self.layout.room
        for barrier in barriers:
            self._spend()
            self._free &= ~self.layout.must_touch(barrier)
        self._sinkable = self._free & ~self._ledges
        starts &= self._free
        holds = [] if self._flying else [self._footholds(hero) for hero in sorted(heroes)]
        yield
        if not (holds and all(self._free & ~hero.floors for hero in holds)):
            return (yield from self._spread(starts, self._free))
        return (yield from self._leap_about(starts, holds))

    def _spread(self, places: Places, among: Places) -> Work[Places]:
        before, column = 0, self.layout.column
        while places != before:
            before = places
            for shift in (1, column, -column, -1):
                self._spend()
                places = slide(places, among & (self._sinkable if shift == -1 else self._free), shift)
            yield
        return places

    def _leap_about(self, starts: Places, heroes: list[Footholds]) -> Work[Places]:
        launches, floors = [], 0
        for holds in heroes:
            jump, drop, kick = holds.leaps
            floors |= holds.floors
            launches.append(_Launch(jump, holds.floors | starts))
            if kick:
                launches += [_Launch(kick, holds.wall_left, 1), _Launch(kick, holds.wall_right, -1)]
                launches.append(_Launch(drop, holds.wall_left | holds.wall_right))
        reached = held = starts  # `held` leaves out a wall that has only just been jumped from
        while True:
            held = yield from self._spread(held, floors)
            if not (launch := next((launch for launch in launches if held & launch.untried), None)):
                return reached | held
            row, places = self.layout.highest_row(held & launch.untried)
            # All that a leap from a lower foothold reaches, one from straight above it does too.
            launch.untried &= ~slide(places, self._sinkable, -1)
            first, later, stopped = self._leap(places, row, launch.leap, launch.side)
            reached |= first
            held |= later | (first & floors if launch.side else first)
            if stopped := stopped & ~floors:  # from there the hero may turn back at once
                floors |= stopped
                held |= stopped
                launches += [_Launch(holds.leaps.jump, stopped) for holds in heroes]

    def _leap(self, places: Places, row: int, leap: Leap, side: int) -> tuple[Places, Places, Places]:
        """What it reaches in its own column, what beyond, and where something may stop it early."""
        column, heights = self.layout.column, leap.heights()
        first = seen = self._rise_and_fall(places, self.layout.up_to(row + next(heights)))
        stopped = 0
        for crossed, height in enumerate(heights):
            if row + height < -BELOW:
                break
            left, right = seen >> column, seen << column
            if crossed < leap.turn:
                stopped |= seen & ~(self._free >> column if side > 0 else self._free << column)
                left = right = right if side > 0 else left
            below = self.layout.up_to(row + height)
            if new := (left | right) & self._free & below & ~seen:
                seen |= self._rise_and_fall(new, below)
            elif crossed >= leap.turn:
                break
        return first, seen & ~first, stopped

    def _rise_and_fall(self, places: Places, below: Places) -> Places:
        self._spend()
        return slide(slide(places, self._free & below, 1), self._sinkable, -1)

    def _spend(self) -> None:
        self._budget -= self.layout.size + OVERHEAD
        if self._budget < 0:
            raise OverBudgetError
