import subprocess
import sys

import pytest

from tests.desktop.game_window import GameWindow
from tests.programs import need


@pytest.fixture
def display():
    """A new X display for each test, so that no held key or layout is left over."""
    if sys.platform != "linux":
        pytest.skip("Xvfb is for Linux")
    need("xdotool")
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def game(display, tmp_path):
    with GameWindow(display, tmp_path) as game:
        game.wait_for_title()
        yield game
