"""The Water Lord, in a hall 44 wide whose floor is at y = 2."""

import pytest

from game.sim.bosses.water_lord import TURNS
from game.view.feedback.cues import STATE_CUES
from tests.fights import is_in, strikes_of
from tests.playing import field, play

TOAD, FOX, BEAR = "balanced", "light", "heavy"
each_turn = pytest.mark.parametrize("hits", range(len(TURNS)))


def fight(hits=0, *things, height=18, **setup):
    boss = ("boss", 22, 2, {"kind": "water_lord", "heals": "false"})
    run = play(field(boss, *things, width=44, height=height, start=(12, 2), moves="true"), "", **setup)
    run.enemy().health -= hits
    return run


def risen(hits, **setup):
    return fight(hits, **setup).until(".", lambda world: world.roster.near[0].harmful)


def keys(world, lord):
    """What a player who knows each friend's answer would hold."""
    body, tap = world.body, world.steps % 2 == 0
    gap = abs(lord.x - body.x)
    towards = "RL"[lord.x < body.x]
    rising = body.vy > 0 and not world.grounded
    if not (lord.harmful or lord.stompable):
        return "."
    if world.character == TOAD:
        if lord.stompable:
            return towards * (gap > 1.2)
        return towards + "J" * (rising or tap) + "A" * (tap and world.move.lit >= 0)
    if world.character == FOX:
        return (
            towards * (gap > 4) + "J" * (gap < 13 and (rising or tap)) + "A" * (gap < 6 and body.y > lord.y)
        )
    if world.move.phase in ("hang", "slam", "crouch"):
        return towards + "J" * (world.move.phase != "hang")
    over = gap < 1.5 and body.y > lord.rect().top
    return towards + "A" * (over or (world.grounded and gap < 6))


def strike_once(run):
    health = run.enemy().health
    for _ in range(500):
        if run.enemy().health < health:
            return run
        run.then(keys(run.end, run.enemy()) or ".")
    raise AssertionError("never hit")


@pytest.mark.parametrize("height", [11, 18])
def test_each_friend_hits_twice_and_then_all_three_once(height):
    run = fight(height=height, margin=True, invincible=True)
    hitters = [strike_once(run).end.character for _ in range(9)]
    assert hitters == [TOAD, TOAD, FOX, FOX, BEAR, BEAR, TOAD, FOX, BEAR]
    assert run.end.exit_open
    assert run.end.boss_hits == 9


@each_turn
def test_he_cannot_be_hit_without_the_action_button(hits):
    run = risen(hits, invincible=True)
    for _ in range(400):
        run.then(keys(run.end, run.enemy()).replace("A", "") or ".")
    assert run.end.boss_hits == 0


@each_turn
def test_a_player_who_stands_still_is_killed_but_has_time_to_look(hits):
    run = fight(hits).until(".", lambda world: not world.alive, 600)
    assert run.end.steps > 75


def test_a_dash_into_his_wave_kills():
    run = risen(3).until(".", is_in("charge"))
    run.enemy().strikes = ()
    run.until(".", lambda world: abs(world.roster.near[0].x - world.body.x) < 6).then("A*15")
    assert (run.end.deaths, run.end.boss_hits) == (1, 0)


def test_bear_is_too_short_without_a_rebound():
    run = risen(4, invincible=True).until(".", lambda world: abs(world.roster.near[0].x - world.body.x) < 1)
    assert run.then("J*16 A*40").end.boss_hits == 0


def test_a_pearl_that_is_not_followed_up_earns_nothing():
    run = risen(0, invincible=True)
    while not run.enemy().stompable:
        run.then(keys(run.end, run.enemy()))
    run.until("L", is_in("whirl"), 100)
    assert run.enemy().health == 9


@pytest.mark.parametrize(("hits", "hero"), [(1, TOAD), (3, FOX), (5, BEAR), (8, BEAR)])
def test_after_a_death_he_calls_the_friend_whose_turn_it_was(hits, hero):
    run = fight(invincible=True)
    for _ in range(hits):
        strike_once(run)
    run.then(".*5").end.die([])
    run.until(".", is_in("idle")).until(".", is_in("rouse"))
    assert (run.enemy().hits, run.end.character) == (hits, hero)


def test_he_calls_his_friend_back_from_a_shrine():
    run = fight(2, ("shrine", 9, 2, {"hero": "bear"}), invincible=True).until(".", is_in("coil"))
    run.until("L", lambda world: world.character == BEAR)
    assert run.then(".*2").end.character == FOX


@each_turn
def test_every_strike_warns_has_a_sound_and_stays_in_the_hall(hits):
    run = risen(hits, invincible=True).then("R*100 L*100")
    strikes, (left, floor, right, ceiling) = strikes_of(run), run.enemy().lair
    assert {strike.name for strike in strikes} == {weapon.name for weapon in TURNS[hits].weapons}
    for strike in strikes:
        assert strike.starts - strike.shown >= 25
        assert ("water_lord", f"{strike.name}.ends") in STATE_CUES
        for area in (strike.rect(strike.starts), strike.rect(strike.ends)):
            assert left - 0.01 <= area.left < area.right <= right + 0.01
            assert floor - 0.01 <= area.bottom < area.top <= ceiling + 0.01
