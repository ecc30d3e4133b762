"""rainhop share"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from game.cli.errors import BadInput, warn
from game.cli.opening import levels_in, open_draft, open_replay, refusing_replay
from game.levels.campaign import level_path
from game.levels.vocabulary import HEROES
from game.replays.proofs import is_par, proof_files
from game.replays.replay import Replay, ReplayError
from game.replays.verify import verify
from game.sim.level import Level


@click.command()
@click.argument("level")
@click.option("--ghost", type=click.Path(path_type=Path), help="Your own run, as the ghost to beat.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    default=5,
    show_default=True,
    help="How long to look for each hero's proof, which sets the medals, if none lies beside the level.",
)
def share(level: str, ghost: Path | None, seconds: float) -> None:
    """Print LEVEL's code, which a friend pastes into the game. For a folder, one code to a line."""
    from game.levels.documents import folder_reader
    from game.levels.level_bundle import gather
    from game.replays.shared_runs import SharedRuns, with_runs

    codes = []
    for name in levels_in(level):
        playable, path = open_draft(name).level, level_path(name)
        bundle, _draft = gather(path.name, folder_reader(path.parent))
        runs = SharedRuns(
            _checked(ghost, playable) if ghost else None, tuple(_proofs(playable, path, seconds))
        )
        codes.append(with_runs(bundle, runs).to_code())
    click.echo("\n".join(codes))


def _checked(path: Path, level: Level) -> Replay:
    with refusing_replay(path):
        verify(run := open_replay(path), level)
    if not is_par(run):
        raise BadInput(f"{path}: a ghost must be a whole run, with no assists")
    return run


def _proofs(level: Level, path: Path, seconds: float) -> Iterator[Replay]:
    from game.levels.own.folder import home_of
    from game.prover.proof_folder import best_par

    stored, folder = [], path.parent
    for file in sorted({*proof_files(folder), *proof_files(home_of(folder)), *folder.glob("pars/*.json")}):
        with suppress(ReplayError):
            stored.append(open_replay(file))
    for hero in level.heroes:
        if proof := best_par(level, hero, stored, seconds):
            yield proof
        elif seconds:
            warn(f"{path.name}: no proof was found for {HEROES[hero]}, who will have no medals")
