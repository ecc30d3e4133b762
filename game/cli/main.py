"""The rainhop command. Each command imports what is heavy only when it runs."""

import io
import os
import sys

import click

from game.cli.audit import audit
from game.cli.build import build, web
from game.cli.check import check
from game.cli.clone import clone_commands
from game.cli.edit import edit
from game.cli.new import new
from game.cli.play import play
from game.cli.prove import prove
from game.cli.render import render
from game.cli.reprove import reprove
from game.cli.share import share
from game.cli.store_kit import store_kit
from game.cli.template import template
from game.cli.trace import trace
from game.cli.verify import verify
from game.cli.watch import watch
from game.cli.window import open_window

# pytmx imports pygame, whose banner would land in the output of `rainhop trace`.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@click.group(invoke_without_command=True)
@click.pass_context
def rainhop(context: click.Context) -> None:
    """Rainhop, a pixel platformer. With no command, plays on the desktop."""
    for stream in (sys.stdout, sys.stderr):
        # On Windows a pipe, such as Tiled's console, has a code page that lacks most Vietnamese letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand is None:
        from game.app import at_title

        open_window(at_title)


for command in (
    play,
    web,
    build,
    new,
    edit,
    share,
    template,
    check,
    audit,
    trace,
    prove,
    reprove,
    verify,
    watch,
    render,
    store_kit,
    *clone_commands(),
):
    rainhop.add_command(command)
