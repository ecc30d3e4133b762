"""Adds the sprint of docs/adding-an-action.md as one row and its behaviour, and looks for it everywhere."""

import pytest

from game.actions import ACTIONS, Action
from game.hosts.protocol import Input, Window
from game.input.bindings import DEVICES, default_layout
from game.replays.input_text import parse, write
from game.sim.motor import Motor
from game.view.prompts import Glyph
from tests.input.by_hand import down, finger, playing, recorded, target, up
from tests.playing import field, play
from tests.stand_in_host import MemoryStorage, Player

SPRINT = Action("sprint", "Sprint", "KeyC ShiftLeft", "PadNorth", "ui/arrow", letter="S")


@pytest.fixture
def add_sprint(monkeypatch):
    step = Motor.step

    def sprinting_step(motor, body, buttons, *rest):
        pace = 1.5 if "sprint" in buttons.actions else 1.0
        step(motor, body, buttons._replace(move=buttons.move * pace), *rest)

    monkeypatch.setattr(Motor, "step", sprinting_step)
    before = ACTIONS[:]
    yield lambda: ACTIONS.append(SPRINT)
    ACTIONS[:] = before


@pytest.fixture
def sprint(add_sprint):
    add_sprint()


def test_no_two_rows_share_a_name_a_letter_or_a_button(sprint):
    letters = [*"LRlrJK", *(action.letter for action in ACTIONS if action.letter)]
    buttons = [name for action in ACTIONS for name in f"{action.keys} {action.pad} {action.fixed}".split()]
    for names in ([action.name for action in ACTIONS], letters, buttons):
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("button", ["KeyC", "ShiftLeft", "PadNorth"])
def test_its_buttons_are_latched_and_recorded_under_its_letter(sprint, button):
    player = playing(field())
    player.frame(down("ArrowRight"), down(button), up(button))
    player.frame()
    player.frame(down(button), down("Space"))
    player.frame()
    assert recorded(player) == "RS R RJS*2"


def test_its_letter_plays_it(sprint):
    assert write(parse("SR*3 S")) == "RS*3 S"
    assert play(field(), "RS*50").end.body.vx == 1.5 * play(field(), "R*50").end.body.vx


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_it_has_a_touch_control(sprint, size):
    player = playing(field(), window=Window(*size, 2, touch=True))
    player.frame(finger("pointer_down", target(player, "TouchSprint")))
    assert recorded(player) == "S"


@pytest.mark.parametrize(
    ("given", "glyph"),
    [
        (down("KeyQ"), Glyph("C")),
        (down("PadR2"), Glyph(icon="ui/pad.north")),
        (Input("pointer_down", "touch"), Glyph(icon="ui/arrow")),
    ],
)
def test_it_has_a_prompt_on_every_device(sprint, given, glyph):
    player = Player()
    player.frame(given)
    assert player.ui.controls.prompts()["sprint"] == (glyph,)


@pytest.mark.parametrize(
    ("taken", "left_for_it"),
    [([], ["KeyC", "ShiftLeft"]), (["KeyC"], ["ShiftLeft"]), (["KeyC", "ShiftLeft"], ["KeyB"])],
)
def test_it_leaves_a_players_bindings_alone_and_takes_only_free_buttons(add_sprint, taken, left_for_it):
    storage = MemoryStorage()
    own = {device: default_layout(device) for device in DEVICES}
    own["keys"]["jump"], own["pad"]["jump"] = ["KeyJ", *taken], ["PadNorth"]
    earlier = Player(storage=storage).ui.controls
    for device, layout in own.items():
        earlier.bind(device, layout)

    add_sprint()
    layouts = Player(storage=storage).ui.controls.layouts
    assert layouts["keys"] == own["keys"] | {"sprint": left_for_it}
    assert layouts["pad"] == own["pad"] | {"sprint": ["PadR1"]}
