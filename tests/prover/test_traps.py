"""Each trap here has a twin with none, so that neither a miss nor a false alarm passes."""

from functools import partial

import pytest

from game.prover.audit.audit import Audit
from game.prover.audit.escape import Run
from game.sim.world import World
from game.work import finish
from tests.playing import field, level_from, tmx
from tests.prover.puzzles import carve


def doors(*more):
    things = ("start", 12, 2), ("key", 14, 3), ("door", 6.5, 2), ("gem", 3, 3), ("door", 20.5, 2)
    return level_from(tmx(carve(32, 8, (0, 2, 32, 5)), *things, ("key", 24, 3), ("exit", 29, 2), *more))


def drop(*things, cells=()):
    """From a shelf that has a gem, and no wall to climb."""
    cells = [("=", 0, 21, 12, 1), *cells]
    return field(("gem", 8, 27), ("exit", 36, 2), *things, cells=cells, height=32, start=(3, 22))


def hole(*things):
    """The way is along two shelves. A fall between them is harmless, but there is no way back up."""
    cells = [("=", 0, 21, 12, 1), ("=", 17, 21, 23, 1)]
    return field(("exit", 36, 22), *things, cells=cells, height=32, start=(3, 22))


def ledge(*things):
    """Too high for Bear to jump."""
    return field(("exit", 14, 9.5), *things, cells=[("=", 9, 6, 7, 1)], width=18, height=15, start=(2, 2))


def gates(*more):
    things = ("start", 3, 2), ("switch", 7, 2, {"seconds": 3}), ("gate", 14.5, 2), ("gem", 4, 7)
    picture = carve(32, 10, (0, 2, 32, 5), (1, 2, 6, 9))
    return level_from(tmx(picture, *things, ("checkpoint", 20, 2), ("exit", 29, 2), *more))


def bridge(tile):
    cells = [(".", 8, 0, 18, 2), (tile, 8, 1, 18, 1)]
    return field(("exit", 30, 2), cells=cells, width=34, height=14, start=(3, 2))._replace(moves=True)


def shrines(*more):
    """Only Fox leaps the gap, and a shrine that makes Bear of her is in a corner."""
    things = ("shrine", 2, 2, {"hero": "bear"}), ("checkpoint", 14, 2), ("exit", 36, 2)
    return field(*things, *more, cells=[(".", 19, 0, 14, 2)], start=(7, 2))


LADDER = [("=", 12, row, 4, 1) for row in range(5, 21, 4)]
TRAPS = {
    "wrong door": (doors(), doors(("key", 10, 3)), "balanced", "door", True),
    "gem above a drop": (
        drop(("checkpoint", 20, 2)),
        drop(("checkpoint", 20, 2), cells=LADDER),
        "balanced",
        "checkpoint",
        True,
    ),
    "flag in a hole": (hole(("checkpoint", 14, 2)), hole(), "balanced", "checkpoint", True),
    "box": (ledge(("box", 7, 4)), ledge(("box", 7, 4), ("spring", 16, 2)), "heavy", "box", None),
    "enemy": (ledge(("flyer", 6, 4.3)), ledge(("flyer", 6, 4.3), ("spring", 16, 2)), "heavy", "flyer", None),
    "timed gate": (gates(), gates(("switch", 18, 2, {"seconds": 3})), "balanced", "checkpoint", True),
    "broken floor": (bridge("B"), bridge("#"), "heavy", "brittle", None),
    "shrine": (shrines(), shrines(("shrine", 10, 2, {"hero": "fox"})), "light", "checkpoint", None),
}


def traps_of(level, character):
    audit = Audit(level, character)
    finish(audit.prove())
    finish(audit.find_traps())
    assert audit.verdict == "proved"
    return audit


@pytest.mark.parametrize("name", TRAPS)
def test_a_trap_is_found_with_a_run_that_leads_into_it(name):
    level, _, character, cause, certain = TRAPS[name]
    audit = traps_of(level, character)
    [trap] = audit.traps
    assert trap.cause.kind == cause
    assert trap.certain or not certain
    world = Run((), World(audit.stage)).then(trap.inputs).world
    assert world.alive
    assert (world.body.x, world.body.y) == trap.place
    assert world.checkpoint == trap.cause.number or world.passable or world.fallen or cause == "flyer"


@pytest.mark.parametrize("name", TRAPS)
def test_its_twin_raises_no_alarm(name):
    _, twin, character, *_ = TRAPS[name]
    assert traps_of(twin, character).traps == []


def test_a_gem_in_a_hole_is_not_impossible_since_the_player_can_give_up_there():
    audit = Audit(hole(("gem", 14, 3)), "balanced")
    finish(audit.prove(partial(next, iter([True] * 50), False)))
    assert audit.verdict == "not_found"
