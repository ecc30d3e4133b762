"""The level as the guide sees it: whole-tile places for one hero's feet, and what is at each."""

from collections import defaultdict
from math import ceil, floor
from typing import NamedTuple, TypeAlias

from game.prover.jump_model import JumpModel
from game.prover.openings import Breach, Opening, covered
from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.clock import STEP
from game.sim.hazards import spike_zone
from game.sim.index import SQUARE
from game.sim.level import BRITTLE, CRUMBLE, ONE_WAY, SOLID, SPIKES
from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.pickup import Pickup
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing
from game.sim.things.wind import Wind
from game.sim.world import World
from game.work import Work

Place: TypeAlias = int  # row * stride + column

# Costs are in beats. A hero runs one tile in RUN of them.
RUN = 6
# What the guide adds for something that takes time or luck, or that it believes to be impossible.
MOVER_TOLL = 20
ENEMY_TOLL = 150
BREAKING_TOLL = 40
DEADLY_TOLL = 1500
CAUTION_TOLL = 10  # for a careful guide, beside a hazard

WATCH = 300  # steps for which an enemy is followed
SKY_MARGIN = 6  # tiles, for what the guide does not know
BELOW = 1  # rows under the level's bottom edge


class Foothold(NamedTuple):
    lift: int  # that a hero has on leaving it
    toll: int = 0


def is_junction(thing: Thing) -> bool:
    """Whether going through it depends on what the player has done, or changes that."""
    return thing.barrier or (thing.goal == "helpful" and not isinstance(thing, Pickup | Breach))


def is_bridge(thing: Thing) -> bool:
    """A gate that is wide enough to matter as a floor."""
    rect = thing.bounds()
    return thing.barrier and not thing.goal and rect.right - rect.left >= 2


