"""The runs here were recorded by the version that had rules 1. Never record them again."""

import pytest

from game.replays.replay import ReplayError, from_fields, read_replay
from game.replays.verify import verify
from tests.playing import ROOMS, reference_room
from tests.stand_in_host import Player


def old_run(name):
    return read_replay((ROOMS / f"{name}.rules1.json").read_bytes())


@pytest.mark.parametrize("name", ["spring", "floating-beetle", "updraft"])
def test_a_run_verifies_under_its_own_rules_and_not_under_later_ones(name):
    run = old_run(name)
    assert verify(run, reference_room(name)).replay() == run
    with pytest.raises(ReplayError) as caught:
        verify(from_fields(run.to_fields() | {"rules": 2}), reference_room(name))
    assert caught.value.cause == "differs"


def test_an_old_run_is_raced_as_it_was_recorded():
    player, run = Player(), old_run("spring")
    player.drop("spring.tmx", (ROOMS / "spring.tmx").read_bytes())
    player.drop("run.json", run.to_json().encode())
    player.choose("Race")
    assert max(footprint.y for footprint in player.ui.top.pacer.ghost.path) == pytest.approx(4.6, abs=0.1)
    assert player.world.stage.setup.rules == 2


def test_a_run_from_newer_rules_says_so():
    with pytest.raises(ReplayError, match=r"rules version 99.*update the game"):
        from_fields(old_run("spring").to_fields() | {"rules": 99})
