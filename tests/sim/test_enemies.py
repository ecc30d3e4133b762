"""Every enemy's states and timings, and the stomp."""

from math import sin

import pytest

from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from tests.playing import field, play
from tests.work import Work

RIGHT = {"facing": "right"}


def watch(level, steps, at=(2, 2)):
    return play(level, f".*{steps}", at=at, invincible=True)


def test_a_patroller_drops_to_the_floor_and_walks_the_way_it_faces():
    run = watch(field(("patroller", 20, 15), ("patroller", 20, 2, RIGHT)), 50)
    assert run.enemy(0).y == 2
    assert (run.enemy(50, 0).x, run.enemy(50, 1).x) == pytest.approx((17, 23))


@pytest.mark.parametrize("wall", [[("#", 10, 2, 2, 18)], [("#", 10, 2, 2, 18), ("#", 9, 11, 1, 1)]])
def test_a_walker_placed_against_a_wall_drops_all_the_way(wall):
    assert watch(field(("patroller", 12.5, 15), cells=wall), 1).enemy().y == 2


@pytest.mark.parametrize(
    ("things", "cells", "feet"),
    [
        ([], [("=", 20, 8, 1, 1)], 9),
        ([], [("%", 19, 8, 1, 1)], 9),
        ([], [("#", 21, 8, 1, 1)], 2),
        ([], [("#", 19, 14, 2, 1)], 15),
        ([], [("#", 20, 2, 1, 18), ("#", 19, 8, 1, 1)], 14.5),
        ([("box", 21, 2)], [], 3.375),
        ([("box", 21.5, 2)], [], 2),
        ([("box", 20, 2)], [("=", 20, 8, 1, 1)], 9),
        ([("door", 20, 2), ("door", 20, 16)], [], 5),
        ([], [(".", 18, 0, 4, 2)], 14.5),
    ],
)
def test_a_walker_starts_on_the_highest_open_top_below_its_waist(things, cells, feet):
    assert watch(field(("patroller", 20, 14.5), *things, cells=cells), 1).enemy(0).y == feet


@pytest.mark.parametrize("in_a_comb", [False, True])
def test_more_walkers_cost_no_more_in_a_tall_level_than_in_a_low_one(in_a_comb):
    def work(walkers, height):
        comb = [("#", 10, 0, 1, height), *[("#", 9, y, 1, 1) for y in range(0, height, 2)]]
        things = [("patroller", 10.3 + n / 100, height - 3) for n in range(walkers)]
        stage = Stage(field(*things, cells=comb * in_a_comb, width=14, height=height), Setup())
        with Work() as done:
            World(stage)
        return done.calls

    assert work(41, 1000) - work(1, 1000) <= 1.1 * (work(41, 20) - work(1, 20))


@pytest.mark.parametrize(
    ("things", "cells", "face"),
    [
        ([], [], 0),
        ([], [("#", 3, 2, 1, 1)], 4),
        ([], [("#", 3, 3, 1, 1)], 4),
        ([("box", 3, 2)], [], 3.6875),
        ([("door", 3, 2)], [], 3.5),
    ],
)
def test_a_walker_turns_near_any_wall(things, cells, face):
    run = watch(field(("patroller", 8, 2), *things, cells=cells, start=(30, 2)), 150, (30, 2))
    assert 0.08 - 1e-6 <= min(run.enemy(step).x for step in range(150)) - 0.8 - face <= 0.14 + 1e-6


@pytest.mark.parametrize("tile", "#=%")
def test_a_walker_turns_short_of_a_ledge(tile):
    run = watch(field(("patroller", 13, 9), cells=[(tile, 10, 5, 6, 1)]), 200)
    xs = [run.enemy(step).x for step in range(200)]
    assert (min(xs), max(xs), run.enemy().y) == (
        pytest.approx(10.97, abs=0.031),
        pytest.approx(15.03, abs=0.031),
        6,
    )


def test_a_cornered_walker_turns_ten_times_a_second():
    run = watch(field(("patroller", 10.5, 9), cells=[("#", 10, 5, 1, 1)]), 50)
    assert sum(run.enemy(step).facing != run.enemy(step + 1).facing for step in range(50)) == 10


@pytest.mark.parametrize("kind", ["patroller", "charger", "cannon", "flyer", "boss"])
def test_walking_into_an_enemy_kills(kind):
    run = play(field((kind, 11, 2)), "R*60")
    assert (run.end.deaths, run.enemy().alive) == (1, True)


