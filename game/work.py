"""Long work, done in slices so that a page can go on drawing."""

from collections.abc import Callable, Generator, Iterable
from time import monotonic
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# A generator that yields every millisecond or so, and returns its result.
Work: TypeAlias = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Do all of it now."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def collect(items: Iterable[T]) -> Work[list[T]]:
    """Like `list`, with a pause after each item."""
    collected = []
    for item in items:
        collected.append(item)
        yield
    return collected


def work_for(work: Work[object], seconds: float) -> bool:
    """Do as much as fits in that time. True if that was all of it."""
    deadline = monotonic() + seconds
    return all(monotonic() < deadline for _ in work)


def until(in_time: Callable[[], bool], work: Work[T]) -> Work[T | None]:
    """The same work, dropped as soon as `in_time` says no."""
    while in_time():
        try:
            yield next(work)
        except StopIteration as end:
            result: T = end.value
            return result
    return None


def for_seconds(seconds: float) -> Callable[[], bool]:
    """An `in_time` that says no once so long has passed from now."""
    deadline = monotonic() + seconds
    return lambda: monotonic() < deadline
