"""Drives Debian's WebKit, the engine of Safari, with real keys and a real profile.

Under WebDriver, WebKit keeps nothing on disk, shows no file chooser, and counts scripts as gestures.
Those are what the tests are about, so keys come from xdotool, and the page answers over a socket.
"""

import json
import os
import subprocess
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import Queue
from subprocess import DEVNULL
from typing import Any

from websockets.sync.server import ServerConnection, serve

from tests.browser.driver import PATIENCE_SECONDS, Driver
from tests.browser.itch import Itch
from tests.programs import need

ANSWER_THE_TEST = """<script>
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("pointerdown", (at) => (window.corner = [at.screenX - at.clientX, at.screenY - at.clientY]));
const socket = new WebSocket("ws://127.0.0.1:%d");
socket.onmessage = async ({ data }) => {
    try {
        socket.send(JSON.stringify({ value: (await (0, eval)(data)) ?? null }));
    } catch (error) {
        socket.send(JSON.stringify({ error: String(error) }));
    }
};
</script>"""
X_KEYS = {"Enter": "Return", "ArrowRight": "Right", "ArrowDown": "Down"}


class WebKit(Driver):
    def __init__(self, page: ServerConnection, environment: dict[str, str]) -> None:
        self._page, self._environment = page, environment

    @property
    def errors(self) -> list[str]:
        return self.evaluate("errors")

    def evaluate(self, expression: str) -> Any:
        self._page.send(expression)
        answer = json.loads(self._page.recv(PATIENCE_SECONDS))
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def press(self, *keys: str, release: bool = True) -> None:
        self.xdotool("key" if release else "keydown", *(X_KEYS[key] for key in keys))

    def wait_for_title(self) -> None:
        """WebKit gives a frame the keyboard only once it is clicked. The middle button chooses nothing."""
        super().wait_for_title()
        self.xdotool("mousemove", "20", "400", "click", "2")
        self.wait_until(lambda: self.evaluate("window.corner && document.hasFocus()"))

    def click(self, label: str) -> None:
        targets = f"rainhop.targets().filter((target) => target.label === {json.dumps(label)})"
        self.wait_until(lambda: self.evaluate(targets))
        (box,), (left, top) = self.evaluate(targets), self.evaluate("corner")
        middle = (left + box["x"] + box["width"] / 2, top + box["y"] + box["height"] / 2)
        self.xdotool("mousemove", *(str(round(at)) for at in middle), "click", "1")

    def choose_file(self, path: Path) -> None:
        """In GTK's chooser, which the page must have opened."""
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "Select File", "windowactivate", "--sync")
        self.xdotool("key", "ctrl+l", "sleep", "0.5", "type", str(path))
        self.xdotool("sleep", "0.5", "key", "Return")

    def xdotool(self, *arguments: str) -> None:
        command = ["xdotool", *arguments]
        subprocess.run(command, env=self._environment, check=True, timeout=PATIENCE_SECONDS)


@contextmanager
def launched_webkit(itch: Itch, display: str, profile: Path) -> Iterator[WebKit]:
    """At the store's page, with tracking prevention on, as it is in Safari."""
    need("WebKitWebDriver")  # its package brings the browser
    browser = max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    environment = os.environ | {f"XDG_{kind}_HOME": str(profile) for kind in ("DATA", "CACHE", "CONFIG")}
    environment |= {"DISPLAY": display, "GDK_BACKEND": "x11", "GTK_USE_PORTAL": "0"}
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # an emulated graphics card is far slower
    pages: Queue[ServerConnection] = Queue()
    finished = threading.Event()

    def keep(page: ServerConnection) -> None:
        pages.put(page)
        finished.wait()

    with ExitStack() as stack:
        server = stack.enter_context(serve(keep, "127.0.0.1", 0, compression=None, ping_interval=None))
        stack.callback(finished.set)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        index = itch.files["index.html"]
        stack.callback(itch.files.update, {"index.html": index})
        itch.files["index.html"] = index + (ANSWER_THE_TEST % server.socket.getsockname()[1]).encode()
        for command in ([need("openbox")], [browser, "--enable-itp", itch.store_url]):
            process = stack.enter_context(
                subprocess.Popen(command, env=environment, stdout=DEVNULL, stderr=DEVNULL)
            )
            stack.callback(process.terminate)
        yield WebKit(pages.get(timeout=PATIENCE_SECONDS), environment)
