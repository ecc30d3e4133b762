"""No field can be left out of a world's copy, snapshot or progress."""

import pytest

from game.sim.state import State, Variable
from game.sim.world import PROGRESS, World
from tests.playing import everything_room, play

# Why the prover can tell runs apart without each of the world's other fields.
NOT_PROGRESS = {
    "never changes": "stage",
    "counted from what is taken or beaten": "gems lotuses carried goals_left complete",
    "says where the player is": "body motor move grounded wet touching",
    "passes with time": "steps grace crumbling balls roster",
    "is a crumbled tile, which comes back, or a broken one, which a variable also holds": "fallen",
    "matters only after a death": "alive dead_for deaths checkpoint saved",
    "says for itself": "variables",
}


def family(kind=State):
    return [kind, *(each for child in kind.__subclasses__() for each in family(child))]


def parts(world):
    return [world, world.body, world.motor, world.move, *world.roster.near]


@pytest.fixture(scope="module", params=["balanced", "light", "heavy"])
def world(request):
    return play(everything_room(), "R*20 RJA*20", request.param).end


def test_no_state_can_keep_a_value_outside_its_fields():
    assert [kind for kind in family() if kind.__dictoffset__] == []


def test_every_field_is_copied_and_is_in_the_snapshot(world):
    for place, part in enumerate(parts(world)):
        for name in set(part.FIELDS) - {*part.SHARED, *part.PARTS}:
            changed, mark = world.copy(), -123
            setattr(parts(changed)[place], name, mark)
            assert getattr(parts(changed.copy())[place], name) == mark, name
            assert changed.snapshot() != world.snapshot(), name


def test_a_field_that_holds_a_state_is_a_part(world):
    for part in parts(world):
        assert {name for name in part.FIELDS if isinstance(getattr(part, name), State)} == set(part.PARTS)


def test_every_field_of_the_world_is_progress_or_has_a_reason_not_to_be(world):
    assert sorted(World.FIELDS) == sorted([*PROGRESS, *" ".join(NOT_PROGRESS.values()).split()])
    for name in PROGRESS:
        changed = world.copy()
        setattr(changed, name, object())
        assert changed.progress() != world.progress()


@pytest.mark.parametrize("progress", [True, False])
def test_a_new_variable_is_in_the_snapshot_and_in_the_progress_if_it_says_so(world, progress):
    variable, changed = Variable("new", 0, progress), world.copy()
    changed[variable] = 1
    assert (changed.copy()[variable], world[variable]) == (1, 0)
    assert changed.snapshot() != world.snapshot()
    assert (changed.progress() != world.progress()) == progress
