"""The CPU that the game takes while nobody plays, as a share of one core. A pause's music plays on."""

import asyncio
import json
import time
from collections.abc import Iterator
from typing import Any

import psutil
from playwright.sync_api import Browser

from game.cli.bench.hands import in_strides, par_run, tap
from game.cli.bench.result import Result
from game.cli.bench.site import served
from game.cli.bench.tab import PATIENCE_MILLISECONDS, chromium, open_tab, renderer
from game.cli.bench.window import Window, busiest_level, unseen_window

SETTLE_SECONDS, SECONDS = 4, 4
STEPS_PLAYED = 100
CLOSE_TO_NONE = 5  # per cent


def measure() -> Iterator[Result]:
    name = busiest_level()
    beats = [*in_strides(par_run(name).inputs[:STEPS_PLAYED]), tap("Escape")]
    with open_tab() as tab:
        tab.open_level(name)
        tab.play(beats)
        tab.release()
        assert tab.page.evaluate("rainhop.state().screen") == "pause"
        yield Result("Paused in Chromium", _share(tab.process()), "% of a core", at_most=CLOSE_TO_NONE)
    with chromium() as browser, served() as address:
        shown, hidden = _shown_then_hidden(browser, f"{address}/index.html")
    yield Result("The title in a hidden tab", hidden, "% of a core", at_most=CLOSE_TO_NONE)
    yield Result("  while it is shown", shown, "% of a core")
    with unseen_window() as window:
        window.open_level(name)
        window.play(beats)
        assert window.app.state()["screen"] == "pause"
        asyncio.run(_run(window, 1))
        paused = asyncio.run(_run(window, SECONDS))
    yield Result("Paused on the desktop", paused, "% of a core", at_most=CLOSE_TO_NONE)


def _share(process: psutil.Process) -> float:
    time.sleep(SETTLE_SECONDS)
    return process.cpu_percent(SECONDS)


async def _run(window: Window, seconds: float) -> float:
    start, used = time.perf_counter(), time.process_time()
    while time.perf_counter() < start + seconds:
        await window.host.next_frame(window.app.frame)
    return 100 * (time.process_time() - used) / seconds


def _shown_then_hidden(browser: Browser, url: str) -> tuple[float, float]:
    """Playwright keeps its own pages visible, so these tabs are opened behind its back."""
    devtools = browser.new_browser_cdp_session()
    target = devtools.send("Target.createTarget", {"url": url})
    session = devtools.send("Target.attachToTarget", target)
    answers: list[dict[str, Any]] = []
    devtools.on(
        "Target.receivedMessageFromTarget", lambda event: answers.append(json.loads(event["message"]))
    )

    def wait_for(condition: str) -> None:
        question = json.dumps({"id": 1, "method": "Runtime.evaluate", "params": {"expression": condition}})
        deadline = time.monotonic() + PATIENCE_MILLISECONDS / 1000
        answers.clear()
        while not any(answer.get("result", {}).get("result", {}).get("value") for answer in answers):
            assert time.monotonic() < deadline, f"{condition} never held"
            time.sleep(0.2)
            devtools.send("Target.sendMessageToTarget", {**session, "message": question})

    wait_for("performance.getEntriesByName('title').length")
    shown = _share(renderer(browser))
    devtools.send("Target.createTarget", {"url": "about:blank"})
    wait_for("document.hidden")
    return shown, _share(renderer(browser))
