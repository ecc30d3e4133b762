"""What the Rooster, the Hound and the Thunder Lord have in common, in arenas of many shapes."""

from itertools import pairwise

import pytest

from game.sim.collision import is_free
from game.view.feedback.cues import STATE_CUES
from tests.fights import duel, is_in, strikes_of
from tests.playing import field, play

each_boss = pytest.mark.parametrize("kind", ["rooster", "hound", "thunder_lord"])
each_character = pytest.mark.parametrize("character", ["balanced", "light", "heavy"])

# The boss stands at x = 20 and the player at 17.
ARENAS = {
    "open field": [],
    "low tunnel": [("#", 0, 5, 40, 1)],
    "closet": [("#", 15, 2, 1, 18), ("#", 22, 2, 1, 18)],
    "island": [(".", 0, 0, 16, 2), (".", 23, 0, 17, 2)],
    "cluttered": [("#", 24, 6, 2, 1), ("=", 12, 4, 9, 1), ("#", 9, 2, 1, 1), ("#", 30, 4, 1, 9)],
}


@each_boss
@pytest.mark.parametrize("arena", ARENAS)
def test_in_any_arena_it_keeps_out_of_walls_warns_and_opens_up(kind, arena):
    run = play(
        field(("boss", 20, 2, {"kind": kind}), cells=ARENAS[arena], start=(17, 2)), "", invincible=True
    )
    run.enemy().health = 1
    run.until(".", is_in("recover"), limit=700)
    for step, world in enumerate(run.worlds):
        boss = run.enemy(step)
        assert is_free(boss.rect(), world.solids_near(boss.x, boss.y))
        for strike in (strike for strike in boss.strikes if strike.is_live(step)):
            assert step - strike.shown >= 25
            assert is_free(strike.rect(step), world.solids_near(*strike.place(step)))
    assert run.enemy().y == 2


@each_boss
@each_character
def test_three_stomps_win(kind, character):
    run = duel(kind, character=character, margin=True, invincible=True)
    for health in (2, 1, 0):
        run.until(".", is_in("recover"), limit=700)
        while run.enemy().state == "recover":
            body, boss = run.end.body, run.enemy()
            way = "" if abs(boss.x - body.x) < 1 else "R" if boss.x > body.x else "L"
            rising = run.end.grounded != run.end.motor.jump_held and body.vy >= 0
            run.then(way + "J" * rising or ".")
        assert (run.enemy().health, run.enemy().strikes) == (health, ())
    assert run.end.exit_open


@each_boss
def test_each_phase_adds_one_thing(kind):
    used = [
        strikes_of(duel(kind, hits, invincible=True).until(".", is_in("recover"), 700)) for hits in range(3)
    ]
    names = [{strike.name for strike in strikes} for strikes in used]
    assert names[0] < names[1] <= names[2]
    assert len(used[0]) < len(used[1]) < len(used[2])


@each_boss
def test_a_death_clears_its_strikes(kind):
    run = duel(kind, hits=2, invincible=True).until(".", lambda world: world.roster.near[0].strikes)
    run.then("K .*22")
    assert run.enemy().strikes
    run.then(".")
    assert (run.enemy().strikes, run.enemy().health, run.enemy().x, run.enemy().y) == ((), 3, 20, 2)


@each_boss
def test_it_never_begins_an_attack_from_off_screen(kind):
    run = duel(kind, invincible=True).until("L", lambda world: world.roster.near[0].state == "stalk")
    run.until("L", lambda world: world.roster.near[0].state != "stalk")
    assert run.enemy().state != "idle"
    assert run.enemy().x - run.end.body.x <= 11


@each_boss
def test_hiding_outside_the_lair_earns_no_opening(kind):
    level = field(("boss", 20, 2, {"kind": kind}), cells=[("#", 0, 2, 10, 1)], start=(11, 2))
    run = play(level, ".*37 LJ*10 L*25 .*600")
    states = [state for state, _ in run.states()]
    assert "recover" not in states
    assert (states.count("rouse"), states[-1], run.enemy().x, run.end.deaths) == (2, "idle", 20, 0)


@each_boss
def test_getting_up_is_harmless_for_long_enough_to_walk_out(kind):
    run = duel(kind, invincible=True).until(".", is_in("recover")).then(".*140")
    lengths = [(state, end - start) for (state, start), (_, end) in pairwise(run.states())]
    assert lengths[-2:] == [("recover", 95), ("rouse", 35)]
    assert not any(run.enemy(step).harmful for step in range(-141, -12))


@each_boss
def test_every_cue_is_for_something_that_happens(kind):
    run = duel(kind, hits=2, invincible=True).until(".", is_in("recover"), 700).then(".*95")
    happened = {event.state for events in run.events for event in events} | {"dead"}
    assert {state for name, state in STATE_CUES if name == kind} <= happened


@pytest.mark.parametrize(("heals", "health", "hits"), [("true", 3, 0), ("false", 2, 1)])
def test_a_boss_keeps_its_wounds_through_a_death_only_if_it_does_not_heal(heals, health, hits):
    run = play(field(("boss", 30, 2, {"kind": "rooster", "heals": heals})), ".")
    run.end.roster.near[0].health, run.end.boss_hits = 2, 1
    run.then("K .*40")
    assert (run.enemy().health, run.enemy().state, run.end.boss_hits) == (health, "idle", hits)
