"""Dying and coming back, and the assists and the margin that change how easily it happens."""

import pytest

from tests.playing import field, play


def test_the_player_freezes_reappears_and_regains_control():
    run = play(field(), "RJ*9 K R*41")
    assert [run.steps_of(name) for name in ("death", "appear", "respawn")] == [[10], [10 + 23], [10 + 40]]
    assert (run.at(32).x, run.at(32).y) == (run.at(9).x, run.at(9).y)
    assert (run.at(33).x, run.at(33).y, run.at(50).x, run.at(51).vx) == (6, 2, 6, 1.5)


def test_the_dead_touch_nothing():
    run = play(field(("gem", 6, 3), ("patroller", 21.6, 2)), "K .*40", at=(20, 2))
    assert (run.end.deaths, run.end.gems, run.then(".").end.gems) == (1, 0, 1)


def test_a_level_starts_with_no_grace_and_a_respawn_gives_sixty_steps():
    assert play(field(("trap", 6, 2)), ".*110").steps_of("death") == [1, 1 + 40 + 61]


@pytest.mark.parametrize("setup", [{}, {"invincible": True}])
def test_a_pit_kills_two_below_the_level_even_in_grace(setup):
    run = play(field(cells=[(".", 4, 0, 4, 2)]), ".*90", **setup)
    first, second = run.steps_of("death")
    assert run.at(first).y < -2 <= run.at(first - 1).y
    assert second == 2 * first + 40


def test_the_last_checkpoint_touched_is_the_respawn_point():
    level = field(("checkpoint", 10, 2), ("checkpoint", 15, 2))
    assert play(level, "R*70 K .*40").end.body.x == 15
    run = play(level, "R*70 L*80 K .*60")
    assert (run.end.body.x, run.end.body.y, len(run.steps_of("checkpoint"))) == (10, 2, 3)


def test_a_checkpoint_sunk_in_the_ground_gives_a_free_place():
    assert play(field(("checkpoint", 10, 1.8)), "R*30 K .*40").end.body.y == 2


def test_a_jump_held_through_a_death_is_not_a_press():
    assert play(field(), "K J*60").steps_of("jump") == []
    assert play(field(), "K .*40 J").steps_of("jump") == [42]


def test_enemies_move_through_a_death_and_do_not_see_the_dead():
    things = ("charger", 13, 2), ("cannon", 15, 2), ("flyer", 5, 8), ("boss", 20, 2)
    run = play(field(*things), "K .*39")
    assert run.enemy().x == pytest.approx(13 - 2.5 * 0.8)
    assert [run.states(index) for index in range(4)] == [[]] * 4


def test_what_was_taken_opened_broken_or_killed_stays_so():
    things = ("box", 8, 2), ("gem", 10, 3), ("key", 11, 3), ("key", 12, 3), ("door", 14, 2), ("cannon", 3, 2)
    run = play(field(*things), ".*80 R*50 K .*40 J*12 LJ*14 .*50", at=(8, 4))
    assert (run.end.gems, len(run.end.carried), run.enemy().state) == (1, 1, "dead")
    run.then("K .*40 R*70")
    assert (run.enemy().state, run.end.body.x > 16, run.end.gems, len(run.end.carried)) == (
        "dead",
        True,
        1,
        1,
    )


def test_balls_vanish_and_tiles_return_when_the_player_reappears():
    level = field(("cannon", 32, 2), cells=[("%", 19, 2, 3, 1)])
    run = play(level, ".*30 K .*22", at=(20.5, 3))
    assert (len(run.end.balls), len(run.end.fallen)) == (1, 3)
    assert (run.then(".").end.balls, run.end.fallen) == ((), frozenset())


def test_a_tile_does_not_return_round_a_walker_left_far_behind():
    level = field(("patroller", 103.8, 2), cells=[("%", 100, 2, 1, 1)], width=120)
    run = play(level, ".*5 L*15", at=(100.5, 3)).until(".", lambda w: w.roster.everyone()[0].x < 101.7)
    run.then("K .*60")
    assert abs(run.enemy().x - 100.5) < 1.3
    assert len(run.end.fallen) == 1


@pytest.mark.parametrize("kind", ["trap", "patroller", "charger", "cannon", "flyer", "boss"])
def test_the_invincible_walk_through_harm(kind):
    level = field((kind, 12, 2), cells=[("^", 16, 2, 1, 1)])
    assert play(level, "R*80", invincible=True).end.deaths == 0


@pytest.mark.parametrize(("character", "air_jumps"), [("balanced", 2), ("light", 2), ("heavy", 1)])
def test_the_extra_jump(character, air_jumps):
    run = play(field(), "J*3 . " * 5, character, extra_jump=True)
    assert len(run.steps_of("air_jump")) == air_jumps


@pytest.mark.parametrize(("character", "speed", "rise"), [("balanced", 9, 5.225), ("heavy", 7.5, 4.23)])
def test_the_margin_weakens_the_hero_but_not_a_spring(character, speed, rise):
    run = play(field(), "RJ*50", character, margin=True)
    assert (run.end.body.vx, run.top - 2) == (
        pytest.approx(speed * 0.92),
        pytest.approx(rise * 0.92, abs=0.02),
    )
    assert play(field(("spring", 6, 2)), ".*50", character, margin=True).top == pytest.approx(10.5, abs=0.05)


@pytest.mark.parametrize(
    ("level", "reach"),
    [
        (field(("trap", 20, 2)), 1.6),
        (field(("cannon", 20, 2)), 1.4),
        (field(cells=[("^", 19, 2, 1, 1)]), 0.45),
    ],
)
def test_the_margin_grows_hazards(level, reach):
    alive = [play(level, ".", at=(20 + reach + gap, 2), margin=True).end.alive for gap in (0.14, 0.16)]
    assert alive == [False, True]


def test_a_cleared_level_has_no_boxes_or_enemies_but_keeps_its_boss():
    run = play(field(("box", 8, 2), ("patroller", 12, 2), ("boss", 38, 2)), "R*50", cleared=True)
    assert run.end.body.x > 14
    assert [enemy.NAME for enemy in run.end.roster.everyone()] == ["brute"]
