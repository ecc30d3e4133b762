"""A level made ready for one setup. It never changes, so every copy of a world shares it."""

from collections import defaultdict
from math import floor
from typing import TypeVar, cast

from game.sim.body import HALF_WIDTH, HEIGHT, Body
from game.sim.brittle import patch_at
from game.sim.characters import CHARACTERS
from game.sim.collision import is_free
from game.sim.floors import Floors
from game.sim.index import REACH, Index
from game.sim.level import BRITTLE, WATER, Level, LevelError
from game.sim.platforms import Platform, Track
from game.sim.rules import RULES
from game.sim.setup import Setup
from game.sim.solids import Block
from game.sim.things.kinds import KINDS
from game.sim.things.spawn import BossSpawn
from game.sim.things.thing import Thing
from game.sim.water import Water

T = TypeVar("T", bound=Thing)

NUDGE = 1.0  # how far a start or a checkpoint may be moved to get the player out of a solid
SAME_PLACE = 1e-5


class Stage:
    def __init__(self, level: Level, setup: Setup, berth: float = 0.0) -> None:
        """`berth` grows every hazard, for a search that is to keep away from them."""
        if setup.character not in level.heroes:
            raise LevelError(f"this level is for {' and '.join(level.heroes)}, and not for {setup.character}")
        self.level = level
        self.setup = setup
        self.rules = RULES[setup.rules]
        self.tunings = {name: setup.tuning(each) for name, each in {**CHARACTERS, **level.figures}.items()}
        self.tuning = self.tunings[setup.character]  # of the hero who begins. The motor has the present one
        self.tiles = level.tiles[setup.character]
        self.terrain = self.tiles.terrain
        self.hazard_growth = setup.hazard_growth + berth
        self.index = Index(self.terrain, self.hazard_growth)
        self.floors = Floors(self.terrain)
        self.platforms: dict[int, Platform] = {}  # by the number of its thing
        self.anchors: dict[int, Track] = {}  # likewise, what the tongue can catch
        self.water = Water(self.terrain) if WATER in self.terrain.cells else None

        own = (thing for thing in level.things if thing.exists_for(setup.character))
        self.things = tuple(thing.replace(number=number) for number, thing in enumerate(own))
        self.present = [thing for thing in self.things if not (setup.cleared and thing.clearable)]
        self._by_kind: defaultdict[str, list[Thing]] = defaultdict(list)
        for thing in self.present:
            self._by_kind[thing.kind].append(thing)
            thing.place(self)
        self.needed = [thing for thing in self.present if thing.goal == "needed"]
        self.gem_count = len(self.numbers("gem"))
        self.kinds = [kind for kind in KINDS.values() if kind.kind in self._by_kind]
        self.active_kinds = [kind for kind in self.kinds if kind.acts_before_move()]

        self.checkpoints = self.numbers("checkpoint")
        self.start = self.numbers("start")[0]
        if setup.checkpoint:
            self.start = self._find("checkpoint", *setup.checkpoint)
        self.held = self._held_in_order()
        self.broken = [self._patch(x, y) for kind, x, y in setup.holding if kind == "brittle"]
        self.respawn_points: dict[int, tuple[float, float]] = {}
        self.cramped: list[Thing] = []  # with no room for the player. The loader refuses a level that has any
        for thing in self.present:
            if thing.respawn:
                if not (place := self._free_place(thing)):
                    self.cramped.append(thing)
                self.respawn_points[thing.number] = place or (thing.x, thing.y)
        if setup.at and not self._fits(*setup.at):
            raise LevelError("the player does not fit at {:g},{:g}".format(*setup.at))

    @property
    def bosses_heal(self) -> bool:
        """When the player dies."""
        return all(boss.heals for boss in self.all(BossSpawn))

    def all(self, kind: type[T]) -> list[T]:
        """The things of a kind that are present."""
        return cast(list[T], self._by_kind.get(kind.kind, []))

    def thing(self, number: int, kind: type[T]) -> T:
        """One whose kind the caller knows."""
        return cast(T, self.things[number])

    def numbers(self, *kinds: str) -> list[int]:
        return sorted(thing.number for kind in kinds for thing in self._by_kind.get(kind, ()))

    def add_block(self, thing: Thing) -> None:
        block = Block(thing.bounds(), "thing", thing.number)
        self.index.add_block(block, thing)
        self.floors.blocks.append(block)

    def add_platform(self, thing: Thing, platform: Platform) -> None:
        self.platforms[thing.number] = platform
        self.index.add_platform(platform)

    def add_anchor(self, thing: Thing, track: Track) -> None:
        self.anchors[thing.number] = track
        self.index.add_anchor(thing, track)

    def _find(self, kind: str, x: float, y: float) -> int:
        """By place, since saving a map again may number its things differently."""
        for thing in self._by_kind.get(kind, ()):
            if abs(thing.x - x) + abs(thing.y - y) < SAME_PLACE:
                return thing.number
        raise LevelError(f"there is no {kind} at {x:g},{y:g}")

    def _patch(self, x: float, y: float) -> list[tuple[int, int]]:
        if self.terrain.at(floor(x), floor(y)) != BRITTLE:
            raise LevelError(f"there is no brittle tile at {x:g},{y:g}")
        return patch_at(self.terrain, floor(x), floor(y))

    def _held_in_order(self) -> list[Thing]:
        """The goals that are met before the run begins. Barriers come after what opens them."""
        numbers = sorted({self._find(*name) for name in self.setup.holding if name[0] != "brittle"})
        held = sorted((self.things[number] for number in numbers), key=lambda thing: thing.barrier)
        for count, thing in enumerate(held):
            if not thing.holdable:
                raise LevelError(f"the {thing.kind} at {thing.x:g},{thing.y:g} cannot be held")
            if thing.barrier and not thing.is_ready(held[:count]):
                raise LevelError(
                    f"the {thing.kind} at {thing.x:g},{thing.y:g} is open, but no key was taken for it"
                )
        return held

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
