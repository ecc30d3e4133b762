from random import Random

import pytest

from game.hosts.protocol import Input, Window
from game.input.bindings import DEVICES, default_layout, read_layout, toggled
from game.view.prompts import Glyph
from tests.stand_in_host import Player

DEFAULTS = {device: default_layout(device) for device in DEVICES}


def rebinding(page, action, button):
    player = Player()
    player.choose("Options", page, action)
    player.tap(button)
    return player


def test_a_new_key_works_in_play_shows_on_signs_and_is_kept():
    player = Player(storage=rebinding("Keyboard", "jump", "KeyX").host.storage)
    player.tap("Enter", "Enter")
    player.wait_for_picture()
    player.tap("KeyX")
    assert player.host.sounds[-1] == "jump"
    assert player.ui.controls.prompts()["jump"] == (Glyph("X"),)


def test_a_key_in_use_leaves_its_old_action_and_says_so():
    player = rebinding("Keyboard", "jump", "KeyA")
    assert player.ui.controls.layouts["keys"]["left"] == ["ArrowLeft"]
    assert player.ui.notices.texts == ["Taken from: Left", "It takes the place of Z."]


def test_taking_an_actions_last_button_trades_with_it():
    pad = rebinding("Gamepad", "restart", "PadSouth").ui.controls.layouts["pad"]
    assert (pad["restart"], pad["jump"]) == (["PadSouth"], ["PadBack"])


@pytest.mark.parametrize("button", ["Backspace", "Escape", "PadSouth", "KeyR"])
def test_a_reserved_foreign_or_last_button_changes_nothing(button):
    player = rebinding("Keyboard", "restart", button)
    assert (player.screen, player.ui.controls.layouts) == ("rebind", DEFAULTS)


def test_reset_brings_back_the_defaults():
    player = rebinding("Keyboard", "jump", "Space")
    assert "Space" not in player.ui.controls.layouts["keys"]["jump"]
    player.choose("Reset")
    assert player.ui.controls.layouts == DEFAULTS


def test_no_series_of_changes_leaves_an_action_without_a_button_of_its_own():
    random, layout = Random(1), DEFAULTS["keys"]
    for _ in range(2000):
        layout = toggled(layout, random.choice(list(layout)), f"Key{random.choice('ADWZPRM')}")
        assert read_layout("keys", layout) == layout


def test_menus_still_work_with_their_keys_bound_to_other_things():
    player = rebinding("Keyboard", "mute", "Enter")
    player.tap("Escape", "Escape", "ArrowUp", "Enter")
    assert (player.screen, player.profile.settings.muted) == ("extras", False)


@pytest.mark.parametrize(
    ("given", "jump"),
    [
        (Input("down", "KeyQ"), Glyph("Space")),
        (Input("down", "PadWest"), Glyph(icon="ui/pad.south")),
        (Input("down", "TouchLeft"), Glyph(icon="ui/touch.jump")),
    ],
)
def test_prompts_show_the_device_in_use(given, jump):
    player = Player()
    player.frame(given)
    assert player.ui.controls.prompts()["jump"] == (jump,)


def test_music_and_effects_have_volumes_of_their_own():
    player = Player()
    player.choose("Options", "Sound and picture")
    player.frame(Input("down", "ArrowLeft"))
    player.wait(2)  # a held key repeats, and stops at the end
    assert player.host.volumes == (0, pytest.approx(0.8))


def test_reduced_motion_follows_the_system_until_it_is_chosen():
    player = Player(prefers_reduced_motion=True)
    assert player.ui.comfort[1:] == (True, True)
    player.choose("Options", "Sound and picture", "Reduce motion")
    assert player.ui.comfort[1:] == (True, False)


@pytest.mark.parametrize("option", ["Reduce motion", "Reduce flashing", "Screen shake"])
def test_a_run_behind_the_title_does_not_play_on_under_the_old_comfort_options(option):
    player = Player()
    player.profile.choose(shake=0)
    player.wait(1)
    corner = (0, 100, 150, 288)
    scene = player.picture().crop(corner)
    player.wait(4)
    assert player.picture().crop(corner) != scene
    player.choose("Options", "Sound and picture", option, "Back", "Back")
    player.wait(0.5)
    assert player.picture().crop(corner) == scene


def test_the_picture_options_reach_the_host():
    player = Player()
    player.choose("Options", "Sound and picture", "Fullscreen", "Whole-number zoom")
    player.resize(Window(1920, 1080))
    assert (player.host.fullscreen, player.host.view) == (True, (640, 360, 3))


def test_the_language_follows_the_system_and_can_be_changed():
    player = Player(languages=("fr", "vi", "en"))
    player.choose("Tuỳ chọn", "Ngôn ngữ")
    assert Player(storage=player.host.storage, languages=("vi",)).ui.top.items()[0].label == "Play"


def test_a_key_that_makes_room_for_a_fifth_is_named():
    assert rebinding("Keyboard", "jump", "KeyX").ui.notices.texts == ["It takes the place of Z."]


def test_the_results_do_not_offer_a_restart_key_that_menus_use(winner, monkeypatch):
    hints = []
    monkeypatch.setattr(winner.ui.top, "draw_hint", lambda _, text="": hints.append("{restart}" in text))
    winner.tap("KeyQ")
    winner.profile.bind("keys", toggled(DEFAULTS["keys"], "restart", "KeyS"))
    winner.tap("KeyQ")
    assert hints == [True, False]
