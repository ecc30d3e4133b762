"""No press, tap or release leaves a hero lower than a spring, a stomp or an updraft alone would."""

from random import Random

import pytest

from game.sim.characters import CHARACTERS
from tests.playing import field, play, reference_room

WALL = [("#", 21, 2, 2, 36)]
TOLERANCE = 0.01  # a sixth of a pixel: flight is stepped, so a peak falls between two steps
PRESS_AHEAD = 4  # steps before the touch. An earlier press is a jump over the thing


def room(*things, cells=()):
    return field(*things, cells=cells, height=40, start=(2, 2))


# A level, where the hero begins, and the direction held.
SCENES = {
    "run onto a spring": (room(("spring", 20, 2)), (16, 2), "R"),
    "walk onto a spring": (room(("spring", 20, 2)), (17, 2), "r"),
    "fall past a spring": (room(("spring", 20, 2)), (18, 5), "R"),
    "spring under a ledge": (room(("spring", 20, 2), cells=[("#", 10, 2, 8, 1)]), (16, 3), "R"),
    "spring by a wall": (room(("spring", 20, 2), cells=WALL), (20.3, 6), ""),
    "box": (room(("box", 20, 2)), (18.5, 6), "R"),
    "box by a wall": (room(("box", 20, 2), cells=WALL), (20.3, 6), ""),
    "beetle": (room(("patroller", 20, 2)), (18, 6), "R"),
    "updraft": (room(("wind", 20, 2, {"size": (3, 8)})), (20, 2), ""),
    "updraft by a wall": (room(("wind", 20, 2, {"size": (2, 8)}), cells=WALL), (20.3, 2), ""),
    "gale": (room(("wind", 20, 2, {"size": (3, 8), "speed": 28})), (20, 2), ""),
    "breeze": (room(("wind", 20, 2, {"size": (3, 3), "speed": 6})), (20, 2), ""),
}


def check_presses(run, held, seed):
    """Every timing of one tap, then random taps and holds. `run` ends before the bounce."""
    begun = len(run.worlds)

    def peak(jumps):
        del run.worlds[begun:], run.events[begun:]
        run.then(" ".join((held + "J" * jump) or "." for jump in jumps))
        return max(world.body.y for world in run.worlds[begun + touch :])

    touch = 0
    peak([False] * 70)
    touch = next(n for n, world in enumerate(run.worlds[begun:]) if world.body.vy > 0)
    alone = peak([False] * 70)
    first, random = max(touch - PRESS_AHEAD, 0), Random(seed)
    patterns = [[step == tap for step in range(70)] for tap in range(first, touch + 36)]
    for _ in range(12):
        jumps = [False] * random.randint(first, touch + 12)
        while len(jumps) < 70:
            jumps += [True] * random.choice((1, 2, 4, 9)) + [False] * random.choice((1, 3, 12, 70))
        patterns.append(jumps[:70])
    for jumps in patterns:
        assert peak(jumps) >= alone - TOLERANCE, "".join(".J"[jump] for jump in jumps)


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize("scene", SCENES)
def test_no_press_costs_height(scene, character):
    level, at, held = SCENES[scene]
    check_presses(play(level, "", character, at=at, extra_jump=character == "light"), held, scene)


@pytest.mark.parametrize("character", CHARACTERS)
def test_no_press_costs_height_from_a_boss(character):
    run = play(room(("boss", 20, 2), cells=[("#", 14, 2, 1, 3)]), "", character, at=(30, 2))
    run.until(".", lambda world: world.roster.near[0].state == "recover")
    run.end.body.x, run.end.body.y = run.enemy().x, 5.5
    check_presses(run, "", "boss")


def test_a_press_at_a_spring_peaks_as_no_press_does_and_under_rules_1_it_does_not():
    level, pressed = reference_room("spring"), "R*23 RJ*4 R*18"
    assert play(level, pressed).top == play(level, "R*45").top == pytest.approx(10.4, abs=0.1)
    assert play(level, pressed, rules=1).top == pytest.approx(4.6, abs=0.1)


def test_a_press_at_a_spring_keeps_the_air_jump_for_the_top():
    assert play(reference_room("spring"), "R*23 RJ*4 .*21 J*25").top == pytest.approx(10.5 + 4.4, abs=0.2)


def test_an_earlier_jump_still_clears_a_spring():
    run = play(reference_room("spring"), "R*15 RJ*45")
    assert (run.steps_of("jump"), run.steps_of("spring")) == ([16], [])


def test_a_waiting_press_jumps_as_soon_as_the_player_turns_away():
    run = play(reference_room("spring"), "R*19 RJ LJ*10")
    assert (run.steps_of("jump"), run.steps_of("spring")) == ([21], [])
