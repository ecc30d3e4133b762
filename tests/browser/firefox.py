"""Drives a stock Firefox, which Playwright cannot, over WebDriver BiDi."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from tests.browser.driver import PATIENCE_SECONDS, Driver
from tests.programs import need

OFF_THE_NETWORK = {
    "network.dns.disabled": True,  # names under localhost still resolve
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
KEYS = {"Enter": "\ue006", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}


class Firefox(Driver):
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._numbers = count(1)
        self.errors = []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._frame = self._send("browsingContext.create", type="tab")["context"]

    def open(self, url: str) -> None:
        """A page with one frame, which `evaluate` then runs in."""
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")
        [tab] = self._send("browsingContext.getTree", root=self._tab)["contexts"]
        [frame] = tab["children"]
        self._frame = frame["context"]

    def evaluate(self, expression: str) -> Any:
        answer = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._frame},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def press(self, *keys: str, release: bool = True) -> None:
        kinds = ("keyDown", "keyUp") if release else ("keyDown",)
        strokes = [{"type": kind, "value": KEYS[key]} for key in keys for kind in kinds]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        self._send("input.performActions", context=self._frame, actions=[keyboard])

    def _send(self, method: str, **params: Any) -> dict[str, Any]:
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextmanager
def launched_firefox(profile: Path) -> Iterator[Firefox]:
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(to)});\n" for name, to in OFF_THE_NETWORK.items())
    (profile / "user.js").write_text("".join(settings))
    log = profile / "stderr.log"
    command = [
        need("firefox-esr"),
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        "--remote-debugging-port",
        "0",
    ]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not (addresses := [word for word in log.read_text().split() if word.startswith("ws://")]):
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            with connect(f"{addresses[0]}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
