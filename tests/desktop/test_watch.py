import sys
import time
from pathlib import Path

from game.modes.courses import par_of
from tests.desktop.game_window import GameWindow


def settled_step(game):
    def holds_still():
        step = game.state()["step"]
        time.sleep(0.5)
        return game.state()["step"] == step

    game.wait_until(holds_still)
    return game.state()["step"]


def test_watch_shows_a_run_in_a_window_with_pause_and_single_steps(display, tmp_path):
    (tmp_path / "run.json").write_text(par_of("1-1", "light").to_json())
    command = [sys.executable, Path(__file__).with_name("observed.py"), "watch", "run.json"]
    with GameWindow(display, tmp_path, command=command) as game:
        game.wait_for(screen="watch", level="1-1")
        game.find_window()
        game.run("xdotool", "key", "r")  # which plays, even if the window began without the focus
        game.wait_until(lambda: game.state()["x"] > 8)
        game.run("xdotool", "key", "Right", "Return")  # Step, which also pauses
        step = settled_step(game)
        game.run("xdotool", "key", "Return", "Return")
        game.wait_for(step=step + 2)
        assert settled_step(game) == step + 2
        game.run("xdotool", "key", "Escape")
        game.wait_for(screen="title")
        assert game.close() == (0, "")
    assert not (tmp_path / "save.txt").exists()
