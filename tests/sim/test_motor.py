"""Running and jumping, to the step, for every character."""

from math import sqrt
from types import SimpleNamespace

import pytest

from tests.playing import field, play

NAMES = ("balanced", "light", "heavy")
# From the table in docs/rules.md. The last four are in steps, rounded up.
SETTINGS = {
    "speed": (9, 10.5, 7.5),
    "to_full": (0.12, 0.08, 0.20),
    "to_stop": (0.08, 0.06, 0.15),
    "air_control": (0.7, 0.9, 0.5),
    "height": (5.5, 6.5, 4.5),
    "to_apex": (0.40, 0.42, 0.33),
    "fall_factor": (1.6, 1.4, 2.0),
    "cut": (0.4, 0.35, 0.5),
    "top_fall": (32, 30, 36),
    "air_jumps": (1, 1, 0),
    "air_scale": (0.85, 1.0, 0),
    "slide": (4, 8, 2.5),
    "wall_scale": (0.9, 0.8, 1.0),
    "push": (10, 8, 12),
    "lock": (8, 6, 10),
    "coyote": (5, 6, 4),
    "buffer": (5, 6, 5),
    "wall_coyote": (5, 4, 6),
}
OPEN = field(width=60, height=60)
WALL = field(cells=[("#", 20, 2, 2, 58)], height=60)
LEDGE = field(cells=[("#", 0, 2, 10, 38)], height=60, start=(8, 40))


@pytest.fixture(params=NAMES)
def hero(request):
    hero = SimpleNamespace(**{name: row[NAMES.index(request.param)] for name, row in SETTINGS.items()})
    gravity = 2 * hero.height / hero.to_apex**2
    hero.pull = gravity * 0.02
    hero.launch = lambda scale=1: sqrt(2 * gravity * hero.height * scale)
    hero.play = lambda level, inputs, **setup: play(level, inputs, request.param, **setup)
    return hero


def jumps(run):
    return [event.name for events in run.events for event in events if event.name.endswith("jump")]


def test_speeding_up_turning_and_braking(hero):
    gain, loss = hero.speed / hero.to_full * 0.02, hero.speed / hero.to_stop * 0.02
    for at, control in (((6, 2), 1), ((6, 55), hero.air_control)):
        run = hero.play(OPEN, "R*25 L R*2 .", at=at)
        expected = [gain * control, hero.speed, hero.speed - gain * control, hero.speed - loss * control]
        assert [run.at(step).vx for step in (1, 25, 26, 29)] == pytest.approx(expected)


def test_half_tilt_walks_and_facing_follows_the_move(hero):
    run = hero.play(OPEN, "r*20 l*20 .*5")
    assert (run.at(20).vx, run.at(40).vx) == (hero.speed / 2, -hero.speed / 2)
    assert [run.worlds[step].motor.facing for step in (20, 21, 45)] == [1, -1, -1]


def test_take_off_has_paid_gravity_and_holding_is_one_press(hero):
    run = hero.play(OPEN, "J*100")
    assert run.at(1).vy == pytest.approx(hero.launch() - hero.pull)
    assert jumps(run) == ["jump"]


def test_release_cuts_a_jump_once(hero):
    run = hero.play(OPEN, "J .*2")
    cut = (hero.launch() - hero.pull) * hero.cut
    assert (run.at(2).vy, run.at(3).vy) == pytest.approx((cut - hero.pull, cut - 2 * hero.pull))


def test_falling_is_heavier_and_capped(hero):
    run = hero.play(OPEN, ".*30", at=(6, 55))
    expected = [-hero.pull, -hero.pull * (1 + hero.fall_factor), -hero.top_fall]
    assert [run.at(step).vy for step in (1, 2, 30)] == pytest.approx(expected)


def test_air_jumps_run_out_and_the_ground_refills_them(hero):
    run = hero.play(OPEN, "J*5 . J*5 . J .*90 " * 2)
    assert jumps(run) == (["jump"] + ["air_jump"] * hero.air_jumps) * 2
    if hero.air_jumps:
        assert run.at(7).vy == pytest.approx(hero.launch(hero.air_scale) - hero.pull)


