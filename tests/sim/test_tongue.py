"""Toad's tongue, and the hooks that it catches."""

from math import dist

import pytest

from game.levels.checks import check
from game.levels.load import read_map
from game.sim.enemies.patroller import Patroller
from tests.playing import field, flat, play, tmx

LEDGE = 12  # the top of the ledge that a chain begins on


def room(*things, **more):
    return field(*things, moves="true", height=40, **more)


def lit(level, inputs=".", **setup):
    world = play(level, inputs, **setup).end
    return None if world.move.lit < 0 else world.stage.things[world.move.lit].x


def chain(spacing, count=3):
    """Hooks 5 above a ledge, over a pit."""
    hooks = [("hook", 17 + n * spacing, LEDGE + 5) for n in range(count)]
    return room(*hooks, cells=[(".", 0, 0, 90, 2), ("#", 0, 0, 10, LEDGE)], width=90, start=(4, LEDGE))


@pytest.mark.parametrize(
    ("across", "up", "lights"),
    [
        (6.9, 0, True),
        (7.1, 0, False),
        (0, 6.9, True),
        (-2, 5, True),
        (-4, 4, False),
        (-2, 0, True),
        (-3, 0, False),
    ],
)
def test_a_hook_lights_within_seven_ahead_or_above(across, up, lights):
    assert (lit(room(("hook", 20 + across, 2.85 + up)), at=(20, 2)) is not None) == lights


def test_the_nearest_in_clear_line_is_lit():
    hooks = ("hook", 24, 4), ("hook", 21, 9)
    assert lit(room(*hooks), at=(20, 2)) == 24
    assert lit(room(*hooks, cells=[("#", 22, 2, 1, 3)]), at=(20, 2)) == 21
    assert lit(room(*hooks, ("door", 22.5, 2)), at=(20, 2)) == 21
    assert lit(room(hooks[1], cells=[("=", 18, 5, 6, 1)]), at=(20, 2)) == 21


def test_a_direction_pressed_with_the_button_counts():
    run = play(room(("hook", 15, 6), ("hook", 24, 6)), "LA L*25", at=(20, 2))
    assert run.steps_of("sling")
    assert run.end.body.x < 15


def test_it_latches_in_three_steps_and_pulls_straight_at_24():
    run = play(room(("hook", 10, 7.85)), "A .*20")
    [latch], [sling] = run.steps_of("latch"), run.steps_of("sling")
    assert latch == 1 + 3
    for step in range(latch, sling):
        assert (run.at(step).vx, run.at(step).vy) == pytest.approx((24 * 4 / 41**0.5, 24 * 5 / 41**0.5))
    assert dist((run.at(sling - 1).x, run.at(sling - 1).y), (10, 7)) < 0.5


def test_a_sling_gives_the_air_jump_back():
    run = play(room(("hook", 10, 14)), "J*18 . J*5 A .*40 J")
    assert len(run.steps_of("air_jump")) == 2


@pytest.mark.parametrize("hook", [(12, 2.9), (10, 7), (6, 9), (4.5, 8)])
def test_a_sling_goes_up_and_on_from_any_angle(hook):
    run = play(room(("hook", *hook)), "RA").until("R", lambda world: world.move.phase == "sling")
    assert run.end.body.vx > 12
    assert run.end.body.vy > 15


@pytest.mark.parametrize("spacing", [10, 12, 14])
def test_a_press_five_steps_early_or_late_still_carries_him_along_a_chain(spacing):
    """Early is before the hook lights, and late is after it has gone out."""
    level, first = chain(spacing), "R*38 RJ*12 RA"
    missed = play(level, f"{first} R*90")
    steps = [step for step, world in enumerate(missed.worlds) if world.move.lit == 2]
    assert len(steps) >= 18
    for press in range(steps[0] - 5, steps[-1] + 6):
        run = play(level, f"{first} R*{press - 52} RA")
        run.until("R", lambda world: world.move.phase == "sling" and world.move.hook == 2, 50)
        run.until("R", lambda world: world.move.lit == 3, 60)


def test_a_press_long_after_the_hook_has_gone_out_only_flicks():
    level = room(("hook", 10, 5))
    out = max(step for step, world in enumerate(play(level, "R*80").worlds) if world.move.lit >= 0)
    assert not play(level, f"R*{out + 9} RA R*20").steps_of("latch")


def test_mashing_the_button_crosses_a_chain():
    run = play(chain(12, 5), "R*38 RJ*8 " + "RA*2 R*4 " * 25)
    assert len(run.steps_of("sling")) >= 5
    assert not run.steps_of("death")
    assert run.end.body.x > 65


def test_a_pull_slides_round_the_lip_of_a_ledge():
    run = play(room(("hook", 11, 7), cells=[("#", 9, 2, 9, 3)]), "RA R*40")
    [sling] = run.steps_of("sling")
    assert run.at(sling).x > 10.5


def test_a_pull_through_a_slit_lets_go():
    level = room(("hook", 12, 3.5), cells=[("#", 9, 2, 1, 1), ("#", 9, 4, 1, 30)])
    run = play(level, "A .*90")
    assert run.steps_of("sling")
    assert run.end.grounded
    assert run.end.body.x < 9


def test_a_hook_rides_its_path_and_is_caught_where_it_is():
    level = room(("hook", 30, 7, {"path": [(8, 7)], "speed": 5}))
    assert lit(level, ".*150") is None
    run = play(level, ".*200 A .*20")
    [sling] = run.steps_of("sling")
    assert run.at(sling - 1).x == pytest.approx(30 - 5 * sling / 50, abs=0.5)


def test_a_resting_hook_is_dark_for_its_seconds_or_until_a_death():
    level = room(("hook", 6, 8, {"rests": 3}))
    run = play(level, "A .*120 A .*40")
    assert (run.steps_of("latch"), run.steps_of("relight")) == ([4], [154])
    assert lit(level, "A .*20 K .*45") == 6


@pytest.mark.parametrize("kind", ["gem", "key", "lotus", "switch"])
@pytest.mark.parametrize(("x", "wall", "works"), [(10.1, 0, 1), (10.5, 0, 0), (2.5, 0, 0), (10, 2, 0)])
def test_a_flick_reaches_three_ahead_but_not_through_a_wall(kind, x, wall, works):
    level = room((kind, x, 2 if kind == "switch" else 3), cells=[("#", 8, 2, 1, wall)])
    assert len(play(level, "A .*20").steps_of(kind)) == works


def test_a_flick_does_not_change_a_run_or_a_jump():
    plain, flicked = (play(room(), inputs).end.body for inputs in ("R*9 RJ*25", "RA R*8 RJ*9 RJA RJ*15"))
    assert plain.snapshot() == flicked.snapshot()


def test_an_enemys_lure_is_caught_like_a_hook(monkeypatch):
    monkeypatch.setattr(Patroller, "lure", lambda beetle, step: (10.0, 7.0))
    monkeypatch.setattr(Patroller, "take_tongue", lambda beetle, world, events: beetle.enter("dead", events))
    run = play(room(("patroller", 20, 2)), "A .*30")
    assert run.states() == [("dead", 4)]
    assert run.top > 7


def test_check_says_that_a_hook_needs_moves():
    text = tmx(flat(), ("start", 2, 2), ("exit", 30, 2), ("hook", 9, 9))
    [fault] = check(read_map("a.tmx", lambda _: text.encode()))
    assert "moves = true" in fault.message