@pytest.mark.parametrize("character", ["balanced", "light", "heavy"])
def test_a_stomp_works_at_every_fall_speed(character):
    level = field(("cannon", 20, 2), height=30)
    for tenths in range(1, 130):
        run = play(level, "", character, at=(20, 3.7 + tenths / 10))
        body = run.until(".", lambda w: w.body.vy > 0 or w.deaths).end.body
        assert (body.y, body.vy, run.enemy().state) == (pytest.approx(3.7), 20, "dead")


@pytest.mark.parametrize(("kind", "top"), [("patroller", 1.7), ("cannon", 1.7), ("flyer", 1.08 + 0.016)])
def test_a_stomp_allows_feet_a_little_below_the_top(kind, top):
    runs = [play(field((kind, 20, 2)), ".", at=(21, 2 + top - depth)) for depth in (0.34, 0.36)]
    assert [(run.enemy().alive, run.end.alive) for run in runs] == [(False, True), (True, False)]


def test_a_rising_touch_is_not_a_stomp():
    run = play(field(("cannon", 20, 2)), "J*2 .*3 L", at=(21.41, 2))
    assert 3.7 - 0.35 < run.at(5).y < run.at(6).y
    assert (run.steps_of("death"), run.enemy().alive) == ([6], True)
    assert not play(field(("flyer", 6, 5)), "J*8").end.alive


def test_a_bounce_keeps_vx_refills_the_air_jump_and_cannot_be_cut():
    run = play(field(("cannon", 20, 2, RIGHT)), "RJ", at=(16.5, 5)).until("R", lambda w: w.body.vy == 20)
    assert run.end.body.vx == 9
    assert run.then("R").end.body.vy == 20 - 1.375
    assert len(run.then("RJ").steps_of("air_jump")) == 2


def test_a_bounce_ends_coyote_time():
    run = play(field(("spring", 6, 2)), ". J", "heavy")
    assert (run.steps_of("spring"), run.steps_of("jump")) == ([1], [])


def test_a_dead_enemy_is_harmless_and_still():
    run = play(field(("patroller", 20, 2)), ".*80", at=(20, 3.8))
    [killed] = run.steps_of("enemy_killed")
    assert (run.end.deaths, run.end.body.y, run.enemy().x) == (0, 2, run.enemy(killed).x)


@pytest.mark.parametrize(
    ("kind", "ahead", "up", "stride"), [("charger", 9, 3.5, 0.05), ("cannon", 14, 2.5, 0)]
)
def test_sight_is_a_box_ahead_that_terrain_does_not_block(kind, ahead, up, stride):
    level = field((kind, 30, 10), cells=[("#", 27, 9, 6, 1), ("#", 27, 10, 1, 2)])
    eye_x, eye_y = 30 - stride, 10.85 + 0.0275  # the player falls that much in the step
    for depth in (0.01, -0.01):
        far, high, low = eye_x - ahead - 0.6 + depth, eye_y + up - depth, eye_y - up - 1.7 + depth
        for at in ((far, 10), (24, high), (24, low), (eye_x - depth, 12.5)):
            assert bool(watch(level, 1, at).states()) == (depth > 0)


def test_a_charger_warns_charges_is_stunned_and_walks_again():
    run = watch(field(("charger", 20, 2), cells=[("#", 10, 2, 5, 2)]), 127, (12, 4))
    # From 19.95 it has 4.15 to go at 0.22 a step, and finds the wall in the step after.
    assert run.states() == [("telegraph", 1), ("charge", 26), ("stunned", 46), ("walk", 126)]
    assert [run.enemy(step).x for step in (26, 27, 46, 126)] == pytest.approx([19.95, 19.73, 15.8, 15.8])


def test_a_charger_turns_at_a_ledge_and_is_not_stunned():
    run = watch(field(("charger", 20, 2), cells=[(".", 14, 0, 1, 2)]), 60, (12, 2))
    assert [state for state, _ in run.states()] == ["telegraph", "charge", "walk"]
    assert run.enemy().facing == 1


def test_a_charger_can_be_stomped_only_while_stunned():
    level = field(("charger", 20, 2), cells=[("#", 10, 2, 5, 2)])
    assert play(level, ".*50 R*12 .*30", at=(14, 4)).enemy().state == "dead"
    assert not play(field(("charger", 20, 2)), ".", at=(20.5, 3.7)).end.alive
    assert not play(field(("charger", 20, 2)), ".*10", at=(19.5, 4.5)).end.alive
    charging = play(field(("charger", 20, 2)), ".*12 J*22 .*12", at=(16, 2))
    [death] = charging.steps_of("death")
    assert (charging.enemy(death).state, charging.at(death).y > 3) == ("charge", True)


