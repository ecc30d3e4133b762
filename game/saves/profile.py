"""One player's settings and progress, saved as they change."""

import json
from typing import Any, NamedTuple

from game.hosts.protocol import Storage
from game.levels.campaign import campaign, pack, storage_key
from game.saves.bindings import DEFAULTS, Device, Layout, read_layout
from game.saves.save import fresh_progress, fresh_save, keep_best, keep_full_run, merge, read_save
from game.saves.save_store import Document, SaveStore
from game.saves.settings import Settings, read_settings


class Record(NamedTuple):
    """Which best time is meant. An assisted run never competes with an unassisted one."""

    level_hash: str
    character: str
    assisted: bool = False
    custom: bool = False

    @property
    def key(self) -> str:
        return f"{self.level_hash} {self.character}" + " assisted" * self.assisted + " custom" * self.custom


def lotus_key(name: str, level_hash: str, custom: bool) -> str:
    """A custom level goes by its hash, since its name may be that of a campaign level."""
    return f"custom {level_hash}" if custom else name


class Profile:
    """Settings chosen in another window wait for `refresh`, so that none changes in the middle of a level."""

    settings: Settings
    layouts: dict[Device, Layout]

    def __init__(self, storage: Storage) -> None:
        self.store = SaveStore(storage, storage_key("save"), fresh_save, read_save)
        self._read_choices()

    @property
    def _progress(self) -> Document:
        progress: Document = self.store.document["progress"]
        return progress

    def has(self, achievement: str, name: str) -> bool:
        """Whether a level is among the "cleared", "skipped" or "lotuses", or a story among the "seen"."""
        return name in self._progress[achievement]

    def is_open(self, name: str) -> bool:
        place = campaign().index(name)
        passed = self._progress["cleared"] + self._progress["skipped"]
        return place == 0 or name in passed or campaign()[place - 1] in passed

    @property
    def last_level(self) -> str | None:
        last: str = self._progress["last"]
        return last if last in campaign() else None

    @property
    def totals(self) -> tuple[int, int]:
        """Steps played and deaths, in all tries at the campaign."""
        return self._progress["steps"], self._progress["deaths"]

    def best(self, record: Record) -> Document | None:
        best: Document | None = self._progress["bests"].get(record.key)
        return best

    def full_run(self, character: str, assisted: bool) -> list[int]:
        splits: list[int] = self._progress["full_runs"].get(_full_run_key(character, assisted), [])
        return splits

    def choose(self, **settings: Any) -> None:
        self.store.change(lambda save: save["settings"].update(settings))
        self.settings = read_settings(self.settings._asdict() | settings)

    def bind(self, device: Device, layout: Layout) -> None:
        self.store.change(lambda save: save["bindings"].update({device: layout}))
        self.layouts = self.layouts | {device: layout}

    def note(self, achievement: str, name: str) -> None:
        if not self.has(achievement, name):
            self.store.change(lambda save: _add(save["progress"][achievement], name))

    def note_place(self, name: str) -> None:
        if name != self.last_level:
            self.store.change(lambda save: save["progress"].update(last=name))

    def note_try(self, steps: int, deaths: int) -> None:
        def add(save: Document) -> None:
            save["progress"]["steps"] += steps
            save["progress"]["deaths"] += deaths

        self.store.change(add)

    def note_finish(self, name: str, lotus: bool, record: Record, best: Document | None) -> None:
        """As one change, so that a level is never left half recorded."""

        def finish(save: Document) -> None:
            progress = save["progress"]
            if best:
                keep_best(progress, record.key, best)
            if lotus:
                _add(progress["lotuses"], lotus_key(name, record.level_hash, record.custom))
            if not record.custom:
                _add(progress["cleared"], name)
                if progress["last"] in ("", name):  # a race or a full run elsewhere does not move it
                    progress["last"] = campaign()[min(campaign().index(name) + 1, len(campaign()) - 1)]

        self.store.change(finish)

    def note_full_run(self, character: str, assisted: bool, splits: list[int]) -> None:
        self.store.change(
            lambda save: keep_full_run(save["progress"], _full_run_key(character, assisted), splits)
        )

    def erase_progress(self) -> None:
        self.store.change(lambda save: save.update(progress=fresh_progress()))

    def export(self) -> str:
        self.store.sync()
        return json.dumps(self.store.document, indent=1)

    def take_in(self, other: Document) -> None:
        self.store.change(lambda save: merge(save, other))
        self._read_choices()

    def refresh(self) -> None:
        """Catch up with other windows."""
        self.store.sync()
        self._read_choices()

    def _read_choices(self) -> None:
        save = self.store.document
        self.settings = read_settings(save["settings"])
        self.layouts = {device: read_layout(device, save["bindings"]) for device in DEFAULTS}


def _full_run_key(character: str, assisted: bool) -> str:
    """A pack may grow, and a longer run must not compete with a shorter one."""
    return character + " assisted" * assisted + (f" of {len(campaign())}" if pack() else "")


def _add(names: list[str], name: str) -> None:
    if name not in names:
        names.append(name)