class NavGrid:
    """It is hopeful: a mover is everywhere on its path at once, and an enemy is always there to bounce on."""

    def __init__(self, stage: Stage, model: JumpModel, careful: bool) -> None:
        self.stage, self.model, self.careful = stage, model, careful
        self.stride = stage.terrain.width + 2
        self.room: set[Place] = set()  # where the body fits
        self.footholds: dict[Place, Foothold] = {}
        self.junctions: dict[Place, Thing] = {}
        self.decks: dict[Place, int] = {}  # on top of a bridge, with its number
        self.near_movers: set[tuple[float, float]] = set()  # squares from which a jump may have to be timed
        self.tolls: dict[Place, int] = defaultdict(int)  # for entering
        self.only_downwards: set[Place] = set()  # can be broken into only from above
        self.no_drop: set[Place] = set()  # cannot be left downwards
        self.winds: dict[Place, float] = {}  # sideways, in tiles a step
        self._empty_world = World(stage)
        self._empty_world.alive = False
        self.wet: set[Place] = set()
        self.swimming = model.swimming() if stage.water else None
        self.walls: list[tuple[Place, int]] = []  # and which way is out

    def place(self, x: int, y: int) -> Place:
        return (y + BELOW) * self.stride + x

    def point(self, place: Place) -> tuple[int, int]:
        return place % self.stride, place // self.stride - BELOW

    def touching(self, rect: Rect) -> list[Place]:
        """The places where the body overlaps a rectangle."""
        columns = range(floor(rect.left - HALF_WIDTH) + 1, ceil(rect.right + HALF_WIDTH))
        return self._among(columns, range(floor(rect.bottom - HEIGHT) + 1, ceil(rect.top)))

    def places_of(self, thing: Thing) -> list[Place]:
        """Where a hero meets it."""
        places = self._places_at(thing)
        if thing.flickable and self.model.arm:
            rect = thing.bounds()
            y = (rect.bottom + rect.top) / 2
            for side in (-1, 1):
                for x in range(round(thing.x), round(thing.x) + side * (self.model.arm + 1), side):
                    if not self._is_open_air(x, y):
                        break
                    places += self._among(range(x, x + 1), range(ceil(y - HEIGHT), floor(y) + 1))
        return places

    def _is_open_air(self, x: float, y: float) -> bool:
        blocks = self.stage.index.near(x, y).blocks
        return not any(block.solid and block.overlaps_circle(x, y, 0.01) for block in blocks)

    def _places_at(self, thing: Thing) -> list[Place]:
        if is_junction(thing):
            return [place for place in sorted(self._covering(thing)) if self.junctions[place] == thing]
        if isinstance(thing, Breach):
            steps = (-1, 1) * self.model.breaks_walls + (self.stride,) * self.model.breaks_floors
            mouth, sides = self._covering(thing), (-1, 1, self.stride, -self.stride)
            beside = self._outside(mouth, steps)
            # If any side will do, the distances to the mouth serve for both.
            return sorted(mouth if beside == self._outside(mouth, sides) else beside)
        places = self.touching(thing.goal_area(self.stage))
        return [place for place in places if place not in self.junctions] or places

    def build(self, things: list[Thing]) -> Work[None]:
        terrain = self.stage.terrain
        for y in range(-BELOW, terrain.height - 1):
            for x in range(1, terrain.width):
                self._add_place(x, y)
            yield
        for number, cell in enumerate(terrain.cells):
            if cell == SPIKES:
                self._add_hazard(spike_zone(terrain, number % terrain.width, number // terrain.width))
                yield
        for thing in things:
            self._add_thing(thing)
            yield
        self._cut_sky(things)
        yield

    def _outside(self, mouth: set[Place], steps: tuple[int, ...]) -> set[Place]:
        beside = {place + step for place in mouth for step in steps} & self.room
        return {place for place in beside if BRITTLE not in covered(self.stage.terrain, *self.point(place))}

    def _covering(self, thing: Thing) -> set[Place]:
        if isinstance(thing, Opening):
            return {self.place(x, y) for x, y in thing.feet}
        return set(self.touching(thing.bounds()))

    def _add_place(self, x: int, y: int) -> None:
        at, place = self.stage.terrain.at, self.place(x, y)
        if SOLID in (tiles := covered(self.stage.terrain, x, y)):
            return
        self.room.add(place)
        if CRUMBLE in tiles:
            self.only_downwards.add(place)
            self.tolls[place] += BREAKING_TOLL
        below = {at(x - 1, y - 1), at(x, y - 1)}
        if (swimming := self.swimming) and self.stage.water and self.stage.water.covers(x, y):
            self.wet.add(place)
            self.add_footholds([place], swimming.lift)
            if not swimming.sinking:
                self.no_drop.add(place)
        if ONE_WAY in below:
            self.no_drop.add(place)
        # A hero who is inside a brittle patch has broken it.
        firm = {SOLID, CRUMBLE} if BRITTLE in tiles else {SOLID, CRUMBLE, BRITTLE}
        if below & firm or ONE_WAY in below:
            self.add_footholds([place], self.model.jump)
        if place in self.footholds or place in self.wet:
            return
        for column, side in ((x - 2, 1), (x + 1, -1)):
            if {at(column, y), at(column, y + 1)} & firm:
                self.walls.append((place, side))

    def _add_hazard(self, zone: Rect) -> None:
        zone = zone.grown(self.stage.hazard_growth)
        if self.careful:
            for place in self.touching(zone.grown(1)):
                self.tolls[place] = max(self.tolls[place], CAUTION_TOLL)
        for place in self.touching(zone):
            self.tolls[place] = DEADLY_TOLL

    def _add_thing(self, thing: Thing) -> None:
        rect, model = thing.bounds(), self.model
        if thing.deadly:
            self._add_hazard(rect)
        if is_junction(thing):
            self.junctions |= dict.fromkeys(self._covering(thing), thing)
        if is_bridge(thing):
            self.decks |= dict.fromkeys(self._on_top_of(rect), thing.number)
        elif thing.barrier and not isinstance(thing, Opening):
            self.add_footholds(self._on_top_of(rect), model.jump)
        if thing.bounce:
            self.add_footholds(self._on_top_of(rect), model.throw(thing, floor(rect.top + 0.4)))
            if thing.solid:
                for place in self.touching(rect.grown(-0.4)):
                    self.tolls[place] += BREAKING_TOLL
                    self.only_downwards.add(place)
            else:
                self.no_drop.update(self._on_top_of(rect))
        if isinstance(thing, Spawn) and thing.actor.STEPPING_RANGE is not None:
            self._add_enemy(thing, thing.actor.STEPPING_RANGE)
        if platform := self.stage.platforms.get(thing.number):
            for x, y in platform.track():
                self.add_footholds(self._on_top_of(platform.rect_at(x, y)), model.jump, MOVER_TOLL)
                self.near_movers.update(platform.rect_at(x, y).grown(model.jump / 2 + 1).squares(SQUARE))
        if isinstance(thing, Wind):
            rows = range(ceil(rect.bottom - HEIGHT / 2), floor(rect.top - HEIGHT / 2) + 1)
            inside = self._among(range(ceil(rect.left), floor(rect.right) + 1), rows)
            if thing.facing:
                self.winds |= dict.fromkeys(inside, thing.facing * thing.speed * STEP)
            else:
                self.add_footholds(inside, max(model.throw(thing, rect.top - 1), model.glide + 1))

    def _add_enemy(self, spawn: Spawn, reach: float) -> None:
        """It can be bounced on wherever it goes when left alone, and within `reach` if it is lured."""
        enemy, world = spawn.spawn(self.stage), self._empty_world.copy()
        home = enemy.rect()
        rects = [Rect(home.left - reach, home.bottom, home.right + reach, home.top)]
        for world.steps in range(WATCH):
            enemy.age += 1
            enemy.act(world, [])
            if enemy.stompable and not world.steps % 4:
                rects.append(enemy.rect())
        lift = max(self.model.throw(spawn, home.top), self.model.bounce(enemy.BOUNCE))
        for rect in rects:
            self.add_footholds(self._on_top_of(rect), lift, ENEMY_TOLL)

    def add_footholds(self, places: list[Place], lift: int, toll: int = 0) -> None:
        for place in places:
            if lift > self.footholds.get(place, (0,))[0]:
                self.footholds[place] = Foothold(lift, min(toll, self.footholds.get(place, (0, toll))[1]))

    def _cut_sky(self, things: list[Thing]) -> None:
        """Most of a tall level can be air that no jump gets near, and every spread would have to cross it."""
        points = [
            self.point(place) for place in (*self.footholds, *self.decks, *(place for place, _ in self.walls))
        ]
        points += [(round(x), ceil(y)) for thing in things for x, y in ((thing.x, thing.y), *thing.points)]
        tops = [-BELOW] * self.stride
        for x, y in points:
            if 0 <= x < self.stride and y > tops[x]:
                tops[x] = y
        reach = max(self.model.jump, *(lift for lift, _ in self.footholds.values()), 0) + SKY_MARGIN
        sky = [max(tops[max(x - 2 * reach, 0) : x + 2 * reach]) + reach for x in range(self.stride)]
        self.room = {place for place in self.room if place // self.stride <= sky[place % self.stride]}

    def _on_top_of(self, rect: Rect) -> list[Place]:
        row = floor(rect.top + 0.4)
        return self._among(range(ceil(rect.left - 0.5), floor(rect.right + 0.5) + 1), range(row, row + 1))

    def _among(self, columns: range, rows: range) -> list[Place]:
        columns = range(max(columns.start, 0), min(columns.stop, self.stride))
        rows = range(max(rows.start, -BELOW), min(rows.stop, self.stage.terrain.height))
        return [place for y in rows for x in columns if (place := self.place(x, y)) in self.room]
