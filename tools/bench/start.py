"""A first visit: the bytes and the time to the title, beside the same Pyodide with nothing to run."""

from collections.abc import Iterator
from statistics import median

from tools.bench.result import Result
from tools.bench.site import served
from tools.bench.tab import chromium, new_page

VISITS = 5
SETTLE_MILLISECONDS = 500  # for Chromium's own start
AT_THE_TITLE = """() => {
  const [title] = performance.getEntriesByName("title");
  if (!title) return false;
  const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const before = files.filter((file) => file.startTime < title.startTime);
  return [before.reduce((bytes, file) => bytes + file.encodedBodySize, 0), title.startTime];
}"""


def measure() -> Iterator[Result]:
    with served() as address:
        visits = [
            (*_visit(f"{address}/index.html"), *_visit(f"{address}/bare/index.html")) for _ in range(VISITS)
        ]
    sent, milliseconds, bare_sent, bare_milliseconds = map(median, zip(*visits, strict=True))
    yield Result("Sent before the title", sent / 1e6, "MB", at_most=5)
    yield Result("  by Pyodide alone", bare_sent / 1e6, "MB")
    yield Result("Time to the title, cold", milliseconds / 1000, "s")
    yield Result("  Pyodide with nothing to run", bare_milliseconds / 1000, "s")
    yield Result("  against Pyodide", milliseconds / bare_milliseconds, "times", at_most=0.7)


def _visit(url: str) -> tuple[float, float]:
    """In a new browser, so that nothing is cached or compiled."""
    with chromium() as browser:
        page = new_page(browser)
        page.wait_for_timeout(SETTLE_MILLISECONDS)
        page.goto(url)
        sent, milliseconds = page.wait_for_function(AT_THE_TITLE, polling=100).json_value()
        return sent, milliseconds
