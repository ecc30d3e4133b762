"""A player's progress and runs: across visits, between tabs, and to and from the desktop."""

import json
import subprocess
import sys
from pathlib import Path

from game.replays.replay import read_replay
from tests.browser.devices import MOCK_PAD
from tests.browser.hands import PROOFS, Keys, play, start_first_level, winning_inputs
from tests.desktop import game_window

PROOF = PROOFS / "1-1.balanced.json"
# What the running game holds, whatever storage may.
THE_GAME = """
import asyncio
[task] = [task for task in asyncio.all_tasks() if task.get_coro().__name__ == "main"]
game = task.get_coro().cr_await.cr_frame.f_locals["app"]
"""


def press(player, *keys):
    for key in keys:
        player.keyboard.press(key)
        player.tick()


def wait_for_screen(player, screen):
    player.tick_until(f"state.screen === '{screen}'")


def clear_first_level(player):
    start_first_level(player, lambda: player.keyboard.press("Enter"))
    play(player, winning_inputs("1-1"), Keys(player).hold)
    wait_for_screen(player, "results")


def ask(player, expression):
    return player.python(THE_GAME + expression)


def choose(player, *labels):
    """Go down a menu to each button in turn, and press it."""
    for label in labels:
        labels_here, focus = ask(player, "[item.label for item in game.ui.top.items()], game.ui.top.focus")
        press(player, *["ArrowDown"] * ((labels_here.index(label) - focus) % len(labels_here)), "Enter")


def progress(player):
    """The cleared levels, the best times, and whether the timer is on, in the save as this tab knows it."""
    save = ask(player, "game.profile.save.document")
    bests = [best["steps"] for best in save["progress"]["bests"].values()]
    return (
        save["progress"]["cleared"],
        bests,
        ask(player, "game.profile.choices.document")["settings"].get("timer", False),
    )


def download(player, label):
    with player.page.expect_download() as started:
        choose(player, label)
    return started.value.path()


def verify(*paths):
    command = [Path(sys.executable).with_name("rainhop"), "verify", *paths]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def import_on_the_desktop(exported, display, folder):
    """Through the real window's file chooser, which opens in Downloads. Returns the save that it makes."""
    (folder / "Downloads").mkdir()
    (folder / "Downloads/rainhop-save.json").write_bytes(exported.read_bytes())
    observed = Path(game_window.__file__).with_name("observed.py")
    command = ["env", f"HOME={folder}", f"XDG_CONFIG_HOME={folder}", sys.executable, observed]
    with game_window.GameWindow(display, folder, command=command) as game:
        game.wait_for_title()
        game.click("Options")
        game.wait_for(screen="options")
        game.run("xdotool", "key", "Up", "Up", "Return")
        game.wait_for(screen="saved progress")
        game.run("xdotool", "key", "Down", "Return", "sleep", 1, "key", "Down", "Return")
        game.wait_for(screen="question")
        game.run("xdotool", "key", "Down", "Return")
        game.wait_for(screen="saved progress")
    return [json.loads((folder / f"{key}.txt").read_bytes()) for key in ("save", "settings")]


def test_two_tabs_keep_each_others_progress_and_it_outlives_a_reload_and_a_new_upload(title, itch):
    expected = (["1-1"], [read_replay(PROOF.read_bytes()).steps], True)
    other = title.another_tab().open().to_title()
    title.page.bring_to_front()
    clear_first_level(title)

    other.wait_for("localStorage.getItem('rainhop:save')?.includes('\"cleared\":[\"1-1\"]')")
    assert progress(other) == ([], [], False)  # it is out of date as it saves
    choose(other, "Options", "Timer")
    title.wait_for("localStorage.getItem('rainhop:settings')?.includes('timer')")
    press(title, "KeyM")  # and so is the first, as it saves that sound is off
    assert progress(title) == expected

    for folder in (itch.folder, "/html/7654321/"):
        for tab in (title, other):
            tab.frame.wait_for_load_state("networkidle")
        itch.folder = folder
        assert progress(other.open().to_title()) == expected
    press(other, "Enter")
    assert other.state()["level"] == "1-2"


def test_of_two_windows_only_the_last_one_used_hears_the_pad(visit):
    """Or both would save in the same instant, and a page has no lock."""
    first = visit(MOCK_PAD + "pads = [pad]").open().to_title()
    first.frame.evaluate("addEventListener('storage', () => { window.told = true })")
    second = first.another_tab().open().to_title()
    first.wait_for("window.told")

    def press_south(player):
        for pressed in ("true", "false"):
            player.frame.evaluate(f"pad.buttons[0].pressed = {pressed}")
            player.tick()
        return player.state()["screen"]

    assert (press_south(first), press_south(second)) == ("title", "story")
    press(first, "KeyQ")
    assert press_south(first) == "story"


def test_a_run_and_a_save_made_in_the_page_are_good_on_the_desktop(title, display, tmp_path):
    clear_first_level(title)
    press(title, "ArrowDown", "ArrowRight", "Enter")
    assert title.state()["screen"] == "share"
    run_file = download(title, "Save a file")
    choose(title, "Show a code")
    (tmp_path / "code.txt").write_text(title.frame.get_by_role("textbox").input_value())
    steps = read_replay(PROOF.read_bytes()).steps
    verdicts = verify(run_file, tmp_path / "code.txt").splitlines()
    assert [f"verified: 1-1, balanced, {steps / 50:.2f} s" in line for line in verdicts] == [True, True]

    press(title, "Escape", "Escape", "Escape", "Escape")
    wait_for_screen(title, "title")
    choose(title, "Options", "Timer", "Saved progress")
    exported = download(title, "Export")
    save, choices = import_on_the_desktop(exported, display, tmp_path)
    assert save["progress"] == json.loads(exported.read_bytes())["progress"]
    assert (save["progress"]["cleared"], choices["settings"]) == (["1-1"], {"timer": True})


def test_a_run_from_the_desktop_is_verified_in_the_page_as_a_code_and_as_a_file(title):
    def race():
        wait_for_screen(title, "run")
        choose(title, "Race")
        assert (title.state()["screen"], title.state()["level"]) == ("play", "1-1")

    assert "verified" in verify(PROOF)
    code = read_replay(PROOF.read_bytes()).to_code()
    choose(title, "Extras", "Paste a code")
    title.frame.get_by_role("textbox").fill(f"{code[:40]}\n {code[40:]}")
    press(title, "Enter")
    race()

    press(title, "Escape", "ArrowUp", "Enter", "Escape")
    wait_for_screen(title, "title")
    with title.page.expect_file_chooser() as chooser:
        choose(title, "Extras", "Open a file")
    chooser.value.set_files(PROOF)
    race()


def test_a_vietnamese_browser_gets_the_game_in_vietnamese_until_english_is_chosen(visit):
    player = visit(locale="vi-VN").open().to_title()

    def ask_for_a_code(*labels):
        choose(player, *labels)
        words = player.frame.get_by_role("dialog").inner_text()
        press(player, "Escape", "Escape")
        return words

    assert "Dán mã vào đây." in ask_for_a_code("Mục khác", "Dán mã")
    choose(player, "Tuỳ chọn")
    in_vietnamese = player.picture()
    choose(player, "Ngôn ngữ")
    assert player.picture() != in_vietnamese
    press(player, "Escape")
    assert "Paste a code here." in ask_for_a_code("Extras", "Paste a code")
