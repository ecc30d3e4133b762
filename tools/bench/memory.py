"""Half an hour of par runs, level after level, on each host.

Chromium plays in real time. It lets the more garbage wait the faster that is made, so a hurried run
weighs more than any player's. CPython has no such clock, and the desktop plays the same frames unpaced.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import ceil
from multiprocessing import get_context
from threading import Event
from typing import NamedTuple

import psutil

from game.levels.campaign import campaign
from game.sim.clock import STEP
from tools.bench.key_script import AT_THE_TITLE, CELEBRATION, at_frame_rate, check_won, par_run
from tools.bench.result import Result
from tools.bench.site import served
from tools.bench.tab import chromium
from tools.bench.unwatched import UnwatchedTab
from tools.bench.window import Window, unseen_window

SECONDS = 30 * 60
FLAT = 1.05
PASS = ("1-1", "-4", "-6")  # ends of names: every theme, tune and boss, three times over in half an hour
WEIGHING_SECONDS = 0.1


class Weights(NamedTuple):
    """In bytes."""

    baselines: dict[str, int]
    most: int  # at any moment
    passes: list[int]  # the most at the end of any level of each


def measure() -> Iterator[Result]:
    # A new process, which holds nothing of the other benchmarks.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        desktop = pool.submit(_on_the_desktop)
        hosts = {"in Chromium": _in_chromium(), "on the desktop": desktop.result()}
    for host, (baselines, most, passes) in hosts.items():
        yield Result(f"Memory over 30 minutes {host}", most / 1e6, "MB", at_most=200)
        for number, size in enumerate(passes, 1):
            yield Result(f"  at the exits of pass {number}", size / 1e6, "MB")
        yield Result("  later passes against the first", max(passes[1:]) / passes[0], "times", at_most=FLAT)
        for name, size in baselines.items():
            yield Result(f"  {name}", size / 1e6, "MB")


def _on_the_desktop() -> Weights:
    with unseen_window() as window:
        process = psutil.Process()
        baselines = {"before the first level": _weight(process)}
        return _weigh(window, process, baselines)


def _in_chromium() -> Weights:
    with served() as address:
        with chromium() as browser:
            tab = UnwatchedTab(browser)
            baselines = {"an empty tab": _weight(tab.process())}
            tab.visit(f"{address}/bare/index.html")
            baselines["Pyodide alone"] = _weight(tab.process())
        with chromium() as browser:
            tab = UnwatchedTab(browser)
            tab.open_game(address)
            return _weigh(tab, tab.process(), baselines)


def _weight(process: psutil.Process) -> int:
    return int(process.memory_full_info().uss)


def _weigh(host: Window | UnwatchedTab, process: psutil.Process, baselines: dict[str, int]) -> Weights:
    done = Event()

    def watch() -> int:
        most = 0
        while not done.wait(WEIGHING_SECONDS):
            most = max(most, _weight(process))
        return most

    with ThreadPoolExecutor(1) as pool:
        watching = pool.submit(watch)
        try:
            passes = list(_passes(host, process))
        finally:
            done.set()
    return Weights(baselines, max(watching.result(), *passes), passes)


def _passes(host: Window | UnwatchedTab, process: psutil.Process) -> Iterator[int]:
    runs = {name: [*par_run(name).inputs, *CELEBRATION] for name in campaign() if name.endswith(PASS)}
    host.play(AT_THE_TITLE)
    for _ in range(max(2, ceil(SECONDS / (STEP * sum(map(len, runs.values())))))):
        sizes: list[int] = []
        for name, inputs in runs.items():
            host.open_level(name)
            host.play(at_frame_rate(inputs))
            check_won(host.state())
            sizes.append(_weight(process))
        yield max(sizes)