def test_coyote_time_to_the_step(hero):
    # The step that leaves the ledge began on it, and so is the last to refill the window.
    def jump_after(wait):
        return jumps(hero.play(LEDGE, "").until("R", lambda w: not w.grounded).then(f"R*{wait} RJ R RJ R RJ"))

    assert jump_after(hero.coyote - 1) == ["jump"] + ["air_jump"] * hero.air_jumps
    assert jump_after(hero.coyote) == ["air_jump"] * hero.air_jumps


def test_the_jump_buffer_to_the_step(hero):
    spent = "J .*2"
    [landing] = hero.play(OPEN, f"{spent} .*80", at=(6, 20)).steps_of("land")
    first_chance = landing + 1

    def jump_steps(press):
        return hero.play(OPEN, f"{spent} .*{press - 4} J*20", at=(6, 20)).steps_of("jump")

    assert jump_steps(first_chance - hero.buffer + 1) == [first_chance]
    assert jump_steps(first_chance - hero.buffer) == []


def test_a_toe_on_a_ledge_is_enough_to_jump(hero):
    assert jumps(hero.play(LEDGE, ".*20 J", at=(10.59, 40))) == ["jump"]
    assert not hero.play(LEDGE, ".", at=(10.6, 40)).end.grounded


def test_a_wall_slows_a_fall_only_when_pushed(hero):
    for inputs, x, speed in (("R", 19.4, hero.slide), ("l", 22.6, hero.slide), (".", 19.4, hero.top_fall)):
        assert hero.play(WALL, f"{inputs}*30", at=(x, 50)).at(30).vy == -speed


def test_a_wall_is_slid_within_a_tenth(hero):
    assert hero.play(WALL, ".*30 R", at=(19.31, 50)).at(31).vy == -hero.slide
    assert hero.play(WALL, ".*30 R", at=(19.29, 50)).at(31).vy == -hero.top_fall


@pytest.mark.parametrize(("x", "away"), [(19.16, -1), (22.84, 1), (19.14, 0), (22.86, 0)])
def test_a_wall_is_jumped_within_a_quarter(hero, x, away):
    run = hero.play(WALL, "J", at=(x, 30))
    assert run.at(1).vx == away * hero.push
    if away:
        assert run.at(1).vy == pytest.approx(hero.launch(hero.wall_scale) - hero.pull)


def test_the_wall_probe_leaves_out_the_feet_and_the_head():
    level = field(cells=[("#", 20, 10, 1, 1)])
    found = ["wall_jump" in jumps(play(level, "J", at=(19.4, y))) for y in (8.54, 8.56, 10.74, 10.76)]
    assert found == [False, True, True, False]


def test_the_right_wall_comes_first():
    level = field(("door", 10, 2, {"size": (1, 12)}), ("door", 12.4, 2, {"size": (1, 12)}))
    assert play(level, "J", at=(11.1, 6)).end.motor.facing == -1


def test_a_wall_jump_locks_steering_and_facing_to_the_step(hero):
    run = hero.play(WALL, "RJ*15", at=(19.4, 30))
    assert (run.at(hero.lock).vx, run.worlds[hero.lock].motor.facing) == (-hero.push, -1)
    assert run.at(hero.lock + 1).vx > -hero.push
    assert run.worlds[hero.lock + 1].motor.facing == 1


def test_no_wall_is_found_during_the_lock(hero):
    shaft = field(cells=[("#", 17, 2, 1, 58), ("#", 20, 2, 1, 58)], height=60)
    run = hero.play(shaft, f"J*{hero.lock - 2} . J*2", at=(19.4, 30))
    assert hero.lock not in run.steps_of("wall_jump")
    assert hero.play(shaft, f"J*{hero.lock - 1} . J", at=(19.4, 30)).steps_of("wall_jump") == [
        1,
        hero.lock + 1,
    ]


def test_wall_coyote_time_to_the_step(hero):
    def jump_after(wait):
        run = hero.play(WALL, "", at=(19.4, 50)).until("L", lambda w: w.body.x < 19.15)
        return jumps(run.then(f"L*{wait} LJ"))

    assert jump_after(hero.wall_coyote - 1) == ["wall_jump"]
    assert jump_after(hero.wall_coyote) == ["air_jump"] * hero.air_jumps


