"""The catfish, in a pool from x = 8 to 60 whose surface is at y = 6."""

import pytest

from game.levels.checks import check
from game.levels.load import read_map
from game.sim.collision import is_free
from game.view.feedback.cues import STATE_CUES
from tests.fights import is_in, strikes_of
from tests.playing import field, play, tmx

BANKS = [("#", 0, 2, 8, 5), ("#", 60, 2, 4, 5), ("~", 8, 2, 52, 4)]
LANTERNS = [("hook", x, 10) for x in range(19, 52, 10)]


def harbour(*cells, **properties):
    things = (("boss", 19, 4, {"kind": "catfish"}), *LANTERNS)
    return field(*things, cells=[*BANKS, *cells], width=64, start=(8, 7), **{"moves": "true"} | properties)


def fight(hits=0, *cells, **setup):
    run = play(harbour(*cells), "", **setup)
    run.enemy().health -= hits
    return run


def chase(run):
    """Head for it, pressing at whatever is lit, and jumping from the ground or the water."""
    for _ in range(600):
        world, fish = run.end, run.enemy()
        if fish.state == "hauled":
            return run
        tap = world.steps % 2 == 0
        jump = (tap and (world.wet or world.grounded)) or (world.body.vy > 0 and not world.wet)
        run.then("RL"[fish.x < world.body.x] + "J" * jump + "A" * (tap and world.move.lit >= 0))
    raise AssertionError("never caught")


def stomp(run):
    while run.enemy().state in ("hauled", "recover"):
        world, gap = run.end, run.enemy().x - run.end.body.x
        jump = world.steps % 2 if world.wet or world.grounded else world.body.vy > 0
        run.then(("" if abs(gap) < 1 else "RL"[gap < 0]) + "J" * jump or ".")
    return run


def test_three_pulls_and_stomps_win_with_no_wait():
    run = fight(margin=True, invincible=True)
    for health in (2, 1, 0):
        assert stomp(chase(run)).enemy().health == health
    assert run.end.exit_open
    assert "leap" not in dict(run.states())  # each time, it was caught before it could attack


def test_it_never_tires_by_itself():
    run = fight(invincible=True).then(".*1500")
    assert {state for state, _ in run.states()} == {"swim", "coil", "leap", "dive"}


def test_its_whisker_is_out_of_reach_until_it_is_chased():
    run = fight(invincible=True).then("A . " * 70)
    assert run.steps_of("tongue")
    assert "hauled" not in dict(run.states())


def test_a_runner_cannot_gain_on_it():
    run = fight(0, ("=", 8, 6, 52, 1), invincible=True).then("R*140")
    assert run.enemy().x - run.end.body.x == pytest.approx(10.5, abs=0.3)
    assert run.end.body.x > 28


def test_a_pull_clears_its_strikes_and_makes_it_harmless():
    run = chase(fight(2, invincible=True))
    assert run.enemy(-2).strikes
    start = len(run.worlds) - 1
    run.until(".", is_in("recover"))
    assert not any(
        run.enemy(step).harmful or run.enemy(step).strikes for step in range(start, len(run.worlds))
    )


def test_landing_on_it_before_it_is_pulled_kills():
    run = play(harbour(("#", 8, 2, 8, 5), ("#", 22, 2, 38, 5)), ".*5 J*15 .*60", at=(19, 13))
    assert (run.end.deaths, run.enemy().health) == (1, 3)


def test_each_phase_adds_one_weapon():
    used = [strikes_of(fight(hits, invincible=True).until(".", is_in("coil"))) for hits in range(3)]
    names = [{strike.name for strike in strikes} for strikes in used]
    assert names == [{"surge"}, {"surge", "spout"}, {"surge", "spout", "caltrop"}]


@pytest.mark.parametrize(
    "cells",
    [[], [("#", 8, 10, 52, 1)], [("#", 24, 2, 2, 18)], [(".", 8, 2, 52, 4)]],
    ids=["open", "low roof", "short", "drained"],
)
def test_in_any_pool_it_keeps_out_of_walls_and_warns(cells):
    run = fight(2, *cells, invincible=True).then("R*30 .*400")
    assert "leap" in dict(run.states())
    for step, world in enumerate(run.worlds):
        fish = run.enemy(step)
        assert is_free(fish.rect(), world.solids_near(fish.x, fish.y))
        for strike in (strike for strike in fish.strikes if strike.is_live(step)):
            assert step - strike.shown >= 25
            assert is_free(strike.rect(step), world.solids_near(*strike.place(step)))


def test_a_leap_ends_on_its_mark_where_the_player_was():
    run = fight(invincible=True).then("R*30").until(".", is_in("leap"))
    [mark] = strikes_of(run, "landing")
    assert run.until(".", is_in("dive")).enemy().x == pytest.approx(mark.x)
    assert mark.x == pytest.approx(run.end.body.x, abs=0.5)


def test_every_cue_is_for_something_that_happens():
    run = stomp(chase(fight(2, invincible=True).then(".*300")))
    happened = {event.state for events in run.events for event in events}
    assert {state for name, state in STATE_CUES if name == "catfish"} <= happened


@pytest.mark.parametrize(("moves", "warned"), [("true", False), ("false", True)])
def test_a_maker_is_told_that_it_needs_the_tongue(moves, warned):
    picture = "................ " * 9 + "####~~~~~~~~~~~# " * 4 + "################"
    text = tmx(picture, ("start", 1, 5), ("exit", 2, 5), ("boss", 10, 3, {"kind": "catfish"}), moves=moves)
    messages = [fault.message for fault in check(read_map("a.tmx", lambda _: text.encode()))]
    assert ["moves = true" in message for message in messages] == [True] * warned
