"""Runs the search, on one core or several, and verifies what it finds."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from game.prover.task import Inputs, Task, has_every_lotus, holds
from game.prover.worker import Attempt, Worker
from game.replays.recorder import Recorder
from game.replays.replay import Replay
from game.replays.verify import verify
from game.sim.stage import Stage

WIDTH = 12  # runs in a race, for each unit of effort
RACES = (0, 1, 2, 4, 6)  # by effort

Job: TypeAlias = Callable[[Worker], Any]
Crew: TypeAlias = Callable[[Iterable[Job]], Iterator[Any]]  # gives the jobs' results in order


class PrefixError(ValueError):
    pass


class Outcome(NamedTuple):
    proof: Replay | None
    nearest: Attempt | None = None  # if there is no proof
    cut_off: bool = False  # by the clock, so the same seed may give another result


def prove(
    task: Task, seconds: float, effort: int = 1, jobs: int = 1, report: Callable[[str], None] = lambda _: None
) -> Outcome:
    """Effort 0 stops at the first run. The number of jobs changes only how long it takes."""
    opening = _record(task, ())
    if opening.world.deaths:
        raise PrefixError("the player dies in it")
    if opening.world.complete:
        if task.lotus and not has_every_lotus(opening.world):
            raise PrefixError("it finishes the level without the lotus")
        return Outcome(opening.replay())

    deadline = monotonic() + seconds
    _hire(task, deadline)
    with _crew(task, deadline, jobs) as crew:
        report("Searching")
        failures = []
        for attempt in crew(partial(Worker.explore, number=number) for number in count()):
            if attempt.won:
                break
            failures.append(attempt)
            if not monotonic() < deadline:
                return Outcome(None, min(failures, key=lambda failure: failure.left), cut_off=True)
            report(f"Searching: attempt {attempt.number + 1} stopped short of the {attempt.missed[0]}")

    best = attempt.inputs
    if effort:
        report(f"Shortening a run of {len(task.prefix + best)} steps")
        races = range(RACES[effort])
        with _crew(task, deadline, min(jobs, len(races))) as crew:
            runs = crew(partial(Worker.shorten, first=attempt, width=WIDTH * effort, number=n) for n in races)
            best = min(runs, key=lambda run: len(run) + len(holds(run)))
    proof = _record(task, best).replay()
    verify(proof, task.level)
    return Outcome(proof, cut_off=monotonic() >= deadline)


def _record(task: Task, inputs: Inputs) -> Recorder:
    run = Recorder(Stage(task.level, task.setup))
    for buttons in task.prefix + inputs:
        run.step(buttons)
    return run


_worker: Worker | None = None  # this process's own, which keeps its distance fields from job to job


def _hire(task: Task, deadline: float) -> None:
    global _worker
    _worker = Worker(task, lambda: monotonic() < deadline)


def _join_crew(task: Task, deadline: float) -> None:
    signal(SIGINT, SIG_IGN)  # Ctrl-C is for the parent, which ends the pool
    _hire(task, deadline)


def _do(job: Job) -> Any:
    assert _worker
    return job(_worker)


@contextmanager
def _crew(task: Task, deadline: float, size: int) -> Iterator[Crew]:
    if size == 1:
        yield partial(map, _do)
        return

    def share_out(jobs: Iterable[Job]) -> Iterator[Any]:
        started = (pool.apply_async(_do, (job,)) for job in jobs)
        running = deque(islice(started, size))
        while running:
            yield running.popleft().get()
            running.extend(islice(started, 1))

    # A forked worker would inherit signal handlers, and with SDL's it could never be ended.
    with get_context("spawn").Pool(size, _join_crew, (task, deadline)) as pool:
        yield share_out
