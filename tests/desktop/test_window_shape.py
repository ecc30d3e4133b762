"""The window opens as it was left. The display is 1280 x 720."""

import subprocess

import pytest

from game.hosts.pygame.window_shape import Shape, opening_shape, remember
from tests.desktop.game_window import GameWindow, players_environment
from tests.programs import need


@pytest.fixture
def window_manager(display):
    """X cannot make a window fullscreen without one."""
    command = [need("openbox"), "--startup", "echo ready"]
    environment = players_environment(DISPLAY=display)
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as wm:
        wm.stdout.readline()
        yield
        wm.terminate()


def wait_for_size(game, size):
    game.wait_until(lambda: f" {size}\n" in game.run("xdotool", "getwindowgeometry", game.id))


def test_size_and_fullscreen_are_remembered(display, window_manager, tmp_path):
    with GameWindow(display, tmp_path) as game:
        game.wait_for_title()
        game.run("xdotool", "windowsize", game.id, 700, 500)
        wait_for_size(game, "700x500")
        assert game.close() == (0, "")
    with GameWindow(display, tmp_path) as game:
        game.find_window()
        wait_for_size(game, "700x500")
        game.run("xdotool", "key", "F11")
        wait_for_size(game, "1280x720")
        assert game.close() == (0, "")
    with GameWindow(display, tmp_path) as game:
        game.find_window()
        wait_for_size(game, "1280x720")
        game.run("xdotool", "key", "F11")
        wait_for_size(game, "700x500")


@pytest.mark.parametrize(
    ("kept", "shape"),
    [
        (b"3000 2000 fullscreen", (1280, 640, True)),
        (b"-5 0 windowed", (512, 288, False)),
        *((damaged, (1024, 576, False)) for damaged in (b"", b"wide tall x", b"1 2 3 4", b"\xff\0")),
    ],
)
def test_the_window_fits_the_desktop_whatever_was_kept(tmp_path, monkeypatch, kept, shape):
    monkeypatch.setenv("RAINHOP_DATA", str(tmp_path))
    (tmp_path / "window.txt").write_bytes(kept)
    assert opening_shape(1280, 720) == shape


def test_a_data_folder_that_cannot_be_written_only_forgets(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RAINHOP_DATA", str(tmp_path / "file/data"))
    remember(Shape(700, 500))
    assert opening_shape(1280, 720) == (1024, 576, False)
