import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.desktop.game_window import players_environment
from tests.programs import need

BORDER = (0x1C, 0x12, 0x29)


def test_enter_starts_the_first_level_right_runs_and_escape_pauses(game):
    game.start_first_level()
    start = game.state()
    assert start["level"] == "1-1"
    game.run("xdotool", "keydown", "Right")
    game.wait_until(lambda: game.state()["x"] > start["x"] + 1)
    game.run("xdotool", "keyup", "Right", "key", "Escape")
    game.wait_for(screen="pause")
    paused = game.state()
    game.run("xdotool", "key", "Escape")
    game.wait_until(lambda: game.state()["screen"] == "play" and game.state()["step"] > paused["step"])


def test_losing_the_focus_pauses(game):
    game.start_first_level()
    game.run("xdotool", "windowunmap", game.id)
    game.wait_for(screen="pause")


def test_on_azerty_keys_keep_their_places_and_show_their_own_letters(game):
    game.wait_for(label_of_w="W")
    game.run(need("setxkbmap"), "fr")
    game.start_first_level()
    game.wait_for(label_of_w="Z")
    start = game.state()["x"]
    game.run("xdotool", "keydown", "q")  # where QWERTY has A
    game.wait_until(lambda: game.state()["x"] < start - 0.2)


def is_bordered(picture, left, top, width, height):
    """The view is there, with a picture in it, and all the rest is border."""
    outside = np.ones(picture.shape[:2], bool)
    outside[top : top + height, left : left + width] = False
    coloured = (picture != BORDER).any(axis=2)
    return not coloured[outside].any() and coloured[~outside].mean() > 0.5


@pytest.mark.parametrize(
    ("window", "top", "height", "zoom"), [((1100, 700), 30, 640, 2), ((550, 640), 106, 288, 1)]
)
def test_a_level_fills_a_resized_windows_width_with_square_pixels(game, window, top, height, zoom):
    game.start_first_level()
    game.run("xdotool", "windowsize", game.id, *window)

    def has_square_pixels():
        picture = np.array(game.screenshot(*window))
        view = picture[top : top + height]
        squares = view[::zoom, ::zoom].repeat(zoom, axis=0).repeat(zoom, axis=1)
        return is_bordered(picture, 0, top, window[0], height) and np.array_equal(view, squares)

    game.wait_until(has_square_pixels)


def test_a_window_between_whole_zooms_is_filled_in_proportion(game):
    game.start_first_level()
    game.run("xdotool", "windowsize", game.id, 800, 700)

    def is_fitted():
        picture = np.array(game.screenshot(800, 700))
        return is_bordered(picture, 0, 100, 800, 500) and not is_bordered(picture, 1, 101, 798, 498)

    game.wait_until(is_fitted)


def test_closing_the_window_ends_the_game_cleanly(game):
    game.start_first_level()
    assert game.close() == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_there_is_one_clear_message(tmp_path):
    command = [Path(sys.executable).with_name("rainhop")]
    environment = players_environment(RAINHOP_DATA=tmp_path)
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    [message] = done.stderr.splitlines()
    assert "no display" in message
