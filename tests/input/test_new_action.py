"""Adds an action as docs/adding-an-action.md does, and looks for it everywhere."""

import pytest

from game.actions import ACTIONS, Action
from game.hosts.protocol import Input, Window
from game.input.bindings import DEVICES, default_layout, owner_of
from game.replays.input_text import parse, write
from game.sim.motor import Motor
from game.view.prompts import Glyph
from tests.input.by_hand import down, finger, playing, recorded, target, up
from tests.playing import field, play
from tests.stand_in_host import MemoryStorage, Player

# Not the guide's own example, so that these tests still pass for someone who has followed it.
HURRY = Action("hurry", "Hurry", "KeyH ShiftRight", "PadL2", "ui/arrow", letter="H")


@pytest.fixture
def add_hurry(monkeypatch):
    step = Motor.step

    def hurrying_step(motor, body, buttons, *rest):
        pace = 1.5 if "hurry" in buttons.actions else 1.0
        step(motor, body, buttons._replace(move=buttons.move * pace), *rest)

    monkeypatch.setattr(Motor, "step", hurrying_step)
    before = ACTIONS[:]
    yield lambda: ACTIONS.append(HURRY)
    ACTIONS[:] = before


@pytest.fixture
def hurry(add_hurry):
    add_hurry()


def test_no_two_rows_share_a_name_a_letter_or_a_button(hurry):
    letters = [*"LRlrJK", *(action.letter for action in ACTIONS if action.letter)]
    buttons = [name for action in ACTIONS for name in f"{action.keys} {action.pad} {action.fixed}".split()]
    for names in ([action.name for action in ACTIONS], letters, buttons):
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("button", ["KeyH", "ShiftRight", "PadL2"])
def test_its_buttons_are_latched_and_recorded_under_its_letter(hurry, button):
    player = playing(field())
    player.frame(down("ArrowRight"), down(button), up(button))
    player.frame()
    player.frame(down(button), down("Space"))
    player.frame()
    assert recorded(player) == "RH R RJH*2"


def test_its_letter_plays_it(hurry):
    assert write(parse("HR*3 H")) == "RH*3 H"
    assert play(field(), "RH*50").end.body.vx == 1.5 * play(field(), "R*50").end.body.vx


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_it_has_a_touch_control(hurry, size):
    player = playing(field(), window=Window(*size, 2, touch=True))
    player.frame(finger("pointer_down", target(player, "TouchHurry")))
    assert recorded(player) == "H"


@pytest.mark.parametrize(
    ("given", "glyph"),
    [
        (down("KeyQ"), Glyph("H")),
        (down("PadR2"), Glyph("L2")),
        (Input("pointer_down", "touch"), Glyph(icon="ui/arrow")),
    ],
)
def test_it_has_a_prompt_on_every_device(hurry, given, glyph):
    player = Player()
    player.frame(given)
    assert player.ui.controls.prompts()["hurry"] == (glyph,)


@pytest.mark.parametrize(
    ("taken", "left_for_it"),
    [([], ["KeyH", "ShiftRight"]), (["KeyH"], ["ShiftRight"]), (["KeyH", "ShiftRight"], ["KeyB"])],
)
def test_it_leaves_a_players_bindings_alone_and_takes_only_free_buttons(add_hurry, taken, left_for_it):
    storage = MemoryStorage()
    own = {device: default_layout(device) for device in DEVICES}
    own["keys"]["jump"], own["pad"]["jump"] = ["KeyJ", *taken], ["PadL2"]
    earlier = Player(storage=storage).ui.controls
    for device, layout in own.items():
        earlier.bind(device, layout)

    add_hurry()
    layouts = Player(storage=storage).ui.controls.layouts
    assert layouts["keys"] == own["keys"] | {"hurry": left_for_it}
    [spare] = layouts["pad"].pop("hurry")
    assert (layouts["pad"], owner_of(own["pad"], spare)) == (own["pad"], None)
