"""How soon the prover finds a first run, in CPU time on one core."""

from collections.abc import Iterator
from math import inf
from time import process_time

from game.prover.prove import prove
from game.prover.task import Task
from game.sim.characters import CHARACTERS
from game.sim.setup import Setup
from tools.bench.levels import obstacle_course, reference_room
from tools.bench.result import Result

PATIENCE = 5  # times the target, by the wall clock


def measure() -> Iterator[Result]:
    trials = (
        ("room.tmx", reference_room("room"), ("balanced", "light"), 3),
        ("arena.tmx", reference_room("arena"), tuple(CHARACTERS), 3),
        ("eight screens", obstacle_course(2), tuple(CHARACTERS), 60),
    )
    for name, level, characters, target in trials:
        for character in characters:
            start = process_time()
            found = prove(Task(level, Setup(character)), PATIENCE * target, effort=0).proof
            seconds = process_time() - start if found else inf
            yield Result(f"A first run of {name}, {character}", seconds, "s", at_most=target)
