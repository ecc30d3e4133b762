"""Says where in the sources a mistake is."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def errors_in(place: str) -> Iterator[None]:
    """Turns the errors that a bad source file causes into a ValueError that names `place`."""
    try:
        yield
    except KeyError as error:
        raise ValueError(f"{place}: {error} is missing") from error
    except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError) as error:
        raise ValueError(f"{place}: {error}") from error
