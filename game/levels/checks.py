"""Finds what loads, but is probably not what its maker meant."""

from collections.abc import Callable, Iterator
from itertools import chain
from math import ceil, floor
from typing import TypeAlias

from game.language import _
from game.levels.faults import Fault
from game.levels.load import Draft, draft_stage
from game.levels.reach.survey import survey
from game.sim.buttons import RELEASED
from game.sim.clock import steps
from game.sim.enemies.cannon import Cannon
from game.sim.enemies.enemy import Enemy
from game.sim.enemies.walker import Walker
from game.sim.level import SOLID, SPIKES, Grid, Level
from game.sim.shapes import SKIN, Rect
from game.sim.stage import Stage
from game.sim.things.kinds import KINDS
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import Work, finish

# Each fault with its thing's number among those that the character meets. None is a pause in a long search.
Found: TypeAlias = Iterator[tuple[int, Fault] | None]
Cell: TypeAlias = tuple[int, int]

WAIT = steps(30.0)  # long enough for a beetle to cross three screens
STEPS_IN_A_SLICE = 25
DETOUR, LEAP = 6, 13  # how far beside a barrier and above it a way past is looked for
DEEP = 0.45  # a thing with terrain this far to every side of it is wholly buried
SQUEEZE = 0.3  # by how much the player is shorter than two cells


def check(draft: Draft) -> list[Fault]:
    """Every error and warning. It plays the level for a while, so it can take seconds."""
    return finish(check_in_slices(draft))


def check_in_slices(draft: Draft) -> Work[list[Fault]]:
    return _faults(draft, _misplaced, _own_checks, _unwinnable, _faults_in_play)


def errors(draft: Draft) -> list[str]:
    """All that `check` calls an error. It plays nothing, so it is quick enough for each opening."""
    faults = finish(_faults(draft, _misplaced, _own_checks, _unwinnable))
    return [fault.describe(draft.file) for fault in faults if fault.severity != "warning"]


def _faults(draft: Draft, *finders: Callable[[Level, str], Found]) -> Work[list[Fault]]:
    """The loader's faults, then the finders'. One that not every character meets says whose it is."""
    met_by: dict[Fault, list[str]] = {}
    for character in draft.level.heroes:
        placed = zip(draft.level.things, draft.places, strict=True)
        own = [(thing, place) for thing, place in placed if thing.exists_for(character)]
        level = draft.level._replace(things=tuple(thing for thing, place in own))
        for find in finders:
            for found in chain(find(level, character), [None]):
                yield
                if found and found[0] < len(own):  # and not the start that draft_stage made up
                    (thing, place), fault = own[found[0]], found[1]
                    whose = [] if thing.only else [character]
                    met_by.setdefault(fault._replace(place=place), []).extend(whose)
    return [*draft.faults, *(_qualified(fault, whose, draft.level) for fault, whose in met_by.items())]


def _qualified(fault: Fault, whose: list[str], level: Level) -> Fault:
    if len(whose) in (0, len(level.heroes)):
        return fault
    heroes = _(" and ").join(whose)
    return fault._replace(message=_("{fault} (for {heroes})").format(fault=fault.message, heroes=heroes))


def _misplaced(level: Level, character: str) -> Iterator[tuple[int, Fault]]:
    terrain = level.tiles[character].terrain
    for number, thing in enumerate(level.things):
        if thing.respawn:  # the loader has checked these
            continue
        if thing.needs_moves and not level.moves:
            message = _("this {kind} does nothing until the map has the property moves = true")
            yield number, Fault("warning", message.format(kind=thing.kind))
        if not _is_on_map(thing, terrain):
            yield number, Fault("error", _("this {kind} is outside the map").format(kind=thing.kind))
        elif not thing.may_be_buried:
            x, y = thing.x, thing.y + (0.0 if thing.centred else 0.5)
            if terrain.at(floor(x), floor(y)) != SOLID:
                continue
            cells = (tiles.terrain.at(floor(x), floor(y)) for tiles in level.tiles.values())
            if thing.deadly and any(cell != SOLID for cell in cells):
                continue  # one character's own ledge may be there to cover it
            around = ((x - DEEP, y), (x + DEEP, y), (x, y - DEEP), (x, y + DEEP))
            if all(terrain.at(floor(px), floor(py)) == SOLID for px, py in around):
                yield number, Fault("error", _("this {kind} is buried in terrain").format(kind=thing.kind))
            else:
                message = _("this {kind} is partly buried in terrain")
                yield number, Fault("warning", message.format(kind=thing.kind))


def _is_on_map(thing: Thing, terrain: Grid) -> bool:
    if thing.is_sized:
        return thing.bounds().overlaps(Rect(0, 0, terrain.width, terrain.height))
    points = thing.points or ((thing.x, thing.y),)
    return any(0 <= x <= terrain.width and 0 <= y <= terrain.height for x, y in points)


def _own_checks(level: Level, character: str) -> Iterator[tuple[int, Fault]]:
    things = [thing.replace(number=number) for number, thing in enumerate(level.things)]
    for kind in KINDS.values():
        for thing, severity, message, values in kind.check(things):
            yield thing.number, Fault(severity, _(message).format(**values))


