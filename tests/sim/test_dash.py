"""Fox's dash, against the figures in docs/rules.md."""

import pytest

from tests.playing import field, play

DASH = "A .*11"  # the wind-up and the whole dash


def fox(inputs, *things, cells=(), **setup):
    return play(field(*things, cells=cells, width=70, moves=True), inputs, "light", **setup)


def test_she_goes_5_straight_ahead_in_a_fifth_of_a_second_after_two_steps_of_wind_up():
    run = fox(DASH, at=(6, 12))
    assert run.steps_of("dash") == [1]
    assert [(run.at(step).x, run.at(step).y) for step in (2, 3, 12)] == [(6, 12), (6.5, 12), (11, 12)]
    assert run.then("R").end.body.vx == 10.5


def test_she_can_turn_round_during_the_wind_up():
    assert fox("A . L .*9", at=(16, 12)).end.body.x == 11


def test_there_is_one_dash_in_the_air_until_she_lands():
    run = fox("A .*24 A .*50 A", at=(6, 18))
    assert run.steps_of("dash") == [1, 77]


def test_neither_a_second_jump_nor_a_wall_gives_it_back():
    run = fox("A .*12 RJ*5 R*5 RJ*5 .*5 A .*3", cells=[("#", 12, 2, 2, 18)], at=(6, 8))
    assert run.steps_of("wall_jump")
    assert run.steps_of("dash") == [1]


@pytest.mark.parametrize("thing", [("spring", 12, 2), ("box", 12, 2)])
def test_a_bounce_gives_it_back(thing):
    run = fox(DASH, thing, at=(6, 8)).until(".", lambda world: world.body.vy > 0).then(". A")
    assert len(run.steps_of("dash")) == 2


def test_a_press_shortly_before_landing_waits():
    [landing] = fox(f"{DASH} .*40", at=(6, 12)).steps_of("land")
    assert fox(f"{DASH} .*{landing - 18} A .*10", at=(6, 12)).steps_of("dash") == [1, landing + 1]


def test_a_dash_off_a_ledge_is_her_one_dash():
    run = fox(f"{DASH} .*8 A", cells=[("#", 0, 11, 8, 1)], at=(6, 12))
    assert run.steps_of("dash") == [1]


@pytest.mark.parametrize(("y", "passes"), [(7.3, False), (7.4, True), (8.9, True), (9.0, False)])
def test_she_slips_into_an_opening_that_she_misses_by_up_to_0_6(y, passes):
    run = fox(DASH, cells=[("#", 8, 2, 2, 18), (".", 8, 8, 2, 2)], at=(6, y))
    assert (run.end.body.x == 11) == passes
    assert bool(run.steps_of("bump")) != passes


def test_she_never_slips_down_through_a_plank():
    run = fox(DASH, ("door", 9, 9.5), cells=[("=", 4, 7, 8, 1)], at=(6, 8))
    assert run.end.body.y == 8


@pytest.mark.parametrize("press", range(15))
def test_a_jump_pressed_at_any_time_in_a_dash_or_just_after_keeps_the_speed(press):
    run = fox("RJA RJ*60" if not press else f"RA R*{press - 1} RJ*60".replace("R*0 ", ""))
    [jump] = run.steps_of("long_jump")
    assert run.steps_of("jump") == [jump]
    assert run.at(jump).vx == 25
    assert run.at(run.steps_of("land")[0]).x - run.at(jump).x > 14


def test_a_later_jump_is_an_ordinary_one():
    run = fox("RA R*16 RJ*5")
    assert run.steps_of("jump")
    assert run.end.body.vx == 10.5


def test_pulling_back_ends_a_long_jump():
    assert fox("RA R*8 RJ*5 LJ*20").end.body.vx < 0


def test_a_jump_pressed_in_the_air_comes_as_the_dash_ends():
    assert fox("A . J*15", at=(6, 12)).steps_of("air_jump") == [13]


def test_she_breaks_a_brittle_wall_with_all_that_is_joined_to_it_and_keeps_going():
    walls = [("B", 8, 2, 2, 9), ("B", 10, 10, 5, 1), ("B", 15, 11, 1, 1), ("B", 20, 2, 1, 9)]
    assert fox("R*40", cells=walls).end.body.x == pytest.approx(7.4)
    run = fox(DASH, cells=walls)
    assert run.end.body.x == 11
    assert len(run.end.fallen) == 23
    assert run.then("K .*45 R*90").end.body.x == pytest.approx(19.4)


