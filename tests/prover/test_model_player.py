from functools import cache
from itertools import pairwise

import pytest

from game.prover.audit.audit import Audit
from game.prover.audit.difficulty import measure
from game.prover.audit.presses import Press, chance_of_slip, slipped
from game.replays.input_text import parse, write
from game.sim.clock import STEP
from game.work import finish
from tests.playing import field


def played(level, character="balanced", seed=0):
    audit = Audit(level, character, seed)
    finish(audit.prove())
    finish(audit.play())
    return audit


def pits(*gaps, things=()):
    """Each is (left, width)."""
    width = sum(gaps[-1]) + 12
    cells = [(".", left, 0, across, 2) for left, across in gaps]
    return field(("exit", width - 3, 2), *things, cells=cells, width=width, start=(3, 2))


@cache
def gap_deaths(character, width):
    return played(pits((14, width)), character).difficulty.deaths


def rises(figures):
    return all(easier < harder for easier, harder in pairwise(figures))


def test_the_timing_error_is_40_ms():
    chances = {steps: 2 * (chance_of_slip(steps) - chance_of_slip(steps + 1)) for steps in range(1, 5000)}
    spread = sum(chance * steps * steps for steps, chance in chances.items()) ** 0.5
    assert spread * STEP == pytest.approx(0.04, rel=0.02)


@pytest.mark.parametrize(
    ("press", "by", "result"),
    [
        (Press(5, "jump"), 2, "R*7 RJ*4 R*2 RJ*3 J*2"),
        (Press(5, "jump"), 6, "R*11 RJ R RJ*3 J*2"),
        (Press(9, "jump"), -9, "R*5 RJ*3 R*5 RJ*3 J*2"),
        (Press(16, "move"), 4, "R*5 RJ*4 R*4 RJ*5 R*2"),
    ],
)
def test_a_slip_moves_one_press_and_loses_none(press, by, result):
    assert write(slipped(tuple(parse("R*5 RJ*4 R*4 RJ*3 J*2")), press, by)) == result


def test_nobody_dies_on_a_lawn():
    hard = played(field(("exit", 36, 2))).difficulty
    assert (hard.deaths, hard.heat, hard.death_cost) == (0, (), 0)
    assert hard.seconds == pytest.approx(28 / 9, rel=0.15)


@pytest.mark.parametrize(("character", "widths"), [("balanced", (8, 10, 12)), ("heavy", (3, 4, 5))])
def test_deaths_rise_as_a_gap_is_widened(character, widths):
    assert rises([gap_deaths(character, width) for width in widths])


@pytest.mark.parametrize(("character", "gap", "landings"), [("balanced", 6, (6, 3, 2)), ("heavy", 3, (6, 2))])
def test_deaths_rise_as_a_landing_is_narrowed(character, gap, landings):
    levels = (pits((14, gap), (14 + gap + landing, gap)) for landing in landings)
    assert rises([played(level, character).difficulty.deaths for level in levels])


def test_the_figure_belongs_to_the_level_and_not_to_a_seed_or_a_route():
    level = pits((14, 10))
    audit = played(level)
    assert played(level, seed=7).difficulty.deaths == audit.difficulty.deaths
    other = finish(measure(audit.stage, audit.proof.inputs, seed=1))
    assert other.deaths == pytest.approx(audit.difficulty.deaths, rel=0.2)


def test_a_checkpoint_makes_a_death_cheaper_and_the_deaths_are_at_the_pits():
    gaps = (14, 11), (50, 11)
    whole = played(pits(*gaps)).difficulty
    split = played(pits(*gaps, things=[("checkpoint", 42, 2)])).difficulty
    assert [section.start for section in split.sections] == [(3, 2), (42, 2)]
    assert split.death_cost < 0.7 * whole.death_cost
    assert whole.death_cost > 58 / 9
    assert sum(death.chance for death in whole.heat) == pytest.approx(whole.deaths)
    assert all(any(left < death.place[0] < left + 11 for left, _ in gaps) for death in whole.heat)


def test_it_takes_the_long_way_round_a_daring_leap():
    stairs = [("=", 2, 6, 6, 1), ("=", 2, 10, 6, 1), ("=", 2, 14, 28, 1)]
    level = field(("exit", 35, 2), cells=[(".", 14, 0, 12, 2), *stairs], start=(3, 2))
    assert played(level).difficulty.deaths < gap_deaths("balanced", 12) / 4
