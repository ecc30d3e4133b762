"""The files that follow the title, on a network that is slow or fails."""

import json
from pathlib import Path

from tests.browser.hands import start_first_level

STORED = Path(__file__).parent.parent / "stored"


def labels(player):
    return [target["label"] for target in player.frame.evaluate("rainhop.targets()")]


def tick_to(player, screen, label=None):
    """Downloads take real time, which the tests' clock does not wait for."""
    for _ in range(500):
        player.tick(5)
        if player.state()["screen"] == screen and label in (None, *labels(player)):
            return
        player.page.wait_for_timeout(20)
    raise AssertionError(f"Not at {screen}, but {player.state()}")


def test_the_title_needs_nothing_later_even_with_an_old_save_and_the_nearest_world_comes_first(visit, itch):
    save = json.dumps((STORED / "save.txt").read_text("utf-8"))
    itch.stalled.add(common := itch.find("bundles/common-*"))
    player = visit(f"localStorage.setItem('rainhop:save', {save})", locale="vi-VN").open().to_title_alone()
    player.tick(100, milliseconds=100)  # past the time for a recorded run
    assert player.state()["screen"] == "title"

    player.keyboard.press("Enter")
    tick_to(player, "loading", "Quay lại")
    player.keyboard.press("Enter")  # impatience does not cancel
    player.tick(2)
    assert player.state()["screen"] == "loading"
    itch.stalled.clear()
    tick_to(player, "play")
    assert player.state()["level"] == "1-2"
    bundles = [name for name, _ in itch.sent if name.startswith("bundles/")]
    assert bundles[:2] == [common, itch.find("bundles/theme-paddies-*")]


def test_a_level_that_is_missing_or_damaged_can_be_left_and_retried(visit, itch):
    name = itch.find("bundles/theme-paddies-*")
    whole = itch.files.pop(name)
    player = visit().open().to_title_alone()
    player.failed = True  # the console reports each miss
    player.keyboard.press("Enter")
    tick_to(player, "story")
    player.keyboard.press("Enter")
    tick_to(player, "loading", "Try again")
    player.keyboard.press("Escape")
    tick_to(player, "title")

    itch.files[name] = whole[:5000]
    player.keyboard.press("Enter")
    tick_to(player, "loading", "Try again")
    itch.files[name] = whole
    player.keyboard.press("Enter")
    tick_to(player, "play")
    assert player.state()["level"] == "1-1"


def test_the_first_level_and_every_menu_open_while_other_worlds_are_held_up(visit, itch):
    later = [name for name in itch.files if name.startswith("bundles/")]
    itch.stalled |= set(later) - {itch.find("bundles/common-*"), itch.find("bundles/theme-paddies-*")}
    player = visit().open().to_title_alone()
    while not player.python("next(host.downloads.fetch([ROOT / 'assets/levels/1-1.tmx']), None) is None"):
        player.page.wait_for_timeout(20)
    for screen in ("levels", "heroes", "extras", "options"):
        [box] = [
            each for each in player.frame.evaluate("rainhop.targets()") if each["label"].lower() == screen
        ]
        player.page.mouse.click(box["x"] + 10, box["y"] + 10)
        player.tick(30)
        assert player.state()["screen"] == screen
        player.keyboard.press("Escape")
        player.tick(30)
    player.keyboard.press("Escape")  # the focus goes back to Play
    start_first_level(player, lambda: player.keyboard.press("Enter"))