def test_a_brittle_floor_holds_under_a_dash():
    assert not fox(DASH, cells=[("B", 4, 1, 9, 1)]).end.fallen


@pytest.mark.parametrize("enemy", ["patroller", "charger", "cannon"])
def test_she_beats_an_enemy_in_her_way(enemy):
    run = fox(DASH, (enemy, 10, 2))
    assert run.end.alive
    assert not run.enemy().alive


def test_beating_an_enemy_in_the_air_gives_the_dash_back():
    assert len(fox(f"{DASH} .*8 A", ("flyer", 9, 12.5), at=(6, 12)).steps_of("dash")) == 2


@pytest.mark.parametrize("thing", [("trap", 9, 2), ("boss", 11, 2)])
def test_thorns_and_bosses_still_kill(thing):
    assert fox(DASH, thing).end.deaths == 1


def test_a_dash_that_ends_just_short_of_an_enemy_still_beats_it():
    assert fox("RA R*30", ("cannon", 12.7, 2, {"facing": "right"})).end.deaths == 0
    assert fox("RA R*30", ("cannon", 13.2, 2, {"facing": "right"})).end.deaths == 1


POOL = [("#", 0, 2, 70, 4), ("~", 10, 2, 40, 4)]  # its surface and both banks are at 6


def swimmer(inputs, at, cells=()):
    return play(field(cells=[*POOL, *cells], width=70, start=(6, 6), moves=True), inputs, "light", at=at)


@pytest.mark.parametrize("at", [(9, 6), (12, 6.5)])
def test_she_skims_water_for_twice_as_far(at):
    run = swimmer("A .*21", at)
    assert (run.end.body.x, run.end.body.y) == (at[0] + 10, 6)
    assert not run.steps_of("splash")


def test_a_dash_lifts_her_out_of_the_water_and_comes_back_at_once():
    run = swimmer(".*60 A .*21", (12, 5))
    assert (run.end.body.x, run.end.body.y) == (22, 6)
    assert len(run.then(".*8 A").steps_of("dash")) == 2


@pytest.mark.parametrize("press", [3, 12, 20, 23])
def test_she_can_long_jump_from_the_water(press):
    run = swimmer(f"RA R*{press} RJ*30 RJA", (9, 6))
    assert run.at(run.steps_of("long_jump")[0]).vx == 25
    assert len(run.steps_of("dash")) == 2


def test_a_dash_well_above_the_water_is_an_ordinary_one():
    assert not swimmer("A .*11", (12, 7)).steps_of("skim")


def test_under_a_low_roof_she_dashes_through_the_water():
    run = swimmer(".*30 A .*11", (12, 4.9), [("#", 10, 7, 20, 1)])
    assert (run.end.body.x, run.steps_of("skim")) == (17, [])


def test_she_keeps_to_a_boat_that_is_just_above_the_water():
    boat = ("mover", 15, 6.5, {"path": [(16, 6.5)], "length": 9})
    level = field(boat, cells=POOL, width=70, start=(6, 6), moves=True)
    assert play(level, "A .*11", "light", at=(12, 6.5)).end.body.y == 6.5


def test_a_run_with_a_margin_has_a_shorter_dash():
    assert fox(DASH, at=(6, 12), margin=True).end.body.x == pytest.approx(6 + 5 * 0.92)


@pytest.mark.parametrize(
    ("inputs", "gap"),
    [
        ("R*27 RJ*36 RJA RJ*90", 14),
        ("R*27 RJ*38 R RJ*22 RJA RJ*90", 22),
        ("R*4 RA R*10 RJ*38 R RJ*22 RJA RJ*90", 29),
    ],
)
def test_she_clears_nearly_the_gaps_that_the_reference_gives(inputs, gap):
    def lands(width):
        run = fox(inputs, cells=[(".", 11, 0, width, 2)])
        return any(world.grounded and world.body.x > 12 for world in run.worlds if not world.deaths)

    assert lands(gap)
    assert not lands(gap + 2)
