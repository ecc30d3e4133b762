"""Draws the things of a level that are not actors, and its crumbling tiles."""

from collections import defaultdict
from math import floor, sin

from game.sim.clock import STEP
from game.sim.level import CRUMBLE, Thing
from game.sim.movers import Mover
from game.sim.shapes import Rect
from game.sim.solids import cell_id
from game.sim.stage import Stage
from game.sim.things import DRAWN_TO_SIZE, bounds
from game.view.art import TILE
from game.view.canvas import Canvas, stamp
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.thing_clips import thing_clip
from game.view.tiling import draw_stretched
from game.view.weather import draw_flood, draw_wind

BACK_TO_FRONT = (
    "wind",
    "flood",
    "sign",
    "checkpoint",
    "exit",
    "mover",
    "door",
    "spring",
    "trap",
    "box",
    "key",
    "lotus",
    "gem",
)
SECTOR = 8
PICTURE_REACH = 4.0
BOB_HEIGHT = 0.09
BOB_RATE = 3.5
DOOR_TIME = 0.3


class ThingsView:
    """Keeps things by sector, so that a frame costs the same in a level of any size."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._things: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        self._tracks: defaultdict[tuple[int, int], set[tuple[float, float]]] = defaultdict(set)
        self._crumbles: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        self._winds = {number: bounds(stage.things[number]) for number in stage.numbers("wind")}
        self._corners: list[int] = []
        self._track_in_view: list[tuple[float, float]] = []
        self._crumbles_in_view: list[tuple[int, int, int]] = []
        self._floods_in_view: list[int] = []
        self.in_view: list[int] = []
        for number in stage.numbers(*BACK_TO_FRONT):
            self._file(number, stage.things[number])

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        self._look_at(lens)
        if self._track_in_view:
            track = stamp(canvas.art["things/mover.track"].ticks[0])
            dots = [lens.point(x, y - 0.3) for x, y in self._track_in_view if lens.shows(x, y, 1)]
            canvas.stamps([(track, *dot) for dot in dots])
        if self._crumbles_in_view:
            _draw_crumbles(canvas, lens, moment, self._crumbles_in_view)
        things, gone = self._stage.things, moment.world.gone
        for number in self.in_view:
            thing = things[number]
            if thing.kind == "mover":
                _draw_mover(canvas, lens, moment, self._stage.movers[number])
            elif thing.kind == "door":
                _draw_door(canvas, lens, moment, number)
            elif thing.kind == "wind":
                if (zone := self._winds[number]).overlaps(lens.seen):
                    draw_wind(canvas, lens, moment, thing, zone)
            elif thing.kind != "flood" and number not in gone and lens.shows(thing.x, thing.y, PICTURE_REACH):
                _draw_sprite(canvas, lens, moment, number)

    def draw_in_front(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        """Apart from the rest, since they cover the actors."""
        for number in self._floods_in_view:
            draw_flood(canvas, lens, moment, number)

    def _file(self, number: int, thing: Thing) -> None:
        if thing.kind == "mover":
            mover = self._stage.movers[number]
            track = list(mover.track())
            areas = [mover.rect_at(x, y) for x, y in track]
            for x, y in track:
                self._tracks[floor(x / SECTOR), floor(y / SECTOR)].add(
                    (round(x * TILE) / TILE, round(y * TILE) / TILE)
                )
        else:
            areas = [
                bounds(thing) if thing.kind in DRAWN_TO_SIZE else Rect(thing.x, thing.y, thing.x, thing.y)
            ]
        for area in areas:
            for sector in area.grown(PICTURE_REACH).squares(SECTOR):
                self._things[sector].add(number)

    def _look_at(self, lens: Lens) -> None:
        corners = [floor(edge / SECTOR) for edge in lens.seen.edges]
        if corners != self._corners:
            self._corners = corners
            sectors = lens.seen.squares(SECTOR)
            numbers = {number for sector in sectors for number in self._things.get(sector, ())}
            self.in_view = sorted(numbers, key=lambda n: (BACK_TO_FRONT.index(self._stage.things[n].kind), n))
            self._floods_in_view = [n for n in self.in_view if self._stage.things[n].kind == "flood"]
            self._track_in_view = [point for sector in sectors for point in self._tracks.get(sector, ())]
            self._crumbles_in_view = [crumble for sector in sectors for crumble in self._crumbles_in(sector)]

    def _crumbles_in(self, sector: tuple[int, int]) -> list[tuple[int, int, int]]:
        if sector not in self._crumbles:
            terrain = self._stage.terrain
            columns, rows = (range(n * SECTOR, (n + 1) * SECTOR) for n in sector)
            self._crumbles[sector] = [
                (cell_id(terrain, x, y), x, y) for y in rows for x in columns if terrain.at(x, y) == CRUMBLE
            ]
        return self._crumbles[sector]


def _draw_sprite(canvas: Canvas, lens: Lens, moment: Moment, number: int) -> None:
    kind, x, y = moment.world.stage.things[number][:3]
    if kind in ("gem", "key", "lotus"):
        y += BOB_HEIGHT * sin(BOB_RATE * moment.now + x)
    left, top = lens.point(x, y)
    if kind in ("exit", "checkpoint"):  # their zones start above the ground
        canvas.sprite(f"things/footing.{kind}", left, top)
    clip, seconds = thing_clip(canvas.art, moment, number)
    canvas.sprite(clip, left, top, seconds)


def _draw_crumbles(canvas: Canvas, lens: Lens, moment: Moment, crumbles: list[tuple[int, int, int]]) -> None:
    world, art = moment.world, canvas.art
    whole, gone = stamp(art["things/crumble"].ticks[0]), stamp(art["things/crumble.gone"].ticks[0])
    left, bottom, right, top = lens.seen.grown(2).edges
    placed = []
    for cell, x, y in crumbles:
        if left < x < right and bottom < y < top:
            if cell in world.gone:
                picture = gone
            elif cell in world.crumbling:
                picture = stamp(art["things/crumble.shaking"].at(moment.now - world.crumbling[cell] * STEP))
            else:
                picture = whole
            placed.append((picture, *lens.point(x, y + 1)))
    canvas.stamps(placed)


def _draw_mover(canvas: Canvas, lens: Lens, moment: Moment, mover: Mover) -> None:
    x, y = moment.between(mover.place(moment.world.steps - 1), mover.place(moment.world.steps))
    left, top = lens.point(x, y)
    width, height = round(2 * mover.half_width * TILE), canvas.art["things/mover"].ticks[0].height
    draw_stretched(canvas, lens, "things/mover", (left - width // 2, top, width, height), 8, moment.now)


def _draw_door(canvas: Canvas, lens: Lens, moment: Moment, number: int) -> None:
    door = moment.world.stage.things[number]
    left, top, width, height = lens.box(bounds(door))
    if number in moment.world.gone:  # it rolls up
        height = round(height * max(1 - moment.since("door", number) / DOOR_TIME, 0.0))
    if height:
        draw_stretched(canvas, lens, f"things/door.{door.colour}", (left, top, width, height), 4)
    if height and lens.shows(door.x, door.y + door.height - height / TILE / 2, 1):
        canvas.sprite(f"things/lock.{door.colour}", left + width // 2, top + height // 2)