def test_a_wall_jump_ends_wall_coyote_time(hero):
    assert jumps(hero.play(WALL, "J . J", at=(19.4, 30))) == ["wall_jump"] + ["air_jump"] * hero.air_jumps


def test_a_wall_jump_refills_air_jumps():
    run = play(WALL, "RJ R*30 RJ L*12 LJ", at=(17, 40))
    assert jumps(run) == ["air_jump", "wall_jump", "air_jump"]


def test_the_ground_beats_a_wall(hero):
    assert jumps(hero.play(WALL, "RJ", at=(19.4, 2))) == ["jump"]


@pytest.mark.parametrize(("held", "x"), [("L", 0.6), ("R", 59.4)])
def test_the_sides_block_but_are_not_walls(hero, held, x):
    run = hero.play(OPEN, f"{held}*30 {held}J", at=(x, 50))
    assert (run.at(30).x, run.at(30).vy) == (pytest.approx(x), -hero.top_fall)
    assert "wall_jump" not in jumps(run)


def test_the_top_blocks(hero):
    assert hero.play(field(height=6), "J*30").top == pytest.approx(6 - 1.7)


@pytest.mark.parametrize(("x", "ends"), [(9.7, 9.4), (9.71, 9.71), (13.3, 13.6), (13.29, 13.29)])
def test_a_head_slides_round_a_corner_clipped_by_three_tenths(hero, x, ends):
    run = hero.play(field(cells=[("#", 10, 5, 3, 1)]), "J*25", at=(x, 2))
    assert run.at(25).x == pytest.approx(ends)
    assert run.top == pytest.approx(hero.play(OPEN, "J*25").top if ends != x else 5 - 1.7)


def test_a_corner_is_not_rounded_into_a_gap_too_narrow(hero):
    run = hero.play(field(cells=[("#", 10, 5, 3, 1), ("#", 8, 5, 1, 1)]), "J*25", at=(9.65, 2))
    assert (run.at(25).x, run.top) == pytest.approx((9.65, 3.3))


@pytest.mark.parametrize(("character", "rise"), [("balanced", 9.6), ("light", 12.4), ("heavy", 4.2)])
def test_the_greatest_rise(character, rise):
    best = max(play(OPEN, f"J*{held} . J*25", character).top for held in range(15, 23))
    assert best - 2 == pytest.approx(rise, abs=0.06)


@pytest.mark.parametrize(("character", "gap"), [("balanced", 11.6), ("light", 15.1), ("heavy", 4.8)])
def test_the_gap_cleared_from_an_edge(character, gap):
    def clears(gap):
        banks = ("door", 5, 2, {"size": (10, 8)}), ("door", 20 + gap, 2, {"size": (20, 8)})
        level = field(*banks, width=50, height=30, start=(2, 10))
        for held in range(16, 44, 2):
            run = play(level, "", character).until("R", lambda w: w.body.x >= 10).then(f"RJ*{held} R")
            run.until("RJ", lambda w: w.grounded or w.body.y < 10)
            if run.end.grounded and run.end.body.x > 10.6 and not run.steps_of("wall_jump"):
                return True
        return False

    assert clears(gap)
    assert not clears(gap * 1.25)


@pytest.mark.parametrize("character", ["balanced", "light"])
def test_toad_and_fox_climb_a_single_wall(character):
    run = play(WALL, "", character, at=(19.4, 10))
    for _ in range(4):
        run.then("RJ*17 R RJ").until("RJ", lambda w: w.body.x > 19.2).then("R")
    assert len(run.steps_of("wall_jump")) >= 4
    assert run.end.body.y > 18


@pytest.mark.parametrize("width", range(2, 8))
def test_bear_climbs_a_shaft(width):
    shaft = field(cells=[("#", 9, 2, 1, 58), ("#", 10 + width, 2, 1, 58)], height=60)
    run = play(shaft, "", "heavy", at=(10.6, 20))
    for _ in range(3):
        run.then("RJ*9").until("RJ", lambda w: w.body.x > 9 + width).then("R")
        run.then("LJ*9").until("LJ", lambda w: w.body.x < 11).then("L")
    assert jumps(run) == ["wall_jump"] * 6
    assert run.end.body.y > 20