def _unwinnable(level: Level, character: str) -> Found:
    stage = draft_stage(level, character)
    if stage.cramped or stage.start >= len(level.things) or not any(t.goal == "end" for t in level.things):
        return  # the loader has refused it
    if any(fault.severity == "error" for number, fault in _own_checks(level, character)):
        return  # a door with no key is reported as that, and not as all that lies behind it
    found = yield from survey(World(stage))
    named = {number for number, fault in _misplaced(level, character) if fault.severity == "error"}
    culprits = found.culprits
    for thing in found.unreachable:
        if thing.number in named:
            continue
        if any(thing is culprit for culprit in culprits):
            message = _("this {kind} cannot be reached, so the level cannot be won")
            yield thing.number, Fault("error", message.format(kind=thing.kind))
        elif thing.goal in ("helpful", "end"):
            yield thing.number, Fault("warning", _("this {kind} cannot be reached").format(kind=thing.kind))
    if found.lost and not culprits:
        yield stage.start, Fault("error", _("the keys run out in every order, so the level cannot be won"))


def _faults_in_play(level: Level, character: str) -> Found:
    """Warnings only: `errors` does not look for these."""
    stage = draft_stage(level, character)
    for find in (_leaky, _floorless, _unsafe):
        yield from find(stage)


def _leaky(stage: Stage) -> Found:
    barriers = {thing.number: thing.bounds() for thing in stage.present if thing.barrier}
    shut = {cell for barrier in barriers.values() for cell in _cells(barrier)}
    for number, barrier in barriers.items():
        upright = barrier.top - barrier.bottom >= barrier.right - barrier.left
        if upright and _has_way_over(barrier, shut, stage.terrain):
            message = _("this {kind} can be jumped over: close the gap above it")
            yield number, Fault("warning", message.format(kind=stage.things[number].kind))


def _cells(barrier: Rect) -> Iterator[Cell]:
    columns = range(floor(barrier.left + SKIN), ceil(barrier.right - SKIN))
    return (
        (x, y) for x in columns for y in range(floor(barrier.bottom + SQUEEZE), ceil(barrier.top - SQUEEZE))
    )


def _has_way_over(barrier: Rect, shut: set[Cell], terrain: Grid) -> bool:
    """Whether a body of two cells by two gets from one side to the other. Toad can climb any wall."""
    left, right = floor(barrier.left + SKIN) - 2, ceil(barrier.right - SKIN)
    bottom = floor(barrier.bottom + SQUEEZE)
    beside = range(bottom, max(ceil(barrier.top) - 1, bottom + 1))

    def fits(x: int, y: int) -> bool:
        cells = ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))
        near = left - DETOUR <= x <= right + DETOUR and bottom <= y <= barrier.top + LEAP
        return near and not any(c in shut or terrain.at(*c, SOLID) in (SOLID, SPIKES) for c in cells)

    waiting = [(left, y) for y in beside if fits(left, y)]
    seen = set(waiting)
    while waiting:
        x, y = waiting.pop()
        if x == right and y in beside:
            return True
        for cell in ((x - 1, y), (x, y + 1), (x, y - 1), (x + 1, y)):
            if cell not in seen and fits(*cell):
                seen.add(cell)
                waiting.append(cell)
    return False


def _floorless(stage: Stage) -> Found:
    world = World(stage)
    for enemy in world.roster.everyone():
        thing = stage.things[enemy.number]
        afloat = stage.water and stage.water.covers(enemy.x, enemy.y)
        if isinstance(enemy, Walker) and _is_on_map(thing, stage.terrain) and not afloat:
            soles = enemy.rect().moved(0, -0.1)
            if not any(block.overlaps(soles) for block in world.solids_near(enemy.x, enemy.y)):
                message = _("this {kind} has no floor under it").format(kind=thing.kind)
                yield enemy.number, Fault("warning", message)


def _unsafe(stage: Stage) -> Found:
    """Stand at each place where the player can appear, and see what comes."""
    beginning, cramped = World(stage), {thing.number for thing in stage.cramped}
    for number, (x, y) in stage.respawn_points.items():
        if number in cramped:
            continue
        world = beginning.copy()
        world.body.x, world.body.y = x, y
        world.roster.follow(x, y)
        while world.alive and not world.complete and world.steps < WAIT:
            world.step(RELEASED)
            if world.steps % STEPS_IN_A_SLICE == 0:
                yield None
        if not world.alive:
            message = _("this {kind} is {danger}: a player who waits here dies")
            message = message.format(kind=stage.things[number].kind, danger=_danger(world))
            yield number, Fault("warning", message)


def _danger(world: World) -> str:
    body = world.body
    reach = body.rect().grown(1.0)
    if body.y < 0:
        return _("over a pit")
    if any(reach.overlaps_circle(ball.x, ball.y, 1.0) for ball in world.balls):
        return _("in a {kind}'s reach").format(kind=Cannon.NAME)

    def is_near(enemy: Enemy) -> bool:
        return enemy.alive and (enemy.rect().overlaps(reach) or enemy.strikes_in(reach, world.steps))

    if enemy := next(filter(is_near, world.roster.near), None):
        return _("in a {kind}'s reach").format(kind=world.stage.things[enemy.number].kind)
    return _("in harm's way")
