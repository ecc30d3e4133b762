"""How long an audit takes, in CPU time on one core, and how much its deaths owe to the route."""

from collections.abc import Iterator
from statistics import fmean, median
from time import process_time

from game.levels.load import load_level
from game.levels.packs import current_pack
from game.levels.reach.survey import survey
from game.modes.courses import pack_course
from game.prover.audit.audit import Audit
from game.prover.audit.difficulty import measure as difficulty
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.work import finish
from tools.bench.result import Result

SEEDS = range(3)


def measure() -> Iterator[Result]:
    yield from _times()
    yield from _spread()


def _times() -> Iterator[Result]:
    """Every campaign level for every hero, with no stored proofs."""
    surveys, audits, slices = {}, {}, [0.0]
    for listing in current_pack().levels:
        level = load_level(listing.path)
        for character in level.heroes:
            name, start = f"{listing.name}, {character}", process_time()
            finish(survey(World(Stage(level, Setup(character)))))
            surveys[name] = process_time() - start
            start = last = process_time()
            for _ in Audit(level, character).run():
                slices.append(process_time() - last)
                last += slices[-1]
            audits[name] = process_time() - start
    for what, times, target in (("check for impossible", surveys, 1), ("whole audit", audits, 60)):
        slowest = max(times, key=times.__getitem__)
        yield Result(f"Slowest {what}: {slowest}", times[slowest], "s", at_most=target)
    yield Result("Median whole audit", median(audits.values()), "s")
    yield Result("An audit's slice, 99th percentile", 1000 * sorted(slices)[len(slices) * 99 // 100], "ms")


def _spread() -> Iterator[Result]:
    """On each world's fourth level: how far the deaths of another route lie from the mean of three."""
    spreads = []
    for course in (pack_course(f"{world}-4") for world in range(1, 9)):
        hero = course.level.heroes[0]
        stage, par = Stage(course.level, Setup(hero)), course.par_run(hero)
        assert par
        deaths = [finish(difficulty(stage, par.inputs, seed=seed)).deaths for seed in SEEDS]
        if any(deaths):  # nothing in 7-4 can kill the model
            spreads.append(100 * max(abs(one / fmean(deaths) - 1) for one in deaths))
    yield Result("Spread of deaths over routes, median level", median(spreads), "%", at_most=20)
    yield Result("  the widest", max(spreads), "%")
