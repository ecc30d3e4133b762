"""How a command fails."""

import click


class BadInput(click.ClickException):
    """One message on standard error, and exit status 2."""

    exit_code = 2
