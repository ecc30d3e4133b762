"""The first boss, fought by inputs alone."""

from itertools import pairwise

import pytest

from game.replays.input_text import parse, write
from tests.playing import BRUTE_START, BRUTE_WIN, field, play, reference_room

ARENA = reference_room("arena")
WIN = play(ARENA, BRUTE_WIN, at=BRUTE_START)
HITS = WIN.steps_of("boss_hit")


def fight_until(step):
    return play(ARENA, write(parse(BRUTE_WIN)[:step]), at=BRUTE_START)


def lengths(run, state):
    return [end - start for (name, start), (_, end) in pairwise(run.states()) if name == state]


def test_three_stomps_win_and_open_the_exit():
    assert [(WIN.enemy(hit).health, WIN.at(hit).vy) for hit in HITS] == [(2, 22), (1, 22), (0, 22)]
    assert [WIN.enemy(hit).state for hit in HITS] == ["hurt", "hurt", "dead"]
    assert (WIN.end.complete, WIN.end.deaths) == (True, 0)


def test_the_exit_waits_for_a_living_boss():
    run = play(field(("boss", 38, 2), ("exit", 8, 2)), "R*20")
    assert (len(run.steps_of("exit_shut")), run.end.complete) == (1, False)


def test_each_hit_shortens_the_warning():
    assert (lengths(WIN, "telegraph"), lengths(WIN, "hurt")) == ([45, 34, 26], [40, 40])


@pytest.mark.parametrize(("hits", "rest"), [(0, 90), (1, 68), (2, 51)])
def test_each_hit_shortens_the_rest(hits, rest):
    run = play(ARENA, write(parse(BRUTE_WIN)[: [0, *HITS][hits]]), at=BRUTE_START, invincible=True)
    assert lengths(run.then(".*260"), "recover")[hits] == rest


def test_it_shuttles_between_walls_without_aiming():
    run = play(field(("boss", 20, 2, {"facing": "right"}), cells=[("#", 8, 2, 2, 3)]), ".*400", at=(8.5, 5))
    stops = [run.enemy(step).x for state, step in run.states() if state == "recover"]
    assert stops == pytest.approx([40 - 1.05, 10 + 1.05])
    assert run.enemy(51).x - run.enemy(50).x == pytest.approx(13 * 0.02)


def test_it_stops_at_the_end_of_a_ledge():
    run = play(field(("boss", 20, 2), cells=[(".", 10, 0, 2, 2)]), ".*100")
    assert (run.enemy().state, run.enemy().x) == ("recover", pytest.approx(13.05))


@pytest.mark.parametrize(
    ("at", "wakes"), [((9.41, 2), True), ((9.39, 2), False), ((30, 8.81), True), ((30, 8.84), False)]
)
def test_it_wakes_when_the_player_enters_its_box(at, wakes):
    assert bool(play(field(("boss", 30, 2)), ".", at=at).states()) == wakes


def test_landing_on_it_kills_until_it_rests():
    level = field(("boss", 20, 2))
    assert not play(level, ".*20", at=(20, 5)).end.alive
    run = play(level, ".*80", at=(15, 2))
    assert [run.enemy(step).state for step in run.steps_of("death")] == ["charge"]


def test_it_is_harmless_from_the_side_while_it_rests():
    run = play(field(("boss", 10, 2)), ".*80 L*60", at=(12, 2))
    assert (run.end.body.x < 2.4, run.enemy().state, run.end.deaths) == (True, "recover", 0)


@pytest.mark.parametrize(("hit", "state"), [(0, "hurt"), (2, "dead")])
def test_the_player_falls_through_it_when_hurt_or_dead(hit, state):
    run = fight_until(HITS[hit]).until(".", lambda world: world.grounded)
    assert abs(run.end.body.x - run.enemy().x) < 1.45
    assert (run.enemy().state, run.end.body.y, run.end.deaths) == (state, 2, 0)


def test_dying_sends_it_back_to_its_post_with_full_health():
    run = fight_until(HITS[1]).then("K .*22")
    assert run.enemy().health == 1
    boss = run.then(".").enemy()
    assert (boss.x, boss.facing, boss.state, boss.health) == (58, -1, "idle", 3)
    assert run.then(".*30").steps_of("boss_hit") == HITS[:2]


def test_a_dead_boss_stays_dead():
    run = fight_until(HITS[2]).then("K .*50")
    assert (run.enemy().state, run.enemy().x, run.end.bosses_left) == ("dead", run.enemy(HITS[2]).x, 0)
