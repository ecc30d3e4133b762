"""rainhop reprove"""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.errors import BadInput, writing
from game.cli.opening import maps_near, open_level, open_replay
from game.paths import LEVELS, ROOT
from game.replays.medals import ParTimes
from game.replays.proofs import proof_files
from game.replays.replay import ReplayError
from game.sim.level import Level, LevelError

if TYPE_CHECKING:
    from game.prover.proof_folder import ProofFolder
    from game.prover.prove import Task

CAMPAIGN_PROOFS = ROOT / "tests" / "proofs"


@click.command()
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--effort", type=click.IntRange(0, 4), default=3, show_default=True, help="Spent on a new par.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    default=120,
    show_default=True,
    help="For each proof.",
)
def reprove(folder: Path | None, effort: int, seconds: float) -> None:
    """Mend or remake every proof and par in FOLDER, after a change of levels or rules.

    With no FOLDER, those of the campaign. Exit status 1 if any could not be made.
    """
    if not (paths := proof_files(folder or CAMPAIGN_PROOFS)):
        raise BadInput(f"{folder} has no proofs" if folder else "Give the folder of your levels and proofs")
    maps = {path.stem: str(path) for path in maps_near(folder or LEVELS)}

    @cache
    def level_called(name: str) -> Level:
        if name not in maps:
            raise LevelError(f"its level, {name[:60]!r}, is not there")
        return open_level(maps[name])

    counts = _renew(_proof_folder(folder, effort, seconds), dict.fromkeys(paths), level_called)
    click.echo(", ".join(f"{counts[how]} {how}" for how in ("kept", "mended", "remade", "failed")))
    raise SystemExit(1 if counts["failed"] else 0)


def prove_all(level_names: list[str], out: Path | None, effort: int, seconds: float, seed: int) -> int:
    """`rainhop prove --all`. Returns the exit status."""
    from game.levels.campaign import level_path
    from game.levels.own.folder import home_of
    from game.prover.proof_folder import full_set

    counts: Counter[str] = Counter()
    for name in level_names:
        level, home = open_level(name), home_of(level_path(name).parent)
        ours = not out and home.resolve() == LEVELS and CAMPAIGN_PROOFS.is_dir()
        place = out or (CAMPAIGN_PROOFS if ours else home / "proofs")
        tasks = {place / file: task._replace(seed=seed) for file, task in full_set(level).items()}
        with writing(place):
            place.mkdir(exist_ok=True)
        folder = _proof_folder(None if ours else out or home, effort, seconds)
        counts += _renew(folder, tasks, open_level)
    click.echo(", ".join(f"{count} {how}" for how, count in counts.items()))
    return 1 if counts["failed"] else 0


def _proof_folder(folder: Path | None, effort: int, seconds: float) -> "ProofFolder":
    """With no folder, the campaign's."""
    from game.prover.proof_folder import ProofFolder

    try:
        par_times = ParTimes(folder or LEVELS / "pars")
    except ValueError as error:
        raise BadInput(str(error)) from error
    return ProofFolder(par_times, None if folder else LEVELS / "pars", effort, seconds)


def _renew(
    folder: "ProofFolder", tasks: Mapping[Path, "Task | None"], level_called: Callable[[str], Level]
) -> Counter[str]:
    """A file with no task is to go on showing what it did."""
    from game.prover.proof_folder import task_of

    counts: Counter[str] = Counter()
    for path, task in tasks.items():
        try:
            old = None if task and not path.exists() else open_replay(path)
            if old:
                level = task.level if task else level_called(old.level)
                task = task_of(old, level, path.name, task)
            assert task
            with writing(path):
                how, proof = folder.renew(path, task, old)
        except (ReplayError, LevelError, BadInput) as error:
            click.echo(f"{path}: {'left as it was' if path.exists() else 'not made'}: {error}", err=True)
            counts["failed"] += 1
            continue
        counts[how] += 1
        if how != "kept":
            change = f"from {old.steps} steps to {proof.steps}" if old else f"{proof.steps} steps"
            click.echo(f"{path.name}: {how}, {change}")
    return counts
