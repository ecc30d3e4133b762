"""Drives the real game on a virtual X display, from outside its process."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab
from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

PATIENCE_SECONDS = 60  # only a failing test waits this long


def players_environment(**variables):
    """Free of the settings that other tests give SDL, and of the real desktop."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "PYTHONPATH"):
        inherited.pop(name, None)
    return inherited | {"LANG": "C.UTF-8"} | {name: str(value) for name, value in variables.items()}


class GameWindow:
    def __init__(self, display, folder, python=sys.executable, command=None):
        self._display = display
        self._state_file = folder / "state.json"
        self._environment = players_environment(
            DISPLAY=display, RAINHOP_DATA=folder, STATE_FILE=self._state_file
        )
        self._process = subprocess.Popen(
            command or [python, Path(__file__).with_name("observed.py")],
            cwd=folder,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    @property
    def pid(self):
        return self._process.pid

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()

    def wait_for_title(self):
        self.wait_for(screen="title")
        self.find_window()

    def find_window(self):
        self.id = self.run("xdotool", "search", "--sync", "--onlyvisible", "--pid", self.pid).strip()
        self.run("xdotool", "windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)

    def start_first_level(self):
        self.run("xdotool", "key", "Return")
        self.wait_for(screen="story")
        self.run("xdotool", "key", "Return")
        self.wait_until(lambda: self.state()["screen"] == "play" and self.state()["step"])

    def click(self, label):
        def middles():
            named = (target for target in self.state()["targets"] if target["label"] == label)
            return [(round(t["x"] + t["width"] / 2), round(t["y"] + t["height"] / 2)) for t in named]

        self.wait_until(middles)
        self.run("xdotool", "mousemove", *middles()[0], "click", 1)

    def run(self, *command):
        return subprocess.check_output(
            list(map(str, command)), env=self._environment, text=True, timeout=PATIENCE_SECONDS
        )

    def state(self):
        return json.loads(self._state_file.read_text()) if self._state_file.exists() else {}

    def wait_for(self, **wanted):
        self.wait_until(lambda: wanted.items() <= self.state().items())

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert self._process.poll() is None, f"The game ended: {self._process.communicate()[1]}"
            assert time.monotonic() < deadline, f"Gave up waiting, at {self.state()}"
            time.sleep(0.02)

    def screenshot(self, width, height):
        return ImageGrab.grab((0, 0, width, height), xdisplay=self._display)

    def ending(self):
        """Wait for the game to end by itself. Returns the exit status and standard output."""
        output = self._process.communicate(timeout=PATIENCE_SECONDS)[0]
        return self._process.returncode, output

    def close(self):
        """Ask as a window manager's close button does. Returns the exit status and standard error."""
        display = Display(self._display)
        window = display.create_resource_object("window", int(self.id))
        request = (32, [display.intern_atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0])
        window.send_event(
            ClientMessage(window=window, client_type=display.intern_atom("WM_PROTOCOLS"), data=request)
        )
        display.sync()
        display.close()
        errors = self._process.communicate(timeout=PATIENCE_SECONDS)[1]
        return self._process.returncode, errors
