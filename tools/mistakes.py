"""Says where in the sources a mistake is."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Whatever a missing name or a value of the wrong kind raises becomes a ValueError that names `place`."""
    try:
        yield
    except KeyError as error:
        raise ValueError(f"{place}: {error} is missing") from error
    except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError) as error:
        raise ValueError(f"{place}: {error}") from error
