"""The bytes and the time to the title: on a first visit, on a slow link, and on a second visit."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from tools.bench.result import Result
from tools.bench.site import requests, served
from tools.bench.tab import chromium, new_page

VISITS = 5
SLOW_VISITS = 3
SETTLE_MILLISECONDS = 500  # for Chromium's own start
SLOWDOWN = 4
BYTES_A_SECOND = 10e6 / 8
SLOW_LINK = {"offline": False, "latency": 60, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": -1}
UPDATE_CHECK = {"index.html", "service-worker.js"}
AT_THE_TITLE = """() => {
  const [title] = performance.getEntriesByName("title");
  if (!title) return false;
  const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const before = files.filter((file) => file.startTime < title.startTime);
  return [before.reduce((bytes, file) => bytes + file.encodedBodySize, 0), title.startTime / 1000];
}"""
# From the opening's last frame to the first that is in the level.
WAIT_AFTER_THE_OPENING = """async () => {
  const next = () => new Promise(requestAnimationFrame);
  while (rainhop.state().screen !== "story") await next();
  while (rainhop.state().screen === "story") await next();
  if (rainhop.state().screen === "play") return 0;
  const start = performance.now();
  while (rainhop.state().screen !== "play") await next();
  return (performance.now() - start) / 1000;
}"""
IS_KEPT = "async () => Boolean(await caches.match('.'))"


def measure() -> Iterator[Result]:
    with served() as address:
        game, bare = f"{address}/index.html", f"{address}/bare/index.html"
        visits = [(*_visit(game), *_visit(bare)) for _ in range(VISITS)]
        sent, seconds, bare_sent, bare_seconds = map(median, zip(*visits, strict=True))
        yield Result("Sent before the title", sent / 1e6, "MB", at_most=4.2)
        yield Result("  by Pyodide alone", bare_sent / 1e6, "MB")
        yield Result("Time to the title, cold", seconds, "s")
        yield Result("  Pyodide with nothing to run", bare_seconds, "s")
        yield Result("  against Pyodide", seconds / bare_seconds, "times", at_most=0.45)

        times, waits = zip(*(_slow_visit(game) for _ in range(SLOW_VISITS)), strict=True)
        yield Result(f"At 10 Mbit/s and 60 ms, CPU slowed {SLOWDOWN} times", median(times), "s")
        ratio = median(times) / (sent / BYTES_A_SECOND)
        yield Result("  against the time that its bytes take", ratio, "times", at_most=1.6)
        yield Result("  waiting for 1-1 after the opening", max(waits), "s", at_most=0)

        seconds, fetched = _second_visit(game)
        yield Result("Time to the title on a second visit", seconds, "s")
        yield Result("  fetched, but for the check for an update", len(fetched), "files", at_most=0)


def _to_title(page: Page, url: str) -> tuple[float, float]:
    """The bytes and the seconds."""
    page.wait_for_timeout(SETTLE_MILLISECONDS)
    page.goto(url)
    sent, seconds = page.wait_for_function(AT_THE_TITLE, polling=100).json_value()
    return sent, seconds


def _visit(url: str) -> tuple[float, float]:
    """In a new browser, so that nothing is cached or compiled."""
    with chromium() as browser:
        return _to_title(new_page(browser), url)


def _slow_visit(url: str) -> tuple[float, float]:
    """The seconds to the title, and those spent waiting after the opening by a player who starts at once."""
    with chromium() as browser:
        page = new_page(browser)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        _, seconds = _to_title(page, url)
        page.keyboard.press("Enter")
        return seconds, page.evaluate(WAIT_AFTER_THE_OPENING)


def _second_visit(url: str) -> tuple[float, set[str]]:
    """The seconds to the title, and what the server was asked for by then, with no HTTP cache to help."""
    with chromium() as browser:
        page = new_page(browser)
        _to_title(page, url)
        while not page.evaluate(IS_KEPT):
            page.wait_for_timeout(SETTLE_MILLISECONDS)
        page.goto("about:blank")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.wait_for_timeout(SETTLE_MILLISECONDS)
        requests.clear()
        _, seconds = _to_title(page, url)
        title = page.evaluate("performance.timeOrigin") / 1000 + seconds
        return seconds, {name for when, name in requests if when < title} - UPDATE_CHECK
