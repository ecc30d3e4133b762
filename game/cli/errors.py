"""How a command warns, and how it fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from game.publish.errors import PublishError, log


class BadInput(click.ClickException):
    """One message on standard error, and exit status 2."""

    exit_code = 2


def warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)


class _Echo(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        (warn if record.levelno >= logging.WARNING else click.echo)(record.getMessage())


@contextmanager
def publishing(quietly: bool = False) -> Iterator[None]:
    """Prints what a build logs, and turns its failure into bad input."""
    log.handlers = [_Echo()]
    log.setLevel(logging.WARNING if quietly else logging.INFO)
    try:
        yield
    except PublishError as error:
        raise BadInput(str(error)) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """For writing a file that the user has named. Makes its folder."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror or error}") from error
