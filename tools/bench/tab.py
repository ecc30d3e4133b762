"""The web build in Chromium, played by pilot.js."""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from game.cli.errors import BadInput
from tools.bench.key_script import OPENING, Beat, check_won, to_results
from tools.bench.site import served

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
NO_CHROMIUM = "this benchmark needs Chromium: run `apt install chromium` or `playwright install chromium`"
# With no graphics card, every machine does the same work, and the most of it.
FLAGS = ("--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
PATIENCE_MILLISECONDS = 90_000
FIND_THE_GAME = """
import asyncio
from game.levels.packs import current_pack, pack_listing
from game.modes.destinations import ToLevel

[main] = [task.get_coro() for task in asyncio.all_tasks() if task.get_coro().__name__ == "main"]
app = main.cr_await.cr_frame.f_locals["app"]

def has_every_level():
    return next(app.ui.host.downloads.fetch(each.path for each in current_pack().levels), None) is None

def open_level(name):
    app.routes.go(ToLevel(pack_listing(name)))
"""


class Timing(NamedTuple):
    """Of a frame, in milliseconds."""

    start: float
    script: float


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, PROGRAMS)), playwright.chromium.executable_path)
        if not Path(path).exists():
            raise BadInput(NO_CHROMIUM)
        with closing(playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])) as browser:
            yield browser


def new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1024, "height": 576})
    page.set_default_timeout(PATIENCE_MILLISECONDS)
    return page


def renderer_cpu_times(devtools: CDPSession) -> dict[int, float]:
    """By process id."""
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    return {process["id"]: process["cpuTime"] for process in processes if process["type"] == "renderer"}


class Tab:
    def __init__(self, browser: Browser, address: str) -> None:
        self._browser = browser
        self.page = new_page(browser)
        self.page.add_init_script(path=Path(__file__).with_name("pilot.js"))
        self.page.goto(f"{address}/index.html")
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.devtools.send("Performance.enable")
        self.play([Beat(0.0, [])])
        self.page.keyboard.press("KeyQ")  # it does nothing, but a real key lets the sound start
        self._pilot("python", FIND_THE_GAME)
        self._pilot("until", "has_every_level()")

    def python(self, code: str) -> Any:
        return self._pilot("python", code)

    def wait_for(self, condition: str) -> None:
        self._pilot("until", condition)

    def slow_down(self, times: int) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def open_level(self, name: str) -> None:
        self._pilot("python", f"open_level({name!r})")
        self.play(OPENING)

    def play(self, beats: Iterable[Beat]) -> list[Timing]:
        return [Timing(*times) for times in self._pilot("play", list(beats))]

    @contextmanager
    def traced(self) -> Iterator[list[float]]:
        """Fills the list, as it ends, with the milliseconds for which the page's thread ran in each frame."""
        running: list[float] = []
        self._browser.start_tracing(page=self.page, categories=["devtools.timeline"])
        yield running
        events = json.loads(self._browser.stop_tracing())["traceEvents"]
        frames = [event for event in events if event["name"] == "FireAnimationFrame"]
        running += [frame["tdur"] / 1000 for frame in sorted(frames, key=lambda frame: frame["ts"])]

    def hurry(self, beats: Iterable[Beat]) -> None:
        self._pilot("hurry", list(beats))

    def film(self, beats: Iterable[Beat]) -> list[tuple[int, str]]:
        return [(step, picture) for step, picture in self._pilot("film", list(beats))]

    def release(self) -> None:
        self._pilot("release", None)

    def finish(self) -> None:
        self.hurry(to_results())
        check_won(self.page.evaluate("rainhop.state()"))

    def metrics(self) -> dict[str, float]:
        return {m["name"]: m["value"] for m in self.devtools.send("Performance.getMetrics")["metrics"]}

    def process(self) -> psutil.Process:
        """Chromium keeps spare ones, which have done next to nothing."""
        times = renderer_cpu_times(self._browser.new_browser_cdp_session())
        return psutil.Process(max(times, key=times.__getitem__))

    def _pilot(self, method: str, argument: object) -> Any:
        return self.page.evaluate(f"(json) => pilot.{method}(JSON.parse(json))", json.dumps(argument))


@contextmanager
def open_tab(*flags: str) -> Iterator[Tab]:
    with chromium(*flags) as browser, served() as address:
        yield Tab(browser, address)
