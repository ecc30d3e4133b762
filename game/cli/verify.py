"""rainhop verify"""

from pathlib import Path

import click

from game.cli.errors import BadInput
from game.cli.opening import find_level, open_level, open_replay
from game.replays.replay import Replay, ReplayError
from game.sim.clock import STEP
from game.sim.stage import Stage
from game.sim.world import World

UNREADABLE = ("damaged", "too_long", "newer")


@click.command()
@click.argument("replays", nargs=-1, required=True, metavar="REPLAY...", type=click.Path(path_type=Path))
@click.option("--level", "level_name", metavar="LEVEL", help="By default, the level that each replay names.")
@click.option("--lotus", is_flag=True, help="Fail a run that leaves a lotus behind.")
@click.option("--difficulty", is_flag=True, help="Also measure how hard each run is to play.")
def verify(replays: tuple[Path, ...], level_name: str | None, lotus: bool, difficulty: bool) -> None:
    """Run each REPLAY, and check that it finishes as recorded."""
    from game.prover.task import has_every_lotus
    from game.replays.verify import verify as run_through

    level = open_level(level_name) if level_name else None
    status = 0
    for path in replays:
        try:
            replay = open_replay(path)
            world = run_through(replay, level or find_level(replay, path)).world
            if lotus and not (world.lotuses and has_every_lotus(world)):
                raise ReplayError("differs", "it finishes, but without the lotus")
        except (ReplayError, BadInput) as error:
            click.echo(f"{path}: {error}", err=True)
            status = max(status, 2 if isinstance(error, BadInput) or error.cause in UNREADABLE else 1)
            continue
        click.echo(f"{path}: verified: {_summary(replay, world)}")
        if difficulty:
            click.echo(_difficulty(replay, world.stage))
    raise SystemExit(status)


def _summary(replay: Replay, world: World) -> str:
    from game.prover.task import at_human_pace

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


def _difficulty(replay: Replay, stage: Stage) -> str:
    from game.prover.difficulty import measure

    near, over, changes, tight = measure(stage, replay.inputs)
    places = " ".join(f"{x:.0f},{y:.0f}" for x, y in tight)
    return (
        f"  near hazards {near:.0%}, over pits {over:.0%}, tight button changes {len(tight)} of {changes}"
        + (f" (at {places})" if tight else "")
    )
