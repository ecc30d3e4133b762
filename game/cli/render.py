"""rainhop render"""

from pathlib import Path

import click

from game.cli.errors import BadInput, writing
from game.cli.opening import open_level, open_replay, outputs_for, refusing_replay
from game.cli.options import CHARACTER, hero_in
from game.sim.level import Level
from game.sim.setup import Setup
from game.sim.stage import Stage

MAX_CELLS = 250_000  # 64 million pixels


@click.command()
@click.argument("level_name", metavar="LEVEL")
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="PNG")
@click.option(
    "--replay",
    "replays",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Draw its path. Can be repeated.",
)
@click.option("--character", type=CHARACTER, help="Whose level to draw. Default: the first replay's.")
def render(level_name: str, out: Path, replays: tuple[Path, ...], character: str | None) -> None:
    """Draw the whole of LEVEL. Paths are green, orange, then blue.

    For a folder of levels, --out is a folder, and gets a picture of each.
    """
    for name, picture in outputs_for(level_name, out, ".png").items():
        _render_one(name, picture, replays, character)


def _render_one(level_name: str, out: Path, replays: tuple[Path, ...], character: str | None) -> None:
    from game.publish.pictures import level_picture

    level = open_level(level_name)
    runs = [_path_of(path, level) for path in replays]
    stage = Stage(level, Setup(hero_in(level, character or (runs[0][0] if runs else None))))
    if len(stage.terrain.cells) > MAX_CELLS:
        raise BadInput(f"{level_name}: only a level of up to {MAX_CELLS:,} cells can be drawn whole")
    with writing(out):
        level_picture(stage, [path for _, path in runs]).save(out, "PNG")


def _path_of(path: Path, level: Level) -> tuple[str, list[tuple[float, float]]]:
    from game.replays.recorder import record
    from game.replays.verify import stage_for

    with refusing_replay(path):
        replay = open_replay(path)
        run = record(stage_for(replay, level), replay.inputs)
    return replay.setup.character, [(footprint.x, footprint.y) for footprint in run.ghost.path]
