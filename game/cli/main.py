"""The rainhop command. Each command imports what is heavy only when it runs."""

import os

import click

from game.cli.assets import assets, sheet
from game.cli.bench.command import bench
from game.cli.prove import prove
from game.cli.trace import trace
from game.cli.verify import verify

# pytmx imports pygame, whose banner would land in the output of `rainhop trace`.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@click.group()
def rainhop() -> None:
    """Rainhop, a pixel platformer. With no command, plays on the desktop."""


rainhop.add_command(assets)
rainhop.add_command(sheet)
rainhop.add_command(trace)
rainhop.add_command(prove)
rainhop.add_command(verify)
rainhop.add_command(bench)
