"""What the host reports of keys, the mouse, pads and touches."""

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
        *(Input(f"pointer_{phase}", "mouse", 200, 100) for phase in ("move", "down", "up")),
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


def test_the_wheel_scrolls_the_game_and_not_the_store_page(probe):
    probe.page.mouse.move(200, 100)
    probe.frame.evaluate("addEventListener('wheel', () => { window.turned = true })")
    probe.page.mouse.wheel(0, 120)
    probe.wait_for("window.turned")
    assert probe.heard()[-1] == Input("wheel", "mouse", 0, 120)
    assert probe.page.evaluate("scrollY") == 0


def test_a_phone_reports_its_fingers_and_its_window_as_it_turns(visit):
    player = visit(viewport=LANDSCAPE, **PHONE).open().to_title().take_over()
    assert player.python("tuple(host.window)") == (844, 390, 3, (0, 0, 0, 0), True)
    Thumbs(player).tap(300, 200)
    down, up = player.heard()
    assert (down[:4], up[:4]) == (("pointer_down", "touch", 300, 200), ("pointer_up", "touch", 300, 200))
    assert down.pointer == up.pointer != 0

    player.page.set_viewport_size(PORTRAIT)
    player.wait_for("innerWidth === 390")
    player.screenshot()  # makes Chromium lay the page out, which is when it reports the new size
    assert Input("resize") in player.heard()
    assert player.python("host.window[:2]") == (390, 844)


def test_a_pad_with_no_standard_mapping_is_reported_by_number(visit):
    player = visit(MOCK_PAD).open().to_title().take_over()
    player.frame.evaluate("pad.mapping = ''; pad.axes = [0, -1]; pads = [null, pad]")
    assert player.buttons() == ["joystick", "axis JoyAxis0", "axis JoyAxis1"]
    player.frame.evaluate("pad.buttons[11].pressed = true; pad.axes = [1, -1]")
    assert player.heard() == [Input("down", "JoyButton11"), Input("axis", "JoyAxis0", 1, pointer=1)]
