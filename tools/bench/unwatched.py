"""A tab that Playwright does not watch.

Playwright never lets its own tabs be hidden, and has DevTools keep a copy of every download in their process.
"""

import json
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from time import monotonic, sleep
from typing import Any

import psutil
from playwright.sync_api import Browser

from tools.bench.key_script import OPENING, Beat, tap
from tools.bench.tab import FIND_THE_GAME, PATIENCE_MILLISECONDS, renderer_cpu_times

POLL_SECONDS = 0.05
TITLE_IS_UP = "performance.getEntriesByName('title').length > 0"


class UnwatchedTab:
    def __init__(self, browser: Browser) -> None:
        self._devtools = devtools = browser.new_browser_cdp_session()
        self._numbers = count()
        self._answers: dict[int | None, Any] = {}
        devtools.on("Target.receivedMessageFromTarget", self._hear)
        # Playwright leaves alone the pages of a context that it did not make.
        self._context = devtools.send("Target.createBrowserContext")
        target = devtools.send("Target.createTarget", {"url": "about:blank", **self._context})
        self._session = devtools.send("Target.attachToTarget", target)
        size = {"width": 1024, "height": 576, "deviceScaleFactor": 1, "mobile": False}
        self._send("Emulation.setDeviceMetricsOverride", **size)

    def visit(self, url: str) -> None:
        """With no pilot."""
        self._send("Page.navigate", url=url)
        self._wait_for(TITLE_IS_UP)

    def hide(self) -> None:
        self._devtools.send("Target.createTarget", {"url": "about:blank", **self._context})
        self._wait_for("document.hidden")

    def open_game(self, address: str) -> None:
        self._send("Page.enable")
        pilot = Path(__file__).with_name("pilot.js").read_text("utf-8")
        self._send("Page.addScriptToEvaluateOnNewDocument", source=pilot)
        self._send("Page.navigate", url=f"{address}/index.html")
        self._wait_for("'pilot' in window")
        self.play([Beat(0.0, []), tap("KeyQ")])  # it does nothing, but lets the sound start
        self._pilot("python", FIND_THE_GAME)
        self._pilot("until", "has_every_level()")

    def open_level(self, name: str) -> None:
        self._pilot("python", f"open_level({name!r})")
        self.play(OPENING)

    def play(self, beats: Iterable[Beat]) -> None:
        self._pilot("play", list(beats))

    def state(self) -> dict[str, object]:
        return dict(self._evaluate("rainhop.state()"))

    def process(self) -> psutil.Process:
        """Found by keeping it busy, since Chromium has other renderers."""
        before = renderer_cpu_times(self._devtools)
        self._evaluate("for (const end = performance.now() + 1000; performance.now() < end; );")
        after = renderer_cpu_times(self._devtools)
        return psutil.Process(max(before, key=lambda pid: after.get(pid, 0.0) - before[pid]))

    def _pilot(self, method: str, argument: object) -> None:
        self._evaluate(f"pilot.{method}(JSON.parse({json.dumps(json.dumps(argument))}))")

    def _wait_for(self, condition: str) -> None:
        self._evaluate(
            f"(async () => {{ while (!({condition})) await new Promise((go) => setTimeout(go, 50)) }})()"
        )

    def _evaluate(self, code: str) -> Any:
        options = {"awaitPromise": True, "returnByValue": True, "userGesture": True}
        answer = self._send("Runtime.evaluate", expression=code, **options)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def _send(self, method: str, **params: object) -> Any:
        number = next(self._numbers)
        message = json.dumps({"id": number, "method": method, "params": params})
        self._devtools.send("Target.sendMessageToTarget", {"message": message, **self._session})
        deadline = monotonic() + PATIENCE_MILLISECONDS / 1000
        while number not in self._answers:
            assert monotonic() < deadline, f"Chromium did not answer {method}"
            sleep(POLL_SECONDS)
            self._devtools.send("Browser.getVersion")  # Playwright hands over events only during a call
        answer = self._answers.pop(number)
        assert "error" not in answer, answer
        return answer["result"]

    def _hear(self, event: dict[str, str]) -> None:
        answer = json.loads(event["message"])
        self._answers[answer.get("id")] = answer
