"""The coarse model knows the ways that only a wind opens."""

import pytest

from game.prover.goals import to_win
from game.prover.guide import Guide
from game.prover.prove import Task, prove
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.work import finish
from tests.playing import level_from, tmx
from tests.prover.puzzles import carve

BEAR = Setup("heavy")  # who rises 4.2 and clears 4.8
CLIFF = (carve(40, 30, (0, 2, 20, 30), (20, 18, 40, 30)), ("start", 4, 2), ("exit", 30, 18))
LEDGES = carve(40, 30, (0, 0, 40, 30), (0, 1, 12, 2, "="), (20, 1, 40, 2, "="))
GAP = (LEDGES, ("start", 4, 2), ("exit", 30, 2))


def blown(place, direction):
    wind = ("wind", 16, 2, {"size": (8, 18), "direction": direction, "speed": 10})
    return level_from(tmx(*place, wind))


def model_finds_a_way(level):
    stage = Stage(level, BEAR)
    world = World(stage)
    return finish(Guide(stage).leg(world, to_win(stage))).steps_left(world) < 500


@pytest.mark.parametrize(("place", "direction"), [(CLIFF, "up"), (GAP, "right")], ids=["cliff", "gap"])
def test_a_wind_opens_a_way_in_the_model_as_it_does_in_play(place, direction):
    level = blown(place, direction)
    assert model_finds_a_way(level)
    assert finish(prove(Task(level, BEAR), budget=50_000)).proof


@pytest.mark.parametrize("place", [CLIFF, GAP], ids=["cliff", "gap"])
def test_a_headwind_opens_no_way(place):
    assert not model_finds_a_way(blown(place, "left"))
