"""How soon the prover finds a first run, with no hints, in CPU time on one core."""

from collections.abc import Iterator
from math import inf
from statistics import median
from time import process_time

from game.levels.campaign import campaign, level_path
from game.levels.load import load_level
from game.paths import LEVELS
from game.prover.prove import Task, prove
from game.sim.level import Level
from game.sim.setup import Setup
from game.work import finish
from tools.bench.result import Result

BUDGET = 1_500_000  # simulated steps, which is several times the target


def measure() -> Iterator[Result]:
    starter = load_level(LEVELS / "starter" / "starter.tmx")
    yield Result(
        "A first run of the starter level, slowest hero", max(_times(starter).values()), "s", at_most=0.5
    )

    times: dict[str, float] = {}
    for name in campaign():
        times |= _times(load_level(level_path(name)))
    slowest = max(times, key=times.__getitem__)
    yield Result(f"A first run of a campaign level, median of {len(times)}", median(times.values()), "s")
    yield Result(f"The slowest: {slowest}", times[slowest], "s", at_most=10)


def _times(level: Level) -> dict[str, float]:
    times = {}
    for hero in level.heroes:
        start = process_time()
        found = finish(prove(Task(level, Setup(hero)), budget=BUDGET)).proof
        times[f"{level.name}, {hero}"] = process_time() - start if found else inf
    return times
