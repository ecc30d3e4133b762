"""The whole game, played in its page on the store."""

import pytest

from tests.browser.devices import LANDSCAPE, MOCK_PAD, PHONE, PORTRAIT, send_key
from tests.browser.hands import Keys, Thumbs, play, start_first_level, winning_inputs

COMPLAIN_OF_STACK_SWITCHING = """
const { promising } = WebAssembly;
WebAssembly.promising = (entry) => (console.error("stack switching is in use"), promising(entry));
"""

BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied for this document.", "SecurityError") },
});
"""


def start_with_enter(player):
    start_first_level(player, lambda: player.keyboard.press("Enter"))


def finish_first_level(player, hold):
    play(player, winning_inputs("1-1"), hold)
    player.tick_until("state.screen === 'results'")


def test_a_level_is_played_from_the_title_to_its_exit(visit, itch):
    itch.make_cross_site()
    title = visit().open().to_title()
    assert title.state() == {"screen": "title", "level": None, "step": None, "x": None, "y": None}
    start_with_enter(title)
    finish_first_level(title, Keys(title).hold)
    assert title.page.evaluate("scrollY") == 0


def test_it_plays_and_pauses_in_real_time_without_stack_switching(visit):
    """Older browsers have none, and Chromium's heap profiler can crash a tab that uses it."""
    player = visit(COMPLAIN_OF_STACK_SWITCHING, real_time=True)
    player.open().to_title()
    player.keyboard.press("Enter")
    player.wait_for("rainhop.state().screen !== 'title'")
    player.keyboard.press("Enter")  # past the opening story
    player.wait_for("rainhop.state().step > 0")
    start = player.state()["x"]
    player.keyboard.down("ArrowRight")
    player.wait_for(f"rainhop.state().x > {start} + 1")
    player.keyboard.up("ArrowRight")

    player.keyboard.press("Escape")
    player.wait_for("rainhop.state().screen === 'pause'")
    paused = player.state()
    player.page.wait_for_timeout(200)
    assert player.state() == paused
    player.keyboard.press("Escape")
    player.wait_for(f"rainhop.state().step > {paused['step']}")


def test_it_plays_on_with_storage_blocked_and_pads_forbidden(visit, itch):
    itch.make_cross_site()
    itch.allow = "gamepad 'none'"
    player = visit(BLOCK_STORAGE).open().to_title()
    assert player.frame.evaluate("() => { try { navigator.getGamepads() } catch { return 'refused' } }")
    start_with_enter(player)
    finish_first_level(player, Keys(player).hold)
    player.tick(50)
    player.complaints = [text for text in player.complaints if "gamepad" not in text]  # Chromium's own


def test_losing_focus_with_a_key_held_pauses_and_the_hero_stops(title):
    start_with_enter(title)
    title.keyboard.down("ArrowRight")
    title.tick_until("state.step >= 10")
    title.page.evaluate("document.getElementById('comment').focus({ preventScroll: true })")
    title.wait_for("!document.hasFocus()")
    title.keyboard.up("ArrowRight")
    title.tick_until("state.screen === 'pause'", frames=50)
    paused_at = title.state()["x"]

    title.frame.evaluate("window.focus()")
    title.wait_for("document.hasFocus()")
    title.keyboard.press("Escape")
    title.tick_until("state.step >= 60")
    assert 0 < title.state()["x"] - paused_at < 0.5  # the slide to a stop


def test_on_azerty_the_key_where_a_would_be_goes_left(title):
    start_with_enter(title)
    start = title.state()["x"]
    send_key(title, "keyDown", code="KeyA", key="q")
    title.tick_until(f"state.x < {start} - 0.3", frames=100)


def test_a_pad_starts_the_game_and_steers_and_unplugging_it_pauses(visit):
    player = visit(MOCK_PAD + "pads = [null, pad]").open().to_title()

    def press_south():
        player.frame.evaluate("pad.buttons[0].pressed = true")
        player.tick(milliseconds=1)
        player.frame.evaluate("pad.buttons[0].pressed = false")

    start_first_level(player, press_south)
    start = player.state()["x"]
    player.frame.evaluate("pad.axes = [1, 0, 0, 0]")
    player.tick_until(f"state.x > {start} + 1", frames=200)
    player.frame.evaluate("pads = []")
    player.tick_until("state.screen === 'pause'", frames=50)


@pytest.mark.parametrize("viewport", [LANDSCAPE, PORTRAIT], ids=["landscape", "portrait"])
def test_a_level_is_played_by_touch_on_a_phone(visit, viewport):
    player = visit(viewport=viewport, **PHONE).open().to_title()
    thumbs = Thumbs(player)
    picture = thumbs.box("canvas:not([hidden])")
    middle = (picture["x"] + picture["width"] / 2, picture["y"] + picture["height"] / 2)
    start_first_level(player, lambda: thumbs.tap(*middle))
    finish_first_level(player, thumbs.hold)
    assert "TouchJump" not in [target["label"] for target in thumbs.targets()]
