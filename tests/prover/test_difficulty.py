import pytest

from game.prover.difficulty import measure
from game.replays.input_text import parse
from game.sim.setup import Setup
from game.sim.stage import Stage
from tests.playing import flat, make_level, play
from tests.prover.puzzles import carve


def difficulty(picture, inputs, *things, character="balanced"):
    level = make_level(picture, ("start", 3, 2), ("exit", 36, 2), *things)
    (finish,) = play(level, inputs, character).steps_of("complete")
    return measure(Stage(level, Setup(character)), tuple(parse(inputs))[:finish])


def test_a_hop_on_safe_ground_is_not_hard():
    assert difficulty(flat(), "R*50 RJ*20 R*200") == (0, 0, 2, ())


def test_a_last_moment_jump_over_thorns_is_tight_and_an_early_one_is_not():
    late = difficulty(flat(), "R*85 RJ*20 R*200", ("trap", 20, 2))
    early = difficulty(flat(), "R*76 RJ*20 R*200", ("trap", 20, 2))
    assert (len(late.tight), len(early.tight)) == (1, 0)
    assert late.near_hazards > early.near_hazards


def test_counts_the_share_of_a_run_that_is_over_a_pit():
    picture = carve(40, 20, (0, 2, 40, 20), (18, 0, 23, 2))
    assert difficulty(picture, "R*84 RJ*20 R*200").over_pits == pytest.approx((5 - 1.2) / 31.15, abs=0.01)
