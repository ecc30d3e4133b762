"""rainhop trace"""

import json

import click

from game.cli.errors import BadInput
from game.cli.opening import open_draft
from game.cli.options import CHARACTER, Point, hero_in
from game.cli.places import with_tiles
from game.replays import input_text
from game.replays.trace import trace as trace_lines
from game.sim.level import LevelError
from game.sim.rules import NEWEST_RULES, RULES
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World


@click.command()
@click.argument("level")
@click.option("--inputs", required=True, metavar="TEXT", help="Such as 'R*50 RJ*20 .*10'.")
@click.option("--character", type=CHARACTER, help="Default: Toad, or else the level's own hero.")
@click.option("--at", type=Point(), help="Put the player here, in tiles from the bottom left corner.")
@click.option(
    "--rules",
    type=click.IntRange(min(RULES), NEWEST_RULES),
    default=NEWEST_RULES,
    help="Play under this version of the rules, and not the newest.",
)
def trace(level: str, inputs: str, character: str | None, at: tuple[float, float] | None, rules: int) -> None:
    """Run LEVEL without a window, and print a JSON line for each step."""
    try:
        buttons = input_text.parse(inputs)
    except input_text.InputTextError as error:
        raise BadInput(f"--inputs: {error}") from error
    draft = open_draft(level)
    try:
        stage = Stage(draft.level, Setup(hero_in(draft.level, character), at=at, rules=rules))
    except LevelError as error:
        raise BadInput(f"--at: {with_tiles(str(error), draft)}. It counts y up from the bottom") from error
    for line in trace_lines(World(stage), buttons):
        print(json.dumps(line))
