"""The shielded crab and the following wasp."""

from math import dist

import pytest

from tests.playing import field, play

CRAB = ("crab", 20, 2)


def meet(enemy, inputs, character="light", cells=(), **setup):
    return play(field(enemy, cells=cells, width=70, moves=True), inputs, character, **setup)


@pytest.mark.parametrize("gap", [1.6, 2, 3, 4, 5, 6])
def test_a_shield_throws_a_dash_back_unhurt(gap):
    run = meet(CRAB, "RA R*14 .*15", at=(20 - gap, 2))
    assert (run.end.deaths, run.enemy().alive) == (0, True)
    assert run.states()[0][0] == "block"
    assert run.enemy().x - run.end.body.x > 2


def test_fox_can_jump_over_a_crab_and_dash_into_its_back():
    run = meet(CRAB, "RJ*38 .*12 LA L*12", at=(15, 2))
    assert (run.end.deaths, run.enemy().alive) == (0, False)


def test_a_crab_turns_to_a_player_behind_it_after_35_steps():
    run = meet(CRAB, ".*40", at=(25, 2))
    assert run.states() == [("turning", 1), ("walk", 36)]
    assert run.then("LA L*12").enemy().alive


def test_a_crab_keeps_its_shield_to_the_player_at_the_end_of_its_floor():
    run = meet(CRAB, ".*150", cells=[(".", 17, 0, 2, 2)], at=(15, 2))
    assert (run.enemy().facing, run.enemy().x, run.states()) == (-1, pytest.approx(20), [])


@pytest.mark.parametrize(("inputs", "beaten"), [(".*30", False), ("A .*30", True)])
def test_a_crabs_spines_kill_all_but_a_slam(inputs, beaten):
    run = meet(CRAB, inputs, "heavy", at=(20, 6))
    assert (run.end.alive, run.enemy().alive) == (beaten, not beaten)


def test_a_wasp_warns_for_half_a_second_and_catches_a_player_who_stands_still():
    run = meet(("wasp", 11, 6), ".*130")
    assert run.states()[:2] == [("telegraph", 1), ("follow", 26)]
    assert run.end.deaths == 1


def test_a_wasp_is_slower_than_bear_and_goes_home_when_he_is_out_of_range():
    run = meet(("wasp", 20, 6), "R*400", "heavy")
    places = [(run.enemy(step).x, run.enemy(step).y) for step in range(401)]
    chase = range(run.states()[1][1], run.states()[2][1])
    assert [state for state, _ in run.states()] == ["telegraph", "follow", "return", "hover"]
    assert max(dist(places[step], places[step + 1]) for step in chase) <= 5 / 50
    assert (run.end.deaths, places[-1]) == (0, (20, 6))


def test_a_wasps_range_can_be_set():
    assert not meet(("wasp", 11, 6, {"range": 3}), ".*100").states()


@pytest.mark.parametrize("inputs", [".*20", "A .*20"])
def test_a_wasp_can_be_stomped_or_slammed(inputs):
    run = meet(("wasp", 20, 6), inputs, "heavy", at=(20, 9))
    assert (run.end.deaths, run.enemy().alive) == (0, False)


def test_a_wasp_with_a_nest_comes_back_after_a_slam_even_in_a_cleared_level():
    run = meet(("wasp", 20, 6, {"nest": "true"}), "A .*10", "heavy", at=(20, 9), cleared=True)
    assert (run.enemy().state, run.enemy().alive) == ("knocked", True)
    run.then(".*60").until(".", lambda world: world.deaths, 200)
    assert [state for state, _ in run.states()][:5] == [
        "telegraph",
        "knocked",
        "hover",
        "telegraph",
        "follow",
    ]
