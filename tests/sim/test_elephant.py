"""The elephant, on a floor 40 wide whose top is at y = 2."""

import pytest

from game.view.feedback.cues import STATE_CUES
from tests.fights import is_in, strikes_of
from tests.playing import field, play

WARNING = 25  # steps


def fight(hits=0, x=10, **setup):
    level = field(("boss", 20, 2, {"kind": "elephant"}), height=20, start=(x, 2), moves="true")
    run = play(level, "", "heavy", **setup)
    run.enemy().health -= hits
    return run


def gap(world):
    return world.roster.near[0].x - world.body.x


def trip(run, at=6.5):
    run.until(".", lambda world: is_in("charge")(world) and abs(gap(world)) < at, 500)
    return run.then("A .*7")


def pogo(run):
    """Rebound, steer over its back and slam, for as long as it is down."""
    run.then("J")
    while run.enemy().state in ("recover", "hurt"):
        world, boss = run.end, run.enemy()
        over = abs(gap(world)) < 2 and world.body.y > boss.rect().top and boss.stompable
        run.then("A" if over and world.steps % 2 else "RL"[gap(world) < 0])
    return run


def test_three_trips_knock_out_nine_tusks():
    run = fight(invincible=True, margin=True)
    for tusks in (6, 3, 0):
        assert pogo(trip(run)).enemy().health == tusks
    assert run.end.exit_open
    assert run.end.boss_hits == 9


@pytest.mark.parametrize("at", [4.6, 6.0, 7.2])
def test_the_first_trip_has_room_for_error_and_the_blows_are_safe(at):
    run = pogo(trip(fight(), at))
    assert (run.enemy().health, run.end.deaths) == (6, 0)


def test_it_never_tires_by_itself():
    run = fight(invincible=True).then(".*1000")
    assert {state for state, _ in run.states()} == {"rouse", "paw", "charge"}


def test_a_quake_does_not_trip_it_while_it_stands():
    run = fight(x=16).then("A .*9 " * 7)
    assert run.steps_of("quake")
    assert run.enemy().state == "paw"


@pytest.mark.parametrize("slam", ["", "A"])
def test_its_back_is_a_safe_bounce_that_does_it_no_harm_until_it_is_tripped(slam):
    run = fight(at=(20, 9)).then(f"{slam} .*60")
    assert run.steps_of("stomp")
    assert (run.enemy().health, run.end.boss_hits, run.end.deaths) == (9, 0, 0)


def test_a_player_who_does_not_steer_lands_only_one_blow():
    run = trip(fight(invincible=True)).then("J*14")
    run.until("R", lambda world: gap(world) < 1, 40).then("A . " * 70)
    assert run.enemy().health == 8


@pytest.mark.parametrize(("hits", "weapons"), [(0, set()), (3, {"tremor"}), (6, {"tremor", "rock"})])
def test_each_three_tusks_add_a_weapon_and_everything_warns_with_a_sound(hits, weapons):
    run = fight(hits, invincible=True).until(".", is_in("charge"), 300)
    assert {strike.name for strike in strikes_of(run)} == weapons
    assert all(strike.starts - strike.shown >= WARNING for strike in strikes_of(run))
    assert sum(map(is_in("paw"), run.worlds)) >= WARNING
    assert all(STATE_CUES["elephant", state].sound for state in ("paw", "rear", "trumpet"))
