"""rainhop verify"""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.audit import section_lines
from game.cli.errors import BadInput
from game.cli.opening import find_draft, open_replay
from game.cli.places import with_tiles
from game.replays.proofs import proof_files
from game.replays.replay import Replay, ReplayError
from game.sim.clock import STEP
from game.sim.stage import Stage
from game.sim.world import World
from game.work import finish

if TYPE_CHECKING:
    from game.levels.load import Draft

UNREADABLE = ("damaged", "too_long", "newer")


@click.command()
@click.argument("replays", nargs=-1, required=True, metavar="REPLAY...", type=click.Path(path_type=Path))
@click.option("--level", "level_name", metavar="LEVEL", help="By default, the level that each replay names.")
@click.option("--lotus", is_flag=True, help="Fail a run that leaves a lotus behind.")
@click.option("--difficulty", is_flag=True, help="Also give the model player's deaths in each run's level.")
def verify(replays: tuple[Path, ...], level_name: str | None, lotus: bool, difficulty: bool) -> None:
    """Run each REPLAY, or each proof in a folder, and check that it finishes as recorded."""
    from game.prover.goals import has_every_lotus
    from game.replays.verify import verify as run_through

    status = 0
    for path in [path for given in replays for path in _replays_in(given)]:
        try:
            replay = open_replay(path)
            draft = find_draft(replay, path, level_name)
            world = run_through(replay, draft.level).world
            if lotus and not (world.lotuses and has_every_lotus(world)):
                raise ReplayError("differs", "it finishes, but without the lotus")
        except (ReplayError, BadInput) as error:
            click.echo(f"{path}: {error}", err=True)
            status = max(status, 2 if isinstance(error, BadInput) or error.cause in UNREADABLE else 1)
            continue
        click.echo(f"{path}: verified: {with_tiles(_summary(replay, world), draft)}")
        if difficulty:
            click.echo(_difficulty(replay, world.stage, draft))
    raise SystemExit(status)


def _replays_in(path: Path) -> list[Path]:
    if not (paths := proof_files(path) if os.path.isdir(path) else [path]):  # noqa: PTH112
        raise BadInput(f"{path} has no proofs")
    return paths


def _summary(replay: Replay, world: World) -> str:
    from game.prover.runs import at_human_pace

    setup = replay.setup
    notes = {
        f"deaths: {world.deaths}": world.deaths,
        "lotus": world.lotuses,
        "assisted": replay.assisted,
        "margin": setup.margin,
        "cleared": setup.cleared,
        "from {:g},{:g}".format(*setup.at or setup.checkpoint or (0, 0)): setup.at or setup.checkpoint,
        f"already holding {len(setup.holding)}": setup.holding,
        "faster than a human pace": not at_human_pace(replay.inputs),
    }
    time = f"{replay.steps * STEP:.2f} s ({replay.steps} steps)"
    return ", ".join([world.stage.level.name, setup.character, time, *filter(notes.get, notes)])


def _difficulty(replay: Replay, stage: Stage, draft: "Draft") -> str:
    from game.prover.audit.difficulty import measure
    from game.prover.audit.wording import figure

    hard = finish(measure(stage, replay.inputs))
    total = f"  {figure(hard.deaths)} deaths and {hard.seconds:.0f} s for the model player"
    return "\n".join([total, *section_lines(hard, draft)])
