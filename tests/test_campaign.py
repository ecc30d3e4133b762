"""The rules of level design that a machine can check. test_proofs.py shows that each level can be won."""

from functools import cache

import pytest

from game.levels.campaign import campaign, level_path
from game.levels.load import read_file
from game.levels.packs import current_pack
from game.sim.buttons import RELEASED, Buttons
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World

THEMES = ["paddies", "bamboo", "caves", "heaven", "river", "bay", "mountain", "palace"]
# In steps: from one press of jump to the next, and how long it is held.
RHYTHMS = [(1, 0), (10, 5), (16, 12), (20, 10), (25, 20), (30, 25), (36, 18), (40, 35), (50, 20)]

each_level = pytest.mark.parametrize("name", campaign())


@cache
def draft(name):
    return read_file(level_path(name))


def stage_of(name, character="balanced"):
    return Stage(draft(name).playable(), Setup(character))


each_level_and_hero = pytest.mark.parametrize(
    ("name", "character"), [(name, hero) for name in campaign() for hero in draft(name).level.heroes]
)


def test_each_journey_is_worlds_of_six():
    names = [listing.name for journey in current_pack().journeys for listing in journey.levels]
    assert names == [f"{world}-{level}" for world in "12345678" for level in "123456"]


@each_level
def test_a_level_has_its_worlds_look_and_words_in_both_languages(name):
    level = draft(name).level
    assert not draft(name).faults
    assert level.theme == THEMES[int(name[0]) - 1]
    speakers = [thing for thing in level.things if thing.kind in ("sign", "friend")]
    for words in (level.titles, *(dict(thing.text) for thing in speakers)):
        assert words[""] != name
        assert words["vi"] != words[""]


@each_level_and_hero
def test_a_level_has_three_to_seven_gems_one_lotus_and_a_boss_if_it_ends_a_world(name, character):
    stage = stage_of(name, character)
    assert 3 <= stage.gem_count <= 7
    assert len(stage.numbers("lotus")) == (not name.endswith("7"))  # lotuses open a trial, so it has none
    assert len(stage.numbers("boss")) == name.endswith("6")


@each_level_and_hero
def test_holding_right_and_jumping_in_a_rhythm_never_wins(name, character):
    stage = stage_of(name, character)
    for period, held in RHYTHMS:
        world = World(stage)
        for step in range(60 * 50):
            world.step(Buttons(1.0, step % period < held))
        assert not world.complete, (period, held)


@each_level_and_hero
def test_standing_still_at_the_start_or_a_checkpoint_is_safe(name, character):
    stage = stage_of(name, character)
    for place in stage.respawn_points.values():
        world = World(Stage(stage.level, Setup(character, at=place)))
        for _ in range(10 * 50):
            world.step(RELEASED)
        assert world.deaths == 0, place


@pytest.mark.parametrize("name", [name for name in campaign() if name < "5" and not name.endswith("7")])
def test_no_wait_for_a_lift_lasts_two_seconds(name):
    """Bear can board one from about 4.5 away. Two on one path come by turns."""
    stage = stage_of(name, "heavy")
    movers = [stage.things[number] for number in stage.platforms]
    for mover in movers:
        lap = 2 * stage.platforms[mover.number].path_length / mover.speed
        sharing = sum(set(other.path) == set(mover.path) for other in movers)
        assert lap / sharing - 2 * 4.5 / mover.speed < 2, mover