def test_a_stunned_charger_still_kills_from_the_side():
    run = play(field(("charger", 20, 2), cells=[("#", 10, 2, 5, 2)]), ".*45 RJ*20 R*15 .*8 L*38", at=(14, 4))
    [death] = run.steps_of("death")
    assert (run.enemy(death).state, run.at(death).y) == ("stunned", 2)


def test_a_cannon_fires_every_1_8_seconds_from_its_muzzle():
    run = watch(field(("cannon", 20, 2)), 200, (10, 2))
    assert run.steps_of("shot") == [16, 106, 196]
    assert [run.worlds[step].balls[0][:2] for step in (16, 66)] == [(19, 3), pytest.approx((10, 3))]
    assert run.enemy().x == 20


def test_a_cannon_fires_though_the_player_has_gone():
    assert play(field(("cannon", 20, 2)), "L*110", at=(5.5, 2)).steps_of("shot") == [16]


def test_a_ball_kills():
    # 8.1 from the muzzle to touching, at 0.18 a step.
    assert play(field(("cannon", 20, 2)), ".*70", at=(10.05, 2)).steps_of("death") == [16 + 45]


@pytest.mark.parametrize(
    ("things", "cells", "flight"),
    [
        ([], [], 201),
        ([], [("=", 50, 2, 1, 2)], 201),
        ([], [("#", 50, 2, 1, 2)], 43),
        ([("door", 50.5, 2)], [], 43),
        ([("box", 50.3125, 2)], [], 43),
    ],
)
def test_a_ball_ends_on_a_solid_or_after_four_seconds(things, cells, flight):
    run = watch(field(("cannon", 60, 2), *things, cells=cells, width=70), 220, (47, 2))
    assert run.steps_of("ball_burst")[0] == 16 + flight


def test_a_flyer_patrols_in_a_wave_through_terrain():
    run = watch(field(("flyer", 20, 12), cells=[("#", 22, 10, 1, 5)]), 300)
    xs = [run.enemy(step).x for step in range(300)]
    assert (xs[10], max(xs), min(xs)) == (
        pytest.approx(20.7),
        pytest.approx(24, abs=0.07),
        pytest.approx(16, abs=0.07),
    )
    assert all(
        run.enemy(step).y == pytest.approx(12 + 0.4 * sin(0.04 * step), abs=1e-3) for step in range(300)
    )


def test_a_flyer_dives_to_where_the_head_was_and_returns():
    run = play(field(("flyer", 20, 10)), "L*140", at=(20, 2))
    # Its bottom, 0.32 below it, goes to 3.4: down 6.296 at 0.24 a step, and up 6.28 at 0.1.
    assert run.states() == [("telegraph", 1), ("dive", 14), ("return", 41), ("patrol", 104)]
    assert [run.enemy(step).y for step in (14, 41, 104)] == pytest.approx([10.016, 3.72, 10], abs=1e-3)
    assert run.enemy(104).x == pytest.approx(20.07)


@pytest.mark.parametrize(("y", "x", "seen"), [(10.29, 20, 1), (10.32, 20, 0), (9, 20.66, 1), (9, 20.68, 0)])
def test_a_flyer_sees_along_a_ray_seven_long(y, x, seen):
    assert len(watch(field(("flyer", 20, y)), 1, (x, 2)).states()) == seen


@pytest.mark.parametrize("x", [2, 15.9, 16.1])
def test_an_enemy_sleeps_beyond_48_on_either_axis(x):
    things = [
        ("patroller", x + 47.9, 2),
        ("patroller", x + 48.1, 2),
        ("flyer", 30, 49.5),
        ("flyer", 30, 50.1),
    ]
    run = watch(field(*things, width=200, height=60), 5, (x, 2))
    assert [run.enemy(5, n).x != run.enemy(0, n).x for n in range(4)] == [True, False, True, False]


def test_a_sleeper_wakes_as_the_player_comes_and_sleeps_again_where_it_is():
    run = play(field(("patroller", 100, 2, RIGHT), width=200), "R*300 L*300")
    for step in range(1, 601):
        moved = run.enemy(step).x != run.enemy(step - 1).x
        assert moved == (run.enemy(step - 1).x - run.at(step).x <= 48)
    assert run.enemy().x > 100
