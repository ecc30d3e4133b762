"""Runs the rainhop command, and makes a replay to give it."""

import json
from pathlib import Path

from click.testing import CliRunner

from game.cli.main import rainhop
from game.replays.input_text import parse
from game.replays.recorder import record
from game.sim.setup import Setup
from game.sim.stage import Stage
from tests.playing import level_from


def run(line, *more):
    """`line` is split at spaces, and each of `more` is one argument."""
    return CliRunner().invoke(rainhop, [*line.split(), *map(str, more)], catch_exceptions=False)


def save_run(path, level_text, keys, **changes):
    """A run of the map as field.tmx, with these fields of the replay changed."""
    recorder = record(Stage(level_from(level_text, "field.tmx"), Setup()), parse(keys))
    Path(path).write_text(json.dumps(recorder.replay().to_fields() | changes))
