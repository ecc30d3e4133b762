"""The CPU that the game takes while nobody plays, as a share of one core. A pause's music plays on."""

import asyncio
import time
from collections.abc import Iterator

import psutil

from tools.bench.key_script import in_strides, par_run, tap
from tools.bench.result import Result
from tools.bench.site import served
from tools.bench.tab import chromium, open_tab
from tools.bench.unwatched import UnwatchedTab
from tools.bench.window import Window, busiest_level, unseen_window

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
        title = UnwatchedTab(browser)
        title.visit(f"{address}/index.html")
        process = title.process()
        shown = _share(process)
        title.hide()
        hidden = _share(process)
    yield Result("The title in a hidden tab", hidden, "% of a core", at_most=CLOSE_TO_NONE)
    yield Result("  while it is shown", shown, "% of a core")
    with unseen_window() as window:
        window.open_level(name)
        window.play(beats)
        assert window.state()["screen"] == "pause"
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
