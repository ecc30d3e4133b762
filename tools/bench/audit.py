"""How long an audit takes, in CPU time on one core."""

from collections.abc import Iterator
from time import process_time

from game.levels.load import load_level
from game.levels.packs import current_pack
from game.levels.reach.survey import survey
from game.prover.audit.audit import Audit
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.work import finish
from tools.bench.result import Result


def measure() -> Iterator[Result]:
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
    yield Result("Median whole audit", sorted(audits.values())[len(audits) // 2], "s")
    yield Result("An audit's slice, 99th percentile", 1000 * sorted(slices)[len(slices) * 99 // 100], "ms")
