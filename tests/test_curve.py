"""The campaign gets harder in a sawtooth, by the model player's deaths. `rainhop curve` measures them."""

import json
from itertools import pairwise
from statistics import median

import pytest

from game.levels.packs import current_pack
from game.publish.report.curve import CURVE_FILE

CURVE = json.loads(CURVE_FILE.read_bytes())
JOURNEYS = [(1, 2, 3, 4), (5, 6, 7, 8)]
each_world = pytest.mark.parametrize("world", range(1, 9))


def deaths_in(world):
    return [CURVE[f"{world}-{level}"]["deaths"] for level in range(1, 7)]


def test_the_curve_is_of_todays_levels():
    assert {name: row["hash"] for name, row in CURVE.items()} == {
        listing.name: listing.hash for listing in current_pack().levels
    }


@pytest.mark.parametrize("worlds", JOURNEYS)
def test_each_world_is_harder_than_the_last_and_opens_more_gently_than_that_one_ended(worlds):
    for last, this in pairwise(map(deaths_in, worlds)):
        assert median(this) > median(last)
        assert this[0] < max(last[3:])


@each_world
def test_no_level_before_a_boss_is_over_twice_its_worlds_median(world):
    assert max(deaths_in(world)[:5]) <= 2 * median(deaths_in(world))


@each_world
def test_a_trial_is_its_worlds_hardest_level(world):
    assert CURVE[f"{world}-7"]["deaths"] > max(deaths_in(world))
