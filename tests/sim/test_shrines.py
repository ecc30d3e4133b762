"""Shrines, at which the player becomes another hero."""

import pytest

from game.replays.input_text import parse
from game.replays.trace import trace
from game.sim.level import LevelError
from tests.playing import field, play
from tests.watching import Watcher

BEAR = ("shrine", 10, 2, {"hero": "bear"})


@pytest.mark.parametrize(("hero", "character"), [("fox", "light"), ("Bear", "heavy"), ("heavy", "heavy")])
def test_the_player_then_moves_just_as_that_hero_does(hero, character):
    course = "RJ*20 R*3 RJ*30 R*40 .*20"
    swapped = play(field(("shrine", 10, 2, {"hero": hero}), moves=True), "R*30 .*30")
    born = play(field(moves=True), "", character, at=(swapped.end.body.x, 2))
    for inputs in (course, "A .*10 J*60"):
        assert swapped.then(inputs).end.body.snapshot() == born.then(inputs).end.body.snapshot()
    assert swapped.top == born.top


def test_a_spring_throws_the_new_hero_as_high_as_ever():
    run = play(field(BEAR, ("spring", 15, 2)), "R*60 .*40")
    assert run.top == pytest.approx(10.5, abs=0.05)


def test_a_trace_shows_the_swap_once():
    lines = list(trace(play(field(BEAR), "").end, parse("R*40 L*40")))
    assert [line["character"] for line in lines if "swap" in line["events"]] == ["heavy"]
    assert lines[0]["character"] == "balanced"


def test_two_shrines_that_stand_together_do_not_fight():
    assert len(play(field(BEAR, ("shrine", 11, 2, {"hero": "fox"})), "R*25 .*50").steps_of("swap")) == 2


@pytest.mark.parametrize(("flag", "character"), [(7, "balanced"), (14, "heavy")])
def test_a_checkpoint_remembers_the_hero(flag, character):
    run = play(field(BEAR, ("checkpoint", flag, 2)), "R*80 K .*50 J*40")
    assert run.end.character == character
    assert run.top - 2 == pytest.approx({"balanced": 5.2, "heavy": 4.2}[character], abs=0.05)


def test_a_run_can_begin_with_a_shrine_already_met():
    assert play(field(BEAR), "K .*50", holding=(("shrine", 10, 2),)).end.character == "heavy"


def test_an_unknown_hero_is_refused():
    with pytest.raises(LevelError, match="unknown hero 'frog'"):
        field(("shrine", 10, 2, {"hero": "frog"}))


def test_the_new_hero_and_its_ghost_are_drawn():
    watcher = Watcher(field(BEAR), "R*40 .*30").finish()
    assert watcher.shows("heroes/bear.idle")
    assert watcher.shows("things/shrine.bear.empty")
    assert Watcher(field(BEAR), ".*65", ghost=watcher.playback.run.ghost).finish().shows("heroes/bear.idle")
