"""rainhop reprove"""

from collections import Counter
from functools import cache
from pathlib import Path

import click

from game.cli.errors import BadInput, writing
from game.cli.opening import ANY_MAP, open_level, open_replay
from game.paths import LEVELS, ROOT
from game.replays.medals import ParTimes
from game.replays.proofs import is_par, proof_files
from game.replays.replay import ReplayError
from game.sim.level import LevelError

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
    from game.prover.reprove import renew

    if not (paths := proof_files(folder or CAMPAIGN_PROOFS)):
        raise BadInput(f"{folder} has no proofs" if folder else "Give the folder of your levels and proofs")
    maps = {path.stem: str(path) for path in (folder or LEVELS).glob(ANY_MAP)}
    level_called = cache(lambda name: open_level(maps[name]))
    try:
        par_times = ParTimes(folder or LEVELS / "pars")
    except ValueError as error:
        raise BadInput(str(error)) from error

    def write(path: Path, text: str) -> None:
        with writing(path):
            path.write_text(text, encoding="utf-8")

    counts: Counter[str] = Counter()
    for path in paths:
        try:
            old = open_replay(path)
            if old.level not in maps:
                raise LevelError(f"its level, {old.level[:60]!r}, is not there")
            lotus = ".lotus." in path.name
            par = is_par(old) and not lotus
            how, proof = renew(old, level_called(old.level), lotus, effort if par else 0, seconds)
            if not proof:
                raise LevelError("no run was found: give it more --seconds, or make it with `rainhop prove`")
        except (ReplayError, LevelError, BadInput) as error:
            click.echo(f"{path}: left as it was: {error}", err=True)
            counts["failed"] += 1
            continue
        if par:  # before the old par is overwritten, so that its medals are never lost
            par_times.add(old)
            par_times.add(proof)
            write(par_times.path, par_times.to_json())
        if proof != old:
            write(path, proof.to_json())
        if par and not folder:
            write(LEVELS / "pars" / path.name, proof.to_json())
        counts[how] += 1
        if how != "kept":
            click.echo(f"{path.name}: {how}, from {old.steps} steps to {proof.steps}")
    click.echo(", ".join(f"{counts[how]} {how}" for how in ("kept", "mended", "remade", "failed")))
    raise SystemExit(1 if counts["failed"] else 0)
