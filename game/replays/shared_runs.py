"""The runs that travel in a level's code: its maker's own, and the proofs that set its medals."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from game.levels.level_bundle import LevelBundle
from game.replays.ghost import Ghost
from game.replays.proofs import is_par
from game.replays.replay import Replay, ReplayError, read_replay
from game.replays.verify import verify_in_slices
from game.sim.characters import CHARACTERS
from game.sim.level import Level

FOLDER = ":runs/"  # no map can name a file there, so the first release passes over them
GHOST = f"{FOLDER}maker"


class SharedRuns(NamedTuple):
    ghost: Replay | None = None
    proofs: tuple[Replay, ...] = ()


def with_runs(bundle: LevelBundle, runs: SharedRuns) -> LevelBundle:
    """In place of any that it has."""
    named = {FOLDER + proof.setup.character: proof for proof in runs.proofs} | {GHOST: runs.ghost}
    files = {name: data for name, data in bundle.files.items() if not name.startswith(FOLDER)}
    return bundle._replace(files=files | {name: run.to_json().encode() for name, run in named.items() if run})


def runs_in(bundle: LevelBundle) -> SharedRuns:
    """Not yet checked. A damaged one is left out, since the level can be played without it."""

    def read(name: str) -> Replay | None:
        with suppress(KeyError, ReplayError):
            return read_replay(bundle.files[name])
        return None

    return SharedRuns(read(GHOST), tuple(filter(None, (read(FOLDER + hero) for hero in CHARACTERS))))


class CheckedRuns:
    """Only a run that wins the level, whole and with no assists, counts."""

    def __init__(self) -> None:
        self.ghost: Ghost | None = None
        self.pars: Mapping[str, Replay] = {}  # each hero's fastest

    def check(self, runs: SharedRuns, level: Level) -> Iterator[float]:
        """Yields the share that is done."""
        wanted = [run for run in (runs.ghost, *runs.proofs) if run and run.steps and is_par(run)]
        for number, replay in enumerate(wanted):
            with suppress(ReplayError):
                for run in verify_in_slices(replay, level):
                    yield (number + run.steps / replay.steps) / len(wanted)
                hero = replay.setup.character
                self.ghost = run.ghost if replay is runs.ghost else self.ghost
                if hero not in self.pars or replay.steps < self.pars[hero].steps:
                    self.pars = {**self.pars, hero: replay}
