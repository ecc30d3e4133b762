"""The sea serpent, on a sea whose surface is at y = 6. It lies at x = 20, and stands at 104, 188 and 272."""

import pytest

from game.sim.bosses.serpent import UPRIGHT
from game.view.feedback.cues import STATE_CUES
from tests.fights import is_in, strikes_of
from tests.playing import field, play

STANDS = (104, 188, 272)


def bay(*things, cells=()):
    things = (("boss", 20, 6, {"kind": "serpent"}), ("exit", 288, 6), *things)
    cells = [("~", 0, 2, 284, 4), ("#", 284, 2, 16, 4), *cells]
    return field(*things, cells=cells, width=300, height=30, start=(12, 6), moves="true", heroes="fox")


def swim(*things, cells=(), **setup):
    return play(bay(*things, cells=cells), "", "light", **setup)


def skim_to(run, x):
    """She leaps the serpent if it is in her way."""
    for _ in range(400):
        serpent = run.enemy()
        if run.end.body.x >= x:
            return run
        if serpent.state in UPRIGHT and 0 < serpent.x - run.end.body.x < 16:
            leap(run)
        run.then("RA*2 R*3")
    raise AssertionError("held up")


def leap(run):
    x = run.enemy().x
    run.until("R", lambda world: world.wet and world.body.x > x - 6.5).then("RJ*18 R RJ*5")
    return run.until("RJ", lambda world: world.body.x > x + 3)


def hit(run):
    """Leap over its head, and dash back at the pearl."""
    leap(run.until(".", is_in("rear")))
    return run.until(".", lambda world: world.body.y < 10).then("LA*2 L*10")


def test_it_sleeps_until_the_player_has_passed_it():
    run = swim().then(".*300")
    assert run.enemy().state == "idle"
    assert 25 <= run.until("R", is_in("rouse")).end.body.x < 25.5


def test_it_catches_a_player_who_stops_but_never_within_a_second_and_a_half():
    run = swim().until("R", is_in("rouse"))
    roused = run.end.steps
    assert 75 < run.then("R*40").until(".", lambda world: not world.alive).end.steps - roused < 150


def test_it_stays_in_view_of_one_who_skims_and_then_rears_up_ahead():
    run = skim_to(swim(), 75)
    assert run.end.alive
    assert run.end.body.x - run.enemy().x == pytest.approx(11, abs=1.5)
    assert skim_to(run, 80).until(".", is_in("rear")).enemy().x == STANDS[0]


def test_its_mask_throws_a_dash_back_unhurt():
    run = swim(at=(90, 6)).until("R", is_in("rise")).until(".", is_in("rear")).then("RA*2 R*22")
    assert run.end.alive
    assert run.enemy().health == 3
    assert min(world.body.vx for world in run.worlds) == -9


def test_three_dashes_at_the_pearl_win():
    run = swim(invincible=True)
    for health, stand in zip((2, 1, 0), STANDS, strict=True):
        assert hit(skim_to(run, stand - 26)).enemy().health == health
    assert (run.end.boss_hits, run.end.exit_open) == (3, True)


@pytest.mark.parametrize("moves", ["RA*2 R*3", "RA*9 RJ*20 R RJ*20"])
def test_its_tail_lets_nobody_past_a_stand_until_it_is_hit_there(moves):
    run = skim_to(swim(invincible=True), 108)
    for _ in range(10):
        run.then(moves)
    assert max(world.body.x for world in run.worlds) == run.enemy().tail == STANDS[0] + 10


@pytest.mark.parametrize(("x", "health"), [(110, 3), (120, 2), (210, 1), (286, 1)])
def test_each_stand_behind_the_place_where_a_run_begins_is_a_hit_but_the_last(x, health):
    run = swim(at=(x, 6)).then(".*5")
    assert (run.end.body.x, run.enemy().health) == (x, health)


@pytest.mark.parametrize(("flag", "health"), [(70, 3), (118, 2)])
def test_a_checkpoint_keeps_the_hits_made_before_it_and_the_chase_goes_on_from_there(flag, health):
    run = swim(("checkpoint", flag, 6), cells=[("#", flag - 1, 2, 2, 4)], invincible=True)
    skim_to(hit(skim_to(run, 78)), 125).then("K .*400")
    assert (run.end.deaths, run.enemy().state, run.enemy().health) == (1, "idle", health)
    run.until("R", lambda world: world.roster.near[0].state != "idle")
    assert run.end.body.x < flag + 6


def test_each_leg_adds_a_strike_and_each_strike_warns_and_sounds():
    run = swim(invincible=True)
    for stand, names in zip(STANDS, ({"brine"}, {"brine", "hump"}, {"brine", "hump", "bolt"}), strict=True):
        skim_to(run, stand - 22).then(".*200")
        assert {strike.name for strike in strikes_of(run)} == names
        hit(run)
    for strike in strikes_of(run):
        assert strike.starts - strike.shown >= 25
        assert ("serpent", f"{strike.name}.shown") in STATE_CUES


def test_it_strikes_only_open_water():
    run = skim_to(swim(cells=[("#", 194, 11, 60, 1)], invincible=True, at=(200, 6)), 225)
    assert run.enemy().state == "chase"
    assert not strikes_of(run)
