"""Loading levels: in a time that is linear in their size, and refusing the oversized at once."""

import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from time import process_time
from timeit import repeat

from game.hosts.protocol import Input
from game.publish.web.packing import Files
from game.saves.importer import Importer
from game.saves.packs import CAMPAIGN
from game.sim.level import LevelError
from tools.bench.oversized import OVERSIZED, csv_layer, map_of
from tools.bench.result import Result

GROWTH = 10
SLACK = 1.5


def measure() -> Iterator[Result]:
    for name, make in (("cells", _chequered), ("objects", _crowded)):
        small, large = (_seconds(partial(_load, {"a.tmx": make(scale)})) for scale in (1, GROWTH))
        yield Result(f"Loading the most {name} allowed", large, "s")
        yield Result(f"  against a tenth as many {name}", large / small, "times", at_most=GROWTH * SLACK)
    for name, make_files in OVERSIZED.items():
        refuse = partial(_refuse, make_files())
        yield Result(f"Refusing oversized {name}", _seconds(refuse), "s", at_most=1)
        tracemalloc.start()
        refuse()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield Result("  its peak of memory", peak / 1e6, "MB", at_most=100)


def _chequered(scale: int) -> bytes:
    """The worst terrain: no two neighbours in a row are alike. The top rows are left free for the start."""
    width, height = 100 * scale, 1000
    cells = ["0"] * 2 * width + ["1", "0"] * (width * (height - 2) // 2)
    return map_of(csv_layer(width, height, ",".join(cells)), size=(width, height))


def _crowded(scale: int) -> bytes:
    kinds = ("gem", "patroller", "box", "checkpoint")
    objects = (f'<object type="{kinds[n % 4]}" x="{200 + 48 * n}" y="64"/>' for n in range(499 * scale))
    return map_of(objects="".join(objects), size=(1600 * scale, 9))


def _load(files: Files) -> None:
    arrived = Importer([Input("file", name, data=data) for name, data in files.items()], CAMPAIGN)
    if not arrived.levels:
        raise LevelError(arrived.refusals[0].words)


def _refuse(files: Files) -> None:
    try:
        _load(files)
    except LevelError:
        return
    raise AssertionError("an oversized level was loaded")


def _seconds(work: Callable[[], None]) -> float:
    return min(repeat(work, timer=process_time, number=1, repeat=3))
