import pytest

from game.prover.forced import forced_things, from_checkpoint
from game.prover.guide import Guide
from game.sim.level import LevelError
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from tests.playing import level_from, make_level, play, tmx
from tests.prover.puzzles import TOAD, carve


def forced(height, *things):
    """In a corridor with the start at 10 and a checkpoint at 30."""
    picture = carve(40, 12, (1, 2, 39, 2 + height))
    stage = Stage(make_level(picture, ("start", 10, 2), ("checkpoint", 30, 2), *things), Setup())
    numbers = forced_things(stage, stage.numbers("checkpoint")[0])
    return [(stage.things[number].kind, stage.things[number].x) for number in numbers]


@pytest.mark.parametrize(("height", "expected"), [(3, [("gem", 20)]), (4, [])])
def test_a_gem_is_forced_only_if_there_is_no_room_to_pass_it(height, expected):
    # The gem's top is at 4.1, and the player is 1.7 high.
    assert forced(height, ("gem", 20, 3.5)) == expected


def test_gems_behind_the_start_or_beyond_the_checkpoint_can_be_missed():
    assert forced(3, ("gem", 3, 3.5), ("gem", 36, 3.5)) == []


def test_a_door_in_the_way_forces_its_key_and_whatever_guards_that():
    things = ("key", 2, 3), ("gem", 6, 3.5), ("door", 20.5, 2), ("key", 7, 7, {"colour": "jade"})
    assert forced(3, *things) == [("key", 2), ("gem", 6), ("door", 20.5)]


def test_a_door_with_room_above_it_forces_nothing():
    assert forced(6, ("key", 2, 3), ("door", 20.5, 2)) == []


def test_a_run_from_a_checkpoint_holds_what_it_was_given_and_respawns_there():
    things = ("gem", 5, 3), ("key", 7, 3), ("key", 9, 3), ("door", 20.5, 2)
    level = make_level(carve(40, 12, (1, 2, 39, 5)), ("start", 2, 2), ("checkpoint", 30, 2), *things)
    run = play(level, "L*100 K .*45", checkpoint=(30, 2), holding=things)
    assert run.at(100).x < 15
    assert not run.steps_of("door")
    assert (run.end.gems, len(run.end.carried), run.end.body.x) == (1, 1, 30)


def test_a_run_from_a_checkpoint_has_the_hero_the_switches_and_the_holes_of_one_that_got_there():
    picture = carve(60, 8, (1, 2, 59, 5), (20, 2, 22, 5, "B"), (52, 2, 54, 5, "B"))
    timed = ("switch", 34, 2, {"colour": "jade", "seconds": 2}), ("gate", 38.5, 2, {"colour": "jade"})
    things = ("shrine", 10, 2, {"hero": "fox"}), ("switch", 26, 2), ("gate", 30.5, 2), *timed
    level = level_from(tmx(picture, ("start", 3, 2), ("checkpoint", 44, 2), ("exit", 57, 2), *things, **TOAD))
    stage = Stage(level, Setup())
    setup = from_checkpoint(Guide(stage), stage.checkpoints[0])
    assert setup.holding == (("shrine", 10, 2), ("switch", 26, 2), ("brittle", 20, 2))
    world = World(Stage(level, setup))
    assert (world.character, len(world.passable), len(world.fallen)) == ("light", 1, 6)
    with pytest.raises(LevelError, match="no brittle tile at 5,2"):
        Stage(level, setup._replace(holding=(("brittle", 5, 2),)))


def test_a_door_is_forced_if_the_tongue_takes_its_key_through_a_slit():
    picture = carve(40, 12, (6, 2, 39, 5), (3, 2, 5, 4), (5, 2, 6, 3))
    things = (("start", 10, 2), ("checkpoint", 30, 2), ("key", 3.8, 2.8), ("door", 20.5, 2))
    stage = Stage(make_level(picture, *things, moves="true"), Setup())
    numbers = forced_things(stage, stage.numbers("checkpoint")[0])
    assert [stage.things[number].kind for number in numbers] == ["key", "door"]
