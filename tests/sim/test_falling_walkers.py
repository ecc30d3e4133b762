"""Walkers fall when their floor goes."""

import pytest

from tests.playing import field, play, reference_room

BRIDGE = [("%", 19, 7, 2, 1)]
PIT = [(".", 15, 0, 10, 2)]


def collapse(thing, cells, steps=70):
    """The player treads on both tiles of the bridge, and leaves for a ledge."""
    level = field(thing, cells=[*cells, *BRIDGE, ("#", 24, 7, 9, 1)])
    return play(level, f". RJ*20 R*10 .*{steps}", at=(20, 8), invincible=True)


@pytest.mark.parametrize(("rules", "feet"), [(1, 7), (2, 2)])
def test_a_beetle_falls_with_its_floor_but_not_under_rules_1(rules, feet):
    run = play(reference_room("floating-beetle"), "L*15 .*100", at=(6.5, 7), rules=rules)
    assert run.enemy().y == feet


@pytest.mark.parametrize("kind", ["patroller", "charger", "cannon"])
def test_each_walker_lands_on_the_floor_below(kind):
    enemy = collapse((kind, 20, 8), [("=", 15, 3, 10, 1)]).enemy()
    assert (enemy.y, enemy.alive) == (4, True)


def test_a_walker_dies_in_a_pit():
    assert collapse(("patroller", 20, 8), PIT).enemy().state == "dead"


def test_one_placed_over_a_pit_falls_past_a_mover():
    level = field(("patroller", 20, 9), ("mover", 20, 5, {"path": [(20, 6)]}), cells=PIT)
    assert play(level, ".*50").enemy().state == "dead"


@pytest.mark.parametrize("boss", ["brute", "rooster", "hound", "thunder_lord"])
def test_a_boss_lands_and_fights_on_or_is_beaten_by_a_pit(boss):
    thing = ("boss", 20, 8, {"kind": boss})
    landed = collapse(thing, [], 40)
    assert (landed.enemy().y, landed.end.exit_open) == (2, False)
    lost = collapse(thing, PIT)
    assert lost.end.exit_open
    assert len(lost.steps_of("exit_open")) == 1


def test_a_walker_falls_when_its_box_breaks():
    run = play(field(("box", 20, 2), ("cannon", 21, 4)), ".*90", at=(19, 5), invincible=True)
    assert (run.enemy(0).y, run.enemy().y) == (3.375, 2)


def test_a_walker_falls_when_its_door_opens():
    run = play(field(("key", 8, 3), ("door", 12, 2), ("cannon", 12, 5)), "R*80")
    assert (run.enemy(0).y, run.enemy().y) == (5, 2)
