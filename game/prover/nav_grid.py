"""The level as the guide sees it: whole-tile places for one hero's feet, and the ways between them."""

from collections import defaultdict
from math import ceil, floor
from typing import NamedTuple, TypeAlias

from game.prover.jump_model import DRIFT, JumpModel
from game.prover.patches import Breach, Patch
from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.hazards import spike_zone
from game.sim.level import BRITTLE, CRUMBLE, ONE_WAY, SOLID, SPIKES
from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.pickup import Pickup
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing
from game.work import Work

Place: TypeAlias = int  # row * stride + column

# Costs are in beats. A hero runs one tile in RUN of them.
RUN, RISE, FALL = 6, 3, 2
# What the guide adds for something that takes time or luck, or that it believes to be impossible.
MOVER_TOLL = 20
ENEMY_TOLL = 150
BREAKING_TOLL = 40
WRONG_WAY_TOLL = 500  # for each tile into something that breaks only from above
DEADLY_TOLL = 1500
CAUTION_TOLL = 10  # for a careful guide, beside a hazard

BELOW = 1  # rows under the level's bottom edge


class Way(NamedTuple):
    """A move that ends at some place."""

    start: Place
    beats: int
    lift: int  # that it uses up
    rises: bool = False
    kick: bool = False  # off a wall, which gives the lift


class Foothold(NamedTuple):
    lift: int  # that a hero has on leaving it
    toll: int = 0


def is_junction(thing: Thing) -> bool:
    """Whether going through it depends on what the player has done, or changes that."""
    return thing.barrier or (thing.goal == "helpful" and not isinstance(thing, Pickup | Breach))


