"""Draws the things that are near the view, with the marks of their paths and the crumbling tiles."""

from collections import defaultdict
from collections.abc import Callable
from math import floor
from typing import Any, TypeAlias

from game.sim.clock import STEP
from game.sim.level import CRUMBLE
from game.sim.platforms import Track
from game.sim.solids import cell_id
from game.sim.stage import Stage
from game.view.art import TILE
from game.view.canvas import Canvas, stamp
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.prompts import Prompts
from game.view.things.brittle import BrittleView
from game.view.things.look import PICTURE_REACH, Look
from game.view.things.looks import LOOKS

SECTOR = 8
Sector: TypeAlias = tuple[int, int]


class ThingsView:
    """Keeps things by sector, so that a frame costs the same in a level of any size."""

    def __init__(self, stage: Stage, draws_tiles: bool = True) -> None:
        """A map with its own pictures draws its tiles itself."""
        self._draws_tiles = draws_tiles
        self._stage = stage
        self._looks = [look(stage.things[n]) for kind, look in LOOKS.items() for n in stage.numbers(kind)]
        self._filed: defaultdict[Sector, set[int]] = defaultdict(set)  # places in _looks
        self._marks: defaultdict[Sector, set[tuple[float, float]]] = defaultdict(set)
        self._crumbles: dict[Sector, list[tuple[int, int, int]]] = {}
        self._brittle = BrittleView(stage.terrain)
        self._corners: list[int] = []
        self._marks_in_view: list[tuple[float, float]] = []
        self._crumbles_in_view: list[tuple[int, int, int]] = []
        self._by_look: dict[type[Look[Any]], list[Look[Any]]] = {}
        self.in_view: list[Look[Any]] = []
        for place, look in enumerate(self._looks):
            for area in look.areas(stage):
                for sector in area.grown(PICTURE_REACH).squares(SECTOR):
                    self._filed[sector].add(place)
            # Marks are kept by pixel, so that a path which goes over itself is marked once.
            for x, y in Track(look.thing.points, 0.0).track() if look.thing.points else ():
                mark = (round(x * TILE) / TILE, round((y - (0 if look.thing.centred else 0.3)) * TILE) / TILE)
                self._marks[floor(x / SECTOR), floor(y / SECTOR)].add(mark)

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        self._look_at(lens)
        if self._marks_in_view:
            dot = stamp(canvas.art["things/path"].ticks[0])
            marks = (lens.point(x, y) for x, y in self._marks_in_view if lens.shows(x, y, 1))
            canvas.stamps([(dot, *mark) for mark in marks])
        if self._draws_tiles:
            self._brittle.draw(canvas, lens, moment.world.fallen)
        if self._draws_tiles and self._crumbles_in_view:
            _draw_crumbles(canvas, lens, moment, self._crumbles_in_view)
        for look in self.in_view:
            if not look.in_front:
                look.draw(canvas, lens, moment)

    def draw_in_front(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        for look in self.in_view:
            if look.in_front:
                look.draw(canvas, lens, moment)

    def draw_hints(self, canvas: Canvas, lens: Lens, moment: Moment, prompts: Callable[[], Prompts]) -> None:
        """`prompts` takes time to find, and few hints need it."""
        if not moment.world.complete:
            for look, near in self._by_look.items():
                look.draw_hints(canvas, lens, moment, near, prompts)

    def _look_at(self, lens: Lens) -> None:
        corners = [floor(edge / SECTOR) for edge in lens.seen.edges]
        if corners != self._corners:
            self._corners = corners
            sectors = lens.seen.squares(SECTOR)
            places = {place for sector in sectors for place in self._filed.get(sector, ())}
            self.in_view = [self._looks[place] for place in sorted(places)]
            self._by_look = {look: [] for look in LOOKS.values()}
            for look in self.in_view:
                self._by_look[type(look)].append(look)
            self._marks_in_view = [mark for sector in sectors for mark in self._marks.get(sector, ())]
            self._crumbles_in_view = [crumble for sector in sectors for crumble in self._crumbles_in(sector)]

    def _crumbles_in(self, sector: Sector) -> list[tuple[int, int, int]]:
        if sector not in self._crumbles:
            terrain = self._stage.terrain
            columns, rows = (range(n * SECTOR, (n + 1) * SECTOR) for n in sector)
            self._crumbles[sector] = [
                (cell_id(terrain, x, y), x, y) for y in rows for x in columns if terrain.at(x, y) == CRUMBLE
            ]
        return self._crumbles[sector]


def _draw_crumbles(canvas: Canvas, lens: Lens, moment: Moment, crumbles: list[tuple[int, int, int]]) -> None:
    world, art = moment.world, canvas.art
    whole, fallen = stamp(art["things/crumble"].ticks[0]), stamp(art["things/crumble.gone"].ticks[0])
    left, bottom, right, top = lens.seen.grown(2).edges
    placed = []
    for cell, x, y in crumbles:
        if left < x < right and bottom < y < top:
            if cell in world.fallen:
                picture = fallen
            elif cell in world.crumbling:
                picture = stamp(art["things/crumble.shaking"].at(moment.now - world.crumbling[cell] * STEP))
            else:
                picture = whole
            placed.append((picture, *lens.point(x, y + 1)))
    canvas.stamps(placed)
