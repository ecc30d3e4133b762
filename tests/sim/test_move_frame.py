"""The action button, and the map properties `moves` and `heroes`, tried with a move made for the test."""

import pytest

from game.hosts.protocol import Window
from game.levels.identity import level_hash
from game.replays.input_text import parse
from game.replays.trace import trace
from game.sim.events import Event
from game.sim.level import LevelError
from game.sim.moves.kinds import MOVES
from game.sim.moves.move import Move
from tests.input.by_hand import down, playing, recorded
from tests.playing import field, play


class Hop(Move):
    """From the ground, rises 1 in each of 5 steps."""

    __slots__ = ()

    def start(self, world, buttons, events):
        if world.grounded:
            self.enter("hop")
            events.append(Event("hop", 0, 0))
        return world.grounded

    def act(self, world, buttons, events):
        if not self.phase or self.age >= 5:
            self.phase, world.body.vy = "", min(world.body.vy, 25.0)
            return False
        world.body.vy = 50.0
        world.motor.coast(world.body, buttons, world.player_solids())
        return True


@pytest.fixture(autouse=True)
def hop(monkeypatch):
    monkeypatch.setitem(MOVES, "balanced", Hop)


def test_the_button_does_nothing_in_a_level_without_moves():
    assert play(field(), "RA*5 RJA*9 A").end.snapshot() == play(field(), "R*5 RJ*9 .").end.snapshot()


def test_a_move_takes_the_motors_place():
    assert play(field(moves="true"), "A .*4").end.body.y == 7


def test_holding_the_button_is_one_press_even_through_a_death():
    assert play(field(moves="true"), "A*100 AK A*100").steps_of("hop") == [1]


@pytest.mark.parametrize(("early", "starts"), [(5, True), (6, False)])
def test_an_early_press_waits(early, starts):
    level = field(moves="true")
    [landing] = play(level, ".*40", at=(6, 9)).steps_of("land")
    run = play(level, f".*{landing - early} A .*20", at=(6, 9))
    assert run.steps_of("hop") == [landing + 1] * starts


def test_moves_is_in_the_hash_and_heroes_is_not():
    assert level_hash(field()) == level_hash(field(moves="False", heroes="fox"))
    assert level_hash(field()) != level_hash(field(moves="true"))


def test_heroes_says_who_may_begin():
    level = field(heroes="Bear, light")
    assert level.heroes == ("light", "heavy")
    with pytest.raises(LevelError, match="for light and heavy, and not for balanced"):
        play(level, ".")
    with pytest.raises(LevelError, match="unknown character 'frog'"):
        field(heroes="toad, frog")


def test_a_trace_names_the_hero():
    assert next(trace(play(field(), "", "heavy").end, parse(".")))["character"] == "heavy"


def test_a_level_for_another_hero_is_played_as_that_hero_and_records_the_button():
    player = playing(field(heroes="fox"))
    player.frame(down("KeyX"))
    assert recorded(player) == "A"


@pytest.mark.parametrize("moves", [False, True])
def test_the_touch_button_shows_only_with_moves(moves):
    player = playing(field(moves=moves), window=Window(568, 320, 2, touch=True))
    assert ("TouchAction" in [target["label"] for target in player.app.targets()]) == moves