class NavGrid:
    """It is hopeful: a mover is everywhere on its path at once, and an enemy is always there to bounce on."""

    def __init__(self, stage: Stage, model: JumpModel, careful: bool) -> None:
        self.stage, self.model, self.careful = stage, model, careful
        self.stride = stage.terrain.width + 2
        self.room: set[Place] = set()  # where the body fits
        self.footholds: dict[Place, Foothold] = {}
        self.junctions: dict[Place, Thing] = {}
        self.ways: dict[Place, list[Way]] = defaultdict(list)  # by where they end
        self._tolls: dict[Place, int] = defaultdict(int)  # for entering
        self._only_downwards: set[Place] = set()  # can be broken into only from above
        self._no_drop: set[Place] = set()  # cannot be left downwards
        self._tailwinds: dict[Place, int] = {}
        self._walls: list[tuple[Place, int]] = []  # and which way is out

    def place(self, x: int, y: int) -> Place:
        return (y + BELOW) * self.stride + x

    def touching(self, rect: Rect) -> list[Place]:
        """The places where the body overlaps a rectangle."""
        columns = range(floor(rect.left - HALF_WIDTH) + 1, ceil(rect.right + HALF_WIDTH))
        return self._among(columns, range(floor(rect.bottom - HEIGHT) + 1, ceil(rect.top)))

    def places_of(self, thing: Thing) -> list[Place]:
        """Where a hero meets it."""
        if is_junction(thing):
            return [place for place in self._covering(thing) if self.junctions[place] is thing]
        if isinstance(thing, Breach):
            steps = (-1, 1) * self.model.breaks_walls + (self.stride,) * self.model.breaks_floors
            inside = self._covering(thing)
            return sorted({place + step for place in inside for step in steps} - inside & self.room)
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
        for count, place in enumerate(sorted(self.room)):
            self._add_ways(place)
            if not count % 50:
                yield
        for place, side in self._walls:
            self._add_kick(place, side)

    def _covering(self, thing: Thing) -> set[Place]:
        rects = thing.tiles if isinstance(thing, Patch) else [thing.bounds()]
        return {place for rect in rects for place in self.touching(rect)}

    def _add_place(self, x: int, y: int) -> None:
        """A body covers two columns and two rows."""
        at, place = self.stage.terrain.at, self.place(x, y)
        covered = (at(x - 1, y), at(x, y), at(x - 1, y + 1), at(x, y + 1))
        if SOLID in covered:
            return
        self.room.add(place)
        if CRUMBLE in covered:
            self._only_downwards.add(place)
            self._tolls[place] += BREAKING_TOLL
        below = {at(x - 1, y - 1), at(x, y - 1)}
        if ONE_WAY in below:
            self._no_drop.add(place)
        if below & {SOLID, ONE_WAY} or (below & {CRUMBLE, BRITTLE} and BRITTLE not in covered):
            self.footholds[place] = Foothold(self.model.jump)
            return
        for column, side in ((x - 2, 1), (x + 1, -1)):
            if {at(column, y), at(column, y + 1)} & {SOLID, CRUMBLE, BRITTLE}:
                self._walls.append((place, side))

    def _add_hazard(self, zone: Rect) -> None:
        zone = zone.grown(self.stage.hazard_growth)
        if self.careful:
            for place in self.touching(zone.grown(1)):
                self._tolls[place] = max(self._tolls[place], CAUTION_TOLL)
        for place in self.touching(zone):
            self._tolls[place] = DEADLY_TOLL

    def _add_thing(self, thing: Thing) -> None:
        rect, model = thing.bounds(), self.model
        if thing.deadly:
            self._add_hazard(rect)
        if is_junction(thing):
            self.junctions |= dict.fromkeys(self._covering(thing), thing)
        if thing.barrier and not isinstance(thing, Patch):
            self._add_footholds(self._on_top_of(rect), model.jump)
        if thing.bounce:
            self._add_footholds(self._on_top_of(rect), model.throw(thing, floor(rect.top + 0.4)))
            if thing.solid:
                for place in self.touching(rect.grown(-0.4)):
                    self._tolls[place] += BREAKING_TOLL
                    self._only_downwards.add(place)
            else:
                self._no_drop.update(self._on_top_of(rect))
        if isinstance(thing, Spawn) and (reach := thing.actor.STEPPING_RANGE) is not None:
            body = thing.spawn(self.stage).rect()
            patrol = Rect(body.left - reach, body.bottom, body.right + reach, body.top)
            self._add_footholds(self._on_top_of(patrol), model.throw(thing, body.top), ENEMY_TOLL)
        if platform := self.stage.platforms.get(thing.number):
            for x, y in platform.track():
                self._add_footholds(self._on_top_of(platform.rect_at(x, y)), model.jump, MOVER_TOLL)
        if thing.blows is not None:
            rows = range(ceil(rect.bottom - HEIGHT / 2), floor(rect.top - HEIGHT / 2) + 1)
            inside = self._among(range(ceil(rect.left), floor(rect.right) + 1), rows)
            if thing.blows:
                self._tailwinds |= dict.fromkeys(inside, thing.blows)
            else:
                self._add_footholds(inside, max(model.throw(thing, rect.top - 1), model.glide + 1))

    def _add_footholds(self, places: list[Place], lift: int, toll: int = 0) -> None:
        for place in places:
            if lift > self.footholds.get(place, (0,))[0]:
                self.footholds[place] = Foothold(lift, 0 if place in self.footholds else toll)

    def _add_ways(self, start: Place) -> None:
        up, down = self.stride, -self.stride
        self._add_way(start, RISE, 1, (up,))
        self._add_way(start, FALL, 0, (down,))
        for side in (-1, 1):
            blown = self._tailwinds.get(start) == side and start % self.stride % 2
            self._add_way(start, RUN, 0 if blown else 1, (side,))
            self._add_way(start, RUN, 1, (up, side), (side, up))
            self._add_way(start, RUN, 0 if blown else 1, (side, down), (down, side))
            self._add_way(start, RUN + 1, 0, (side, *[down] * DRIFT), (*[down] * DRIFT, side))

    def _add_way(self, start: Place, beats: int, lift: int, *paths: tuple[int, ...]) -> None:
        """By the cheapest of some paths, if any is clear."""
        best = None
        for path in paths:
            place, toll = start, 0
            for step in path:
                if (place != start and place in self.junctions) or not self._can_go(place, step):
                    break
                place += step
                wrong_way = step != -self.stride and place in self._only_downwards
                toll = max(toll, self._tolls.get(place, 0) + WRONG_WAY_TOLL * wrong_way)
            else:
                best = toll if best is None else min(toll, best)
                if not toll:
                    break
        if best is not None:
            self.ways[start + sum(paths[0])].append(Way(start, beats + best, lift, self.stride in paths[0]))

    def _add_kick(self, start: Place, side: int) -> None:
        """Up and out, sliding along whatever is in the way."""
        place = start
        for _ in range(self.model.kick_out):
            for step in (self.stride, side):
                if self._can_go(place, step) and self._is_plain(place + step):
                    place += step
        if place != start:
            self.ways[place].append(Way(start, RUN * self.model.kick_out, self.model.kick_out, True, True))

    def _is_plain(self, place: Place) -> bool:
        solid = place in self.junctions or place in self._only_downwards
        return not solid and self._tolls.get(place, 0) < DEADLY_TOLL

    def _can_go(self, place: Place, step: int) -> bool:
        return place + step in self.room and not (step == -self.stride and place in self._no_drop)

    def _on_top_of(self, rect: Rect) -> list[Place]:
        row = floor(rect.top + 0.4)
        return self._among(range(ceil(rect.left - 0.5), floor(rect.right + 0.5) + 1), range(row, row + 1))

    def _among(self, columns: range, rows: range) -> list[Place]:
        columns = range(max(columns.start, 0), min(columns.stop, self.stride))
        rows = range(max(rows.start, -BELOW), min(rows.stop, self.stage.terrain.height))
        return [place for y in rows for x in columns if (place := self.place(x, y)) in self.room]
