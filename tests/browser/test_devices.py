"""What the host reports of keys, the mouse, pads and touches."""

import pytest

from game.hosts.protocol import Input
from tests.browser.devices import LANDSCAPE, MOCK_PAD, PHONE, PORTRAIT, send_key
from tests.browser.hands import Thumbs


def test_the_shortest_tap_arrives_and_repeats_do_not(probe):
    for _ in range(3):
        probe.keyboard.down("Space")
    probe.keyboard.up("Space")
    probe.keyboard.press("F3")
    assert probe.buttons() == ["down Space", "up Space", "down F3", "up F3"]


def test_game_keys_never_scroll_the_store_page_and_shortcuts_are_left_alone(visit, itch):
    itch.make_cross_site()
    probe = visit().open().to_title().take_over()
    probe.frame.evaluate(
        "window.passed = []; addEventListener('keydown', (e) => e.defaultPrevented || passed.push(e.code))"
    )
    for key in ("ArrowDown", "Space", "PageDown", "End", "Tab"):
        probe.keyboard.down(key)
        probe.keyboard.down(key)
        probe.keyboard.up(key)
    probe.page.wait_for_timeout(300)  # a scroll is animated
    assert probe.page.evaluate("scrollY") == 0
    assert len(probe.heard()) == 10

    for shortcut in ("Control+KeyB", "Alt+KeyX", "F12"):
        probe.keyboard.press(shortcut)
    assert probe.frame.evaluate("passed") == ["ControlLeft", "KeyB", "AltLeft", "KeyX", "F12"]
    assert probe.heard() == []

    # Outside the game, the same key does scroll this page.
    probe.page.evaluate("window.focus()")
    probe.keyboard.press("PageDown")
    probe.page.wait_for_function("() => scrollY > 0", polling=25)


def test_losing_focus_frees_a_held_key_and_a_click_takes_it_back(probe):
    probe.keyboard.down("ArrowRight")
    probe.page.evaluate("document.getElementById('comment').focus({ preventScroll: true })")
    probe.wait_for("!document.hasFocus()")
    probe.keyboard.up("ArrowRight")
    assert probe.buttons() == ["down ArrowRight", "lost"]

    probe.page.mouse.click(200, 100)
    probe.keyboard.press("ArrowRight")
    assert probe.heard() == [
        Input("point", "", 100, 50),
        Input("click", "mouse", 100, 50),
        Input("down", "ArrowRight"),
        Input("up", "ArrowRight"),
    ]


def test_azerty_keys_go_by_position_and_are_labelled_as_printed(probe):
    assert probe.python("host.key_label('KeyA')") is None  # the layout map is refused in a frame
    send_key(probe, "keyDown", code="KeyA", key="q")
    assert probe.buttons() == ["down KeyA"]
    assert probe.python("host.key_label('KeyA')") == "Q"


def test_labels_come_from_the_layout_map_where_it_is_allowed(visit):
    player = visit("navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['Minus', 'ß']])")
    player.open().to_title().take_over()
    assert player.python("[host.key_label(key) for key in ('KeyW', 'Minus', 'Space')]") == ["Z", "ß", None]


def test_a_pad_comes_plays_rumbles_and_goes(visit):
    player = visit(MOCK_PAD).open().to_title().take_over()
    player.frame.evaluate("pads = [null, pad]; pad.buttons[0].pressed = pad.buttons[14].pressed = true")
    assert player.buttons() == ["down PadSouth", "down PadLeft"]
    player.frame.evaluate("pad.buttons[14].pressed = false; pad.axes = [0.5, -1, 0.3, 0.3]")
    assert player.heard() == [Input("up", "PadLeft"), Input("stick", "", 0.5, -1)]
    assert player.heard() == []

    player.python("host.rumble(0.5, 0.25)")
    assert player.frame.evaluate("rumbles") == [
        {"duration": 250, "strongMagnitude": 0.5, "weakMagnitude": 0.5}
    ]

    player.frame.evaluate("pads = [null, null]")
    assert player.buttons() == ["lost", "up PadSouth", "stick"]


@pytest.mark.parametrize("viewport", [LANDSCAPE, PORTRAIT], ids=["landscape", "portrait"])
def test_touch_controls(visit, viewport):
    player = visit(viewport=viewport, **PHONE).open().to_title().take_over()
    thumbs = Thumbs(player)
    jump = player.frame.locator("#TouchJump")
    player.python("host.show_touch_controls(True)")
    assert not jump.is_visible()

    picture = thumbs.box("canvas:not([hidden])")
    thumbs.tap(picture["x"] + picture["width"] / 2, picture["y"] + picture["height"] / 4)
    [tap] = player.heard()
    assert tap[:4] == ("click", "touch", pytest.approx(256, abs=1), pytest.approx(72, abs=1))
    assert jump.is_visible()

    for name in ("TouchLeft", "TouchRight", "TouchJump", "TouchPause"):
        box = thumbs.box(f"#{name}")
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["left"] < box["right"] <= viewport["width"]
        assert 0 <= box["top"] < box["bottom"] <= viewport["height"]
        assert box["right"] < viewport["width"] - 48 or box["bottom"] < viewport["height"] - 48
        assert viewport is LANDSCAPE or box["top"] > picture["bottom"] or box["bottom"] < picture["top"]

    thumbs.hold({"left"})
    thumbs.hold({"left", "jump"})
    thumbs.hold({"right", "jump"})
    thumbs.hold({"right"})
    assert player.buttons() == [
        *("down TouchLeft", "down TouchJump", "up TouchLeft", "down TouchRight", "up TouchJump")
    ]
    player.python("host.show_touch_controls(False)")
    assert player.buttons() == ["up TouchRight"]
    thumbs.hold(set())
    assert player.heard() == []
    assert player.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]

    player.python("host.show_touch_controls(True)")
    assert jump.is_visible()
    player.keyboard.press("KeyD")
    assert not jump.is_visible()
