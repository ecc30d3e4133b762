"""Long work, done in slices so that a page can go on drawing."""

from collections.abc import Generator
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
