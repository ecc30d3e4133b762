"""Half an hour of par runs, level after level and faster than real time, on each host."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from multiprocessing import get_context
from typing import NamedTuple

import psutil

from game.cli.bench.hands import Beat, in_strides, par_run
from game.cli.bench.result import Result
from game.cli.bench.site import served
from game.cli.bench.tab import chromium
from game.cli.bench.unwatched import UnwatchedTab
from game.cli.bench.window import Window, unseen_window
from game.levels.campaign import campaign
from game.sim.clock import STEP

SECONDS = 30 * 60
FLAT = 1.05


class Weights(NamedTuple):
    """In bytes."""

    baselines: dict[str, int]
    peaks: list[int]  # of each pass


def measure() -> Iterator[Result]:
    # A new process, which holds nothing of the other benchmarks.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        desktop = pool.submit(_on_the_desktop)
        hosts = {"in Chromium": _in_chromium(), "on the desktop": desktop.result()}
    for host, (baselines, peaks) in hosts.items():
        yield Result(f"Memory over 30 minutes {host}", max(peaks) / 1e6, "MB", at_most=200)
        yield Result("  later passes against the first", max(peaks[1:]) / peaks[0], "times", at_most=FLAT)
        for name, size in baselines.items():
            yield Result(f"  {name}", size / 1e6, "MB")


def _on_the_desktop() -> Weights:
    with unseen_window() as window:
        process = psutil.Process()
        baselines = {"before the first level": _weight(process)}
        return Weights(baselines, _passes(window, window.play, process))


def _in_chromium() -> Weights:
    with served() as address:
        with chromium() as browser:
            tab = UnwatchedTab(browser)
            baselines = {"an empty tab": _weight(tab.process())}
            tab.open_bare_runtime(address)
            baselines["Pyodide alone"] = _weight(tab.process())
        with chromium() as browser:
            tab = UnwatchedTab(browser)
            tab.open_game(address)
            return Weights(baselines, _passes(tab, tab.hurry, tab.process()))


def _weight(process: psutil.Process) -> int:
    return int(process.memory_full_info().uss)


def _passes(
    host: Window | UnwatchedTab, play: Callable[[Iterable[Beat]], object], process: psutil.Process
) -> list[int]:
    """For each pass through the campaign, the most memory that was the process's own at a level's end."""
    runs = {name: par_run(name) for name in campaign()}
    peaks = []
    for _ in range(max(2, ceil(SECONDS / (STEP * sum(run.steps for run in runs.values()))))):
        sizes = []
        for name, run in runs.items():
            host.open_level(name)
            play(in_strides(run.inputs))
            host.finish()
            sizes.append(_weight(process))
        peaks.append(max(sizes))
    return peaks
