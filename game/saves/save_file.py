"""Reads an exported save, and leaves out each record that its own run contradicts."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from game.codes import CodeError, read_code
from game.replays.input_text import MAX_STEPS
from game.replays.replay import Replay, ReplayError
from game.replays.verify import verify_in_slices
from game.saves.documents import DamagedError, Document, fits, read_document
from game.saves.drafts import DRAFTS_SHAPE, MADE
from game.saves.level_library import LEVEL_SHAPE, LibraryLevel
from game.saves.packs import PackIdentity, own_share
from game.saves.profile import Profile
from game.saves.progress import PROGRESS_SHAPE
from game.saves.records import BEST_SHAPE, Best, Record
from game.saves.save import CHOICES_SHAPE, FORMAT, OLD_BEST_SHAPE, OLD_PROGRESS_SHAPE, migrate
from game.sim.level import Level

Fault: TypeAlias = Literal[
    "unreadable", "steps", "hero", "level", "assists", "ghost", "run", "unchecked", "full run", "custom level"
]
FindLevel: TypeAlias = Callable[[str], Level | None]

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
            save = migrate(save, pack.hashes) | {"levels": []}
        bests = save["progress"]["bests"]
        for key in [key for key, best in bests.items() if not fits(best, BEST_SHAPE)]:
            self._drop(bests, key, "", "unreadable")
        if not fits(save["progress"], PROGRESS_SHAPE) or (
            MADE in save and not fits(save[MADE], DRAFTS_SHAPE)
        ):
            raise DamagedError
        if pack.former_key and save.get("pack") == pack.former_key:
            cleared, save = save["progress"]["cleared"], own_share(pack, save)
            if cleared and not save["progress"]["cleared"]:
                raise OtherGameError
        elif save.get("pack", "") != pack.id:
            raise OtherGameError
        self.document = save
        self._drop_impossible_full_runs()

    def check(self, profile: Profile, find_level: FindLevel) -> Iterator[float]:
        """Open each new level, and play each record that would be taken. Yields the share that is done.

        `find_level` gives the level that has a hash, if the player has it.
        """
        listed, brought = profile.library.levels(), dict[str, Level]()
        for fields in list(self.document["levels"]):
            if (entry := LibraryLevel.from_fields(fields)) not in listed:
                yield 0.0
                if level := entry.level():
                    brought[entry.hash] = level
                else:
                    self.document["levels"].remove(fields)
                    self.damage.append(Damage(Record(entry.hash, ""), entry.name, "custom level"))
        keys = list(self.document["progress"]["bests"])
        for number, key in enumerate(keys):
            yield number / len(keys)
            for share in self._check_best(
                key, profile, lambda wanted: brought.get(wanted) or find_level(wanted)
            ):
                yield (number + share) / len(keys)

    def _check_best(self, key: str, profile: Profile, find_level: FindLevel) -> Iterator[float]:
        bests = self.document["progress"]["bests"]
        record, best = Record.from_key(key), Best.from_fields(bests[key])
        ours = profile.best(record)
        try:
            replay = best.replay()
        except ReplayError:
            self._drop(bests, key, "", "unreadable")
            return
        if fault := _contradiction(record, best, replay):
            self._drop(bests, key, replay.level, fault)
        elif ours and ours.steps <= best.steps:
            del bests[key]
        elif level := find_level(record.level_hash):
            try:
                for run in verify_in_slices(replay, level):
                    yield run.steps / replay.steps
                bests[key] |= {"deaths": run.world.deaths, "splits": run.ghost.splits}
            except ReplayError:
                self._drop(bests, key, replay.level, "run")
        elif ours:  # a run that cannot be played must not replace one that was
            self._drop(bests, key, replay.level, "unchecked")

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
