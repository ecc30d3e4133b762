"""A level made ready for one setup. It never changes, so every copy of a world shares it."""

from functools import cached_property

from game.sim.body import HALF_WIDTH, HEIGHT, Body
from game.sim.collision import is_free
from game.sim.enemies.kinds import ENEMIES
from game.sim.index import REACH, Index
from game.sim.landings import Landings
from game.sim.level import Level, LevelError, Thing
from game.sim.movers import Mover
from game.sim.rules import RULES
from game.sim.setup import Setup
from game.sim.solids import Block
from game.sim.things import COLLIDERS, DRAWN_TO_SIZE, Zone, bounds

NUDGE = 1.0  # how far a start or a checkpoint may be moved to get the player out of a solid
SAME_PLACE = 1e-5


class Stage:
    def __init__(self, level: Level, setup: Setup) -> None:
        self.level = level
        self.setup = setup
        self.rules = RULES[setup.rules]
        self.tuning = setup.tuning()
        self.tiles = level.tiles[setup.character]
        self.terrain = self.tiles.terrain
        self.hazard_growth = setup.hazard_growth
        # A thing's number is its place here.
        self.things = tuple(thing for thing in level.things if thing.exists_for(setup.character))
        self.movers = {number: Mover(self.things[number]) for number in self.numbers("mover")}
        self._blocks: list[Block] = []  # the boxes and doors
        self.index = self._build_index()
        self.has_weather = bool(self.numbers("wind", "flood"))
        self.gem_count = len(self.numbers("gem"))
        self.start = self.numbers("start")[0]
        if setup.checkpoint:
            self.start = self._find("checkpoint", *setup.checkpoint)
        self.held = frozenset(self._find(*name) for name in setup.holding)
        self.held_keys = self._unspent_keys()
        self.respawn_points: dict[int, tuple[float, float]] = {}
        self.cramped: list[Thing] = []  # with no room for the player. The loader refuses a level that has any
        for number in self.numbers("start", "checkpoint"):
            thing = self.things[number]
            if not (place := self._free_place(thing)):
                self.cramped.append(thing)
            self.respawn_points[number] = place or (thing.x, thing.y)
        if setup.at and not self._fits(*setup.at):
            raise LevelError("the player does not fit at {:g},{:g}".format(*setup.at))

    @cached_property
    def landings(self) -> Landings:
        return Landings(self.terrain, self._blocks)

    def numbers(self, *kinds: str) -> list[int]:
        """The things of these kinds that take part."""
        left_out = ("box", *ENEMIES) if self.setup.cleared else ()
        return [
            n for n, thing in enumerate(self.things) if thing.kind in kinds and thing.kind not in left_out
        ]

    def _find(self, kind: str, x: float, y: float) -> int:
        """By place, since saving a map again may number its things differently."""
        for number in self.numbers(kind):
            if abs(self.things[number].x - x) + abs(self.things[number].y - y) < SAME_PLACE:
                return number
        raise LevelError(f"there is no {kind} at {x:g},{y:g}")

    def _unspent_keys(self) -> tuple[int, ...]:
        keys = [number for number in self.numbers("key") if number in self.held]
        for door in (self.things[number] for number in self.numbers("door") if number in self.held):
            fitting = [key for key in keys if self.things[key].colour == door.colour]
            if not fitting:
                raise LevelError(f"the door at {door.x:g},{door.y:g} is open, but no key was taken for it")
            keys.remove(fitting[0])
        return tuple(keys)

    def _build_index(self) -> Index:
        index = Index(self.terrain, self.hazard_growth)
        for number in self.numbers(*DRAWN_TO_SIZE, *COLLIDERS):
            thing = self.things[number]
            if thing.kind in ("box", "door"):
                block = Block(bounds(thing), "box" if thing.kind == "box" else "door", number)
                index.add_block(block)
                self._blocks.append(block)
            else:
                growth = self.hazard_growth if thing.kind == "trap" else 0.0
                index.add_zone(Zone(bounds(thing).grown(growth), thing.kind, number))
        for mover in self.movers.values():
            index.add_mover(mover)
        return index

    def _fits(self, x: float, y: float) -> bool:
        inside = 0 <= x <= self.terrain.width and -REACH <= y <= self.terrain.height
        return inside and is_free(Body(x, y).rect(), self.index.near(x, y).blocks)

    def _free_place(self, thing: Thing) -> tuple[float, float] | None:
        """Things placed by hand are often a few pixels into the ground or a wall."""
        xs, ys = [thing.x], [thing.y]
        for block in self.index.near(thing.x, thing.y).blocks:
            xs += [block.left - HALF_WIDTH, block.right + HALF_WIDTH]
            ys += [block.top, block.bottom - HEIGHT]
        places = [
            (abs(x - thing.x) + abs(y - thing.y), x, y)
            for x in xs
            if abs(x - thing.x) <= NUDGE
            for y in ys
            if abs(y - thing.y) <= NUDGE
        ]
        return next(((x, y) for _, x, y in sorted(places) if self._fits(x, y)), None)
