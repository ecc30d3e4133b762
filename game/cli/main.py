"""The rainhop command. Each command imports what is heavy only when it runs."""

import os

import click

from game.cli.assets import assets, sheet
from game.cli.trace import trace

# pytmx imports pygame, whose banner would land in the output of `rainhop trace`.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@click.group()
def rainhop() -> None:
    """Rainhop, a pixel platformer. With no command, plays on the desktop."""


rainhop.add_command(assets)
rainhop.add_command(sheet)
rainhop.add_command(trace)
