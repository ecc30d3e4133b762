"""What is called out of reach must be so. The limits here are those of docs/level-reference.md."""

from random import Random

import pytest

from game.levels.checks import check
from game.levels.load import read_map
from game.levels.reach.survey import survey
from game.prover.prove import Task, prove
from game.sim.buttons import Buttons
from game.sim.characters import CHARACTERS
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.things.gem import Gem
from game.sim.world import World
from game.work import finish
from tests.playing import field, flat, level_from, tmx
from tests.prover.puzzles import PUZZLES, carve, random_level

CORRIDOR = carve(40, 8, (0, 2, 40, 5))
CELL = [("#", 12, 8, 7, 6), (".", 13, 9, 5, 4)]
EXIT = ("exit", 36, 2)
ACTIONS = (frozenset(), frozenset(), frozenset(["action"]))


def surveyed(level, character="balanced"):
    return finish(survey(World(Stage(level, Setup(character)))))


def out_of_reach(level, character="balanced"):
    found = surveyed(level, character)
    return found.lost, [thing.kind for thing in found.unreachable]


def corridor(*things):
    return level_from(tmx(CORRIDOR, ("start", 3, 2), EXIT, *things))


def test_a_goal_that_is_walled_in():
    assert out_of_reach(field(("gem", 15.5, 11), EXIT, cells=CELL)) == (True, ["gem"])
    assert out_of_reach(field(("key", 15.5, 11), EXIT, cells=CELL)) == (False, ["key"])
    assert out_of_reach(field(("exit", 15.5, 9), EXIT, cells=CELL)) == (False, ["exit"])


@pytest.mark.parametrize(("hole", "lost"), [((15, 8, 1, 1), True), ((15, 8, 2, 1), False)])
def test_a_hole_must_be_as_wide_as_the_hero(hole, lost):
    assert surveyed(field(("gem", 15.5, 11), EXIT, cells=[*CELL, (".", *hole)])).lost == lost


@pytest.mark.parametrize(("lid", "lost"), [("=", True), ("%", False)])
def test_a_ledge_keeps_the_hero_out_of_what_is_under_it(lid, lost):
    assert surveyed(field(("gem", 15.5, 11), EXIT, cells=[*CELL, (lid, 14, 13, 3, 1)])).lost == lost


def test_a_key_behind_its_own_door():
    assert out_of_reach(corridor(("door", 10.5, 2), ("key", 14, 3))) == (True, ["exit", "key"])
    assert out_of_reach(corridor(("door", 10.5, 2), ("key", 7, 3))) == (False, [])


def test_a_key_opens_only_one_door():
    doors = ("key", 7, 3), ("door", 10.5, 2), ("door", 20.5, 2)
    assert out_of_reach(corridor(*doors)) == (True, [])
    assert out_of_reach(corridor(*doors, ("key", 15, 3))) == (False, [])


def test_a_switch_behind_its_own_gate():
    assert surveyed(corridor(("gate", 10.5, 2), ("switch", 14, 2))).lost
    assert not surveyed(corridor(("gate", 10.5, 2), ("switch", 7, 2))).lost


@pytest.mark.parametrize("filling", [(".", 0, 2), ("^", 2, 1)], ids=["pit", "spikes"])
@pytest.mark.parametrize(("character", "gap"), [("balanced", 11), ("light", 15), ("heavy", 4)])
def test_a_gap_well_beyond_the_hero(character, gap, filling):
    tile, bottom, depth = filling
    for width, lost in ((gap, False), (gap + 12, True)):
        level = field(("exit", 76, 2), cells=[(tile, 30, bottom, width, depth)], width=80)
        assert surveyed(level, character).lost == lost


def test_only_bear_is_stopped_by_a_cliff_unless_he_gets_help():
    def cliff(*things, cells=()):
        return field(("exit", 36, 22), *things, cells=[("#", 30, 0, 10, 22), *cells], height=30)

    assert [surveyed(cliff(), character).lost for character in CHARACTERS] == [False, False, True]
    assert not surveyed(cliff(cells=[("#", 24, 5, 1, 20)]), "heavy").lost
    assert not surveyed(cliff(("mover", 27, 3, {"path": [(27, 21)]})), "heavy").lost
    assert not surveyed(cliff(("wind", 27, 2, {"size": (3, 20)})), "heavy").lost
    assert not surveyed(cliff(("shrine", 12, 2, {"hero": "toad"})), "heavy").lost


def test_check_names_the_goal_and_the_hero():
    text = tmx(flat(height=40), ("start", 3, 2), EXIT, ("gem", 20, 13), ("key", 20, 30))
    faults = [(f.severity, f.describe("")) for f in check(read_map("a.tmx", lambda _: text.encode()))]
    assert sorted(faults) == [
        (
            "error",
            "layer 'things', object 3, tile 20,26: "
            "this gem cannot be reached, so the level cannot be won (for heavy)",
        ),
        ("warning", "layer 'things', object 4, tile 20,9: this key cannot be reached"),
    ]


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_that_can_be_won_is_not_lost(name):
    level = level_from(PUZZLES[name])
    assert not any(surveyed(level, character).lost for character in level.heroes)


def wander(start, random, bursts):
    """The places that random play comes to. Each burst goes on from one of them, often the newest."""
    worlds, seen = [start], set()
    for _ in range(bursts):
        world = worlds[-1 - min(int(random.expovariate(6 / len(worlds))), len(worlds) - 1)].copy()
        for _ in range(4):
            buttons = Buttons(
                random.choice((-1, 0, 1)), random.random() < 0.6, actions=random.choice(ACTIONS)
            )
            for _ in range(random.randint(1, 14)):
                world.step(buttons)
                place = (round(world.body.x), round(world.body.y))
                if world.alive and place not in seen:
                    seen.add(place)
                    worlds.append(world.copy())
    return [world.body for world in worlds]


@pytest.mark.parametrize("seed", range(24))
def test_wherever_random_play_goes_is_within_reach(seed):
    random = Random(seed)
    level = random_level(random)
    setup = Setup(random.choice(level.heroes))
    # Each gem is just touched by the body's top, so it is missed if the reach is any too low.
    gems = [Gem(body.x, body.y + 2.29) for body in wander(World(Stage(level, setup)), random, 300)]
    found = finish(survey(World(Stage(level._replace(things=(*level.things, *gems)), setup))))
    assert not [thing for thing in found.unreachable if thing.number >= len(level.things)]


@pytest.mark.parametrize("seed", range(40))
def test_impossible_is_never_said_of_a_level_that_the_prover_wins(seed):
    random = Random(f"impossible {seed}")
    level = random_level(random)
    setup = Setup(random.choice(level.heroes))
    if surveyed(level, setup.character).lost:
        assert not finish(prove(Task(level, setup), budget=15_000)).proof


def test_enough_of_those_levels_are_impossible_for_that_to_mean_something():
    randoms = (Random(f"impossible {seed}") for seed in range(40))
    assert sum(surveyed(level := random_level(r), r.choice(level.heroes)).lost for r in randoms) >= 8
