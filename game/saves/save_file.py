"""Reads an exported save, and leaves out each record that its own run contradicts."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from game.codes import CodeError, read_code
from game.replays.input_text import MAX_STEPS
from game.replays.recorder import Recorder
from game.replays.replay import Replay, ReplayError
from game.replays.verify import stage_for
from game.saves.documents import DamagedError, Document, fits, read_document
from game.saves.level_library import LEVEL_SHAPE
from game.saves.packs import PackIdentity, own_share
from game.saves.progress import PROGRESS_SHAPE
from game.saves.records import BEST_SHAPE, Best, Record
from game.saves.save import CHOICES_SHAPE, FORMAT, OLD_BEST_SHAPE, OLD_PROGRESS_SHAPE, migrate
from game.sim.level import Level

Fault: TypeAlias = Literal["unreadable", "steps", "hero", "level", "assists", "ghost", "run", "full run"]

STEPS_IN_A_SLICE = 100
_GHOST_STEP_BYTES = 9  # in format 1
# Records are checked one by one, so that a damaged one does not cost the player the rest.
_SHAPES = {
    1: CHOICES_SHAPE | {"progress": OLD_PROGRESS_SHAPE | {"bests": dict}},
    FORMAT: CHOICES_SHAPE | {"progress": PROGRESS_SHAPE | {"bests": dict}, "levels": [LEVEL_SHAPE]},
}


class OtherGameError(Exception):
    """The save is for another set of levels."""


class Damage(NamedTuple):
    record: Record
    level: str  # its name, if the run can be read
    fault: Fault


class SaveFile:
    def __init__(self, data: bytes, pack: PackIdentity) -> None:
        """Raises DamagedError, NewerError or OtherGameError."""
        save = read_document(data, _SHAPES)
        self.damage: list[Damage] = []
        if save["format"] == 1:
            self._drop_damaged_in_format_1(save["progress"]["bests"])
            save = migrate(save, pack.level_hashes.values()) | {"levels": []}
        bests = save["progress"]["bests"]
        for key in [key for key, best in bests.items() if not fits(best, BEST_SHAPE)]:
            self._drop(bests, key, "", "unreadable")
        if not fits(save["progress"], PROGRESS_SHAPE):
            raise DamagedError
        if pack.former_key and save.get("pack") == pack.former_key:
            cleared, save = save["progress"]["cleared"], own_share(pack, save)
            if cleared and not save["progress"]["cleared"]:
                raise OtherGameError
        elif save.get("pack", "") != pack.id:
            raise OtherGameError
        self.document = save
        self._drop_impossible_full_runs()

    def check(
        self, find_level: Callable[[str], Level | None], our_best: Callable[[Record], Best | None]
    ) -> Iterator[float]:
        """Play each record that would be taken. Yields the share that is done, after each slice of work.

        `find_level` takes a hash. A record whose level is missing cannot be played, so it replaces none.
        """
        bests = self.document["progress"]["bests"]
        total = len(bests)
        for number, key in enumerate(list(bests)):
            yield number / total
            record, best = Record.from_key(key), Best.from_fields(bests[key])
            ours = our_best(record)
            if best == ours:
                continue
            try:
                replay = best.replay()
                fault = _contradiction(record, best, replay)
                if fault or (ours and ours.steps <= best.steps):
                    pass
                elif level := find_level(record.level_hash):
                    run = Recorder(stage_for(replay, level))
                    for _slice in play_in_slices(run, replay):
                        yield (number + run.steps / replay.steps) / total
                    fault = None if finished_as_recorded(run, replay) else "run"
                    bests[key] |= {"deaths": run.world.deaths, "splits": run.ghost.splits}
                elif ours:
                    del bests[key]
                if fault:
                    self._drop(bests, key, replay.level, fault)
            except ReplayError:
                self._drop(bests, key, "", "unreadable")

    def _drop(self, bests: Document, key: str, level: str, fault: Fault) -> None:
        del bests[key]
        self.damage.append(Damage(Record.from_key(key), level, fault))

    def _drop_damaged_in_format_1(self, bests: Document) -> None:
        """These faults would not show after the migration."""
        for key, best in list(bests.items()):
            if not fits(best, OLD_BEST_SHAPE | {"replay": {"level": str, "steps": int}}):
                self._drop(bests, key, "", "unreadable")
            elif best["steps"] != best["replay"]["steps"]:
                self._drop(bests, key, best["replay"]["level"], "steps")
            elif _ghost_steps(best["ghost"]["path"]) != best["steps"]:
                self._drop(bests, key, best["replay"]["level"], "ghost")

    def _drop_impossible_full_runs(self) -> None:
        """A full run has no replay, but it has a total for each level, and each is above the last."""
        for journey in self.document["progress"]["journeys"].values():
            for key, splits in list(journey["full_runs"].items()):
                if not key.endswith(f" of {len(splits)}") or any(a >= b for a, b in pairwise([0, *splits])):
                    del journey["full_runs"][key]
                    self.damage.append(Damage(Record("", key.partition(" ")[0]), "", "full run"))


def play_in_slices(run: Recorder, replay: Replay) -> Iterator[None]:
    for start in range(0, replay.steps, STEPS_IN_A_SLICE):
        for buttons in replay.inputs[start : start + STEPS_IN_A_SLICE]:
            run.step(buttons)
        yield


def finished_as_recorded(run: Recorder, replay: Replay) -> bool:
    return run.world.complete and run.steps == replay.steps and replay.digest in ("", run.replay().digest)


def _contradiction(record: Record, best: Best, replay: Replay) -> Fault | None:
    faults: dict[Fault, bool] = {
        "steps": best.steps != replay.steps,
        "hero": record.character != replay.setup.character,
        "level": record.level_hash != replay.level_hash,
        "assists": record.assisted != replay.assisted,
        "run": best.rules != replay.setup.rules or replay.setup.is_practice,
    }
    return next((fault for fault, found in faults.items() if found), None)


def _ghost_steps(path: str) -> float | None:
    try:
        return len(read_code("path", path, (MAX_STEPS + 1) * _GHOST_STEP_BYTES)) / _GHOST_STEP_BYTES - 1
    except CodeError:
        return None
