"""Finds the goals that are certainly out of reach, with the keys, doors and switches taken into account."""

from contextlib import suppress
from math import floor
from typing import NamedTuple

from game.levels.reach.flood_fill import FloodFill, OverBudgetError
from game.levels.reach.places import Places
from game.sim.buttons import RELEASED, Buttons
from game.sim.things.shrine import Shrine
from game.sim.things.spawn import Spawn
from game.sim.things.switch import Switch
from game.sim.things.thing import Thing
from game.sim.world import CONTROL_AFTER, World
from game.work import Work

GIVING_UP = (Buttons(give_up=True), *[RELEASED] * CONTROL_AFTER)  # until the player is back in control
LONG_REACH = 5  # cells, from which a hero's own move may take a thing
PUSH = 0.1  # a door is reached from outside
MOST_ORDERS = 24  # of opening doors, that are tried


class Survey(NamedTuple):
    lost: bool = False  # certainly, however the player goes on
    unreachable: tuple[Thing, ...] = ()  # goals and checkpoints. Empty in a lost level if keys run out

    @property
    def culprits(self) -> list[Thing]:
        """Those that the level is lost for. An exit is one of them only if there is no other."""
        needed = [thing for thing in self.unreachable if thing.goal == "needed"]
        return needed or [thing for thing in self.unreachable if self.lost and thing.goal == "end"]


def respawned(world: World) -> World:
    world = world.copy()
    for buttons in GIVING_UP:
        world.step(buttons)
    return world


def survey(world: World) -> Work[Survey]:
    """For a player who is at rest, or has just begun. In a vast level only walls may be counted."""
    found = Survey()
    for flying in (False, True):
        with suppress(OverBudgetError):
            surveyor = _Surveyor(world, flying)
            yield
            found = yield from surveyor.with_endless_keys()
            if not found.lost:
                with suppress(OverBudgetError):
                    found = found._replace(lost=not (yield from surveyor.has_enough_keys()))
            break
    return found


class _Surveyor:
    def __init__(self, world: World, flying: bool) -> None:
        self._world = world
        stage = self._stage = world.stage
        self._fill = FloodFill(world, flying)
        layout = self._fill.layout
        self._starts = 0
        for x, y in ((world.body.x, world.body.y), stage.respawn_points[world.checkpoint]):
            self._starts |= layout.span(round(x), floor(y), round(x), floor(y))
        self._met = [thing for thing in stage.present if thing.goal and thing.is_met(world)]
        # A boss may come to the player.
        self._sought = [t for t in stage.present if (t.goal or t.respawn) and not isinstance(t, Spawn)]
        self._to_do = [thing for thing in self._sought if thing.goal and not thing.is_met(world)]

        back = respawned(world) if world.steps else world
        self._heroes = {world.character, back.character}
        opened = world.passable | back.passable
        for switch in stage.all(Switch):
            if switch.seconds and switch.is_met(world):  # its gates will turn back by themselves
                opened |= switch.toggles(stage)
        self._shut = [thing for thing in stage.present if thing.barrier and thing.number not in opened]
        self._known: dict[frozenset[int], set[int]] = {}

    def with_endless_keys(self) -> Work[Survey]:
        opened: frozenset[int] = frozenset()
        while True:
            touched = yield from self._touched(opened)
            if not (doors := self._ready_doors(opened, touched, spent=False)):
                unreachable = (t for t in self._sought if t.number not in touched and not t.barrier)
                left = tuple(thing for thing in unreachable if not thing.is_met(self._world))
                return Survey(not self._wins(touched), left)
            opened |= doors

    def has_enough_keys(self) -> Work[bool]:
        """Whether the doors may be opened in some order that wins."""
        waiting: list[frozenset[int]] = [frozenset()]
        tried = set(waiting)
        while waiting:
            opened = waiting.pop()
            touched = yield from self._touched(opened)
            if self._wins(touched) or len(tried) > MOST_ORDERS:
                return True
            later = [opened | {door} for door in sorted(self._ready_doors(opened, touched, spent=True))]
            waiting += [doors for doors in later if doors not in tried]
            tried.update(later)
        return False

    def _wins(self, touched: set[int]) -> bool:
        ends = [thing.number in touched for thing in self._to_do if thing.goal == "end"]
        return any(ends) and all(t.number in touched for t in self._to_do if t.goal == "needed")

    def _ready_doors(self, opened: frozenset[int], touched: set[int], spent: bool) -> frozenset[int]:
        found = (
            t for t in self._to_do if (spent and t.number in opened if t.barrier else t.number in touched)
        )
        met = [*self._met, *found]
        doors = (door for door in self._shut if door.number in touched and door.number not in opened)
        return frozenset(door.number for door in doors if door.is_ready(met))

    def _touched(self, doors: frozenset[int]) -> Work[set[int]]:
        """With these doors open, every gate whose switch is in reach, and every hero whose shrine is."""
        opened, heroes, stage = doors, self._heroes, self._stage
        while doors not in self._known:
            shut = (barrier.bounds() for barrier in self._shut if barrier.number not in opened)
            reached = yield from self._fill.reach(self._starts, shut, heroes)
            touched = [thing for thing in self._sought if reached & self._around(thing)]
            gates = {gate for thing in touched if not thing.barrier for gate in thing.toggles(stage)}
            friends = {thing.becomes for thing in touched if isinstance(thing, Shrine)}
            if gates <= opened and friends <= heroes:
                self._known[doors] = {thing.number for thing in touched}
            opened, heroes = opened | gates, heroes | friends
        return self._known[doors]

    def _around(self, thing: Thing) -> Places:
        layout = self._fill.layout
        if thing.barrier:
            return layout.may_touch(thing.bounds().grown(PUSH))
        places = layout.may_touch(thing.bounds())
        if self._stage.level.moves and thing.goal != "end":
            # A tongue goes through any gap.
            cells = layout.span(*(floor(edge) for edge in thing.bounds().edges))
            for _ in range(LONG_REACH):
                cells |= (
                    cells << layout.column | cells >> layout.column | cells << 1 | cells >> 1
                ) & ~layout.solid
            places |= layout.covering(cells)
        return places
