"""The bindings screens, for the keyboard, a pad and a pad with no standard mapping."""

from random import Random

import pytest

from game.hosts.protocol import Input
from game.input.bindings import DEVICES, default_layout
from game.view.prompts import Glyph
from tests.input.by_hand import down, playing, recorded
from tests.playing import field
from tests.stand_in_host import Player

DEFAULTS = {device: default_layout(device) for device in DEVICES}


def rebinding(page, action, *buttons):
    player = Player()
    player.choose("Options", page, action)
    player.tap(*buttons)
    return player


def layout(player, device="keys"):
    """As the next visit finds it."""
    return Player(storage=player.host.storage).ui.controls.layouts[device]


def test_a_new_key_works_in_play_shows_on_signs_and_is_kept():
    player = playing(field(), storage=rebinding("Keyboard", "Jump", "KeyV").host.storage)
    player.tap("KeyV")
    assert (recorded(player), player.ui.controls.prompts()["jump"]) == ("J", (Glyph("V"),))


def test_a_key_in_use_leaves_its_old_action_and_says_so():
    player = rebinding("Keyboard", "Jump", "KeyA")
    assert (layout(player)["left"], player.ui.notices.texts) == (["ArrowLeft"], ["Taken from: Left"])


def test_taking_restarts_only_key_asks_for_another_and_moves_no_other_key():
    player = rebinding("Keyboard", "Right", "KeyR")
    assert (player.ui.top.title(), layout(player)) == ("Restart", DEFAULTS["keys"])
    player.tap("KeyT")
    assert layout(player) == DEFAULTS["keys"] | {"right": ["KeyR", "ArrowRight", "KeyD"], "restart": ["KeyT"]}


@pytest.mark.parametrize("buttons", ["Backspace", "Escape", "PadSouth", "KeyR", "KeyM Escape"])
def test_a_reserved_foreign_or_last_button_and_a_cancelled_trade_change_nothing(buttons):
    player = rebinding("Keyboard", "Restart", *buttons.split())
    assert (player.ui.controls.layouts, player.profile.settings.muted) == (DEFAULTS, False)


def test_a_sixth_key_is_refused_and_pushes_out_no_other():
    player = rebinding("Keyboard", "Jump", "KeyV", "Enter", "KeyB")
    assert (layout(player)["jump"], len(player.ui.notices.texts)) == (["KeyV", *DEFAULTS["keys"]["jump"]], 1)


def test_reset_asks_and_then_brings_back_the_defaults():
    player = rebinding("Keyboard", "Jump", "Space")
    player.choose("Reset")
    assert "Space" not in layout(player)["jump"]
    player.choose("Reset")
    assert layout(player) == DEFAULTS["keys"]


def test_no_series_of_presses_leaves_an_action_without_a_button_of_its_own():
    random, player = Random(1), rebinding("Keyboard", "Jump", "Escape")
    for _ in range(60):
        if player.screen == "rebind":
            player.choose(random.choice(["Left", "Jump", "Restart", "Mute"]))
        player.tap(f"Key{random.choice('ADWZPRMQ')}")
        keys = player.ui.controls.layouts["keys"]
        assert all(keys.values())
        assert keys == player.profile.bindings.get("keys", DEFAULTS["keys"])


def test_menus_still_work_with_their_keys_bound_to_other_things():
    player = rebinding("Keyboard", "Mute", "Enter", "Escape", "Escape", "ArrowUp", "Enter")
    assert (player.screen, player.profile.settings.muted) == ("extras", False)


@pytest.mark.parametrize(("printed", "shown"), [("Ü", "Ü"), (None, "[")])
def test_a_keys_label_lasts_where_a_browser_tells_it_only_at_a_press(printed, shown):
    player = Player()
    player.host.key_label = {"BracketLeft": printed}.get
    player.choose("Options", "Keyboard", "Jump")
    player.tap("BracketLeft")
    assert Player(storage=player.host.storage).ui.controls.prompts()["jump"] == (Glyph(shown),)


def plug_in(player):
    player.frame(Input("joystick"), *(Input("axis", f"JoyAxis{n}") for n in (3, 4)))
    return player


def test_a_pad_with_no_standard_mapping_is_announced_set_up_and_played():
    player = plug_in(Player())
    assert "under Other gamepad" in player.ui.notices.texts[0]
    player.choose("Options", "Other gamepad", "Set every button in turn")
    for value in (-1, 0, 1, 0):
        player.frame(Input("axis", "JoyAxis3", value))
    assert player.ui.top.title() == "Jump"
    player.tap(*["JoyButton20"] * (len(DEFAULTS["joystick"]) - 2))  # and the rest are skipped
    assert (player.screen, all(layout(player, "joystick").values())) == ("rebind", True)

    player = plug_in(playing(field(), storage=player.host.storage))
    player.frame(Input("axis", "JoyAxis3", -1), down("JoyButton20"))
    assert (recorded(player), player.ui.notices.texts) == (". LJ", [])


def test_a_setting_up_that_is_cancelled_changes_nothing():
    player = plug_in(Player())
    player.choose("Options", "Other gamepad", "Set every button in turn")
    player.tap("JoyButton5", "JoyButton6", "Escape")
    assert (player.screen, player.ui.controls.layouts) == ("rebind", DEFAULTS)


def test_such_a_pad_on_the_usual_pads_page_is_sent_to_its_own():
    assert "under Other gamepad" in rebinding("Gamepad", "Jump", "JoyButton1").ui.notices.texts[0]
