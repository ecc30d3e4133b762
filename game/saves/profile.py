"""One player's settings, progress and custom levels, saved as they change."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import TYPE_CHECKING, Any

from game.hosts.protocol import Storage
from game.saves import progress as changes
from game.saves.documents import DamagedError, Document, NewerError, fits, read_document, without
from game.saves.level_library import LevelLibrary, LibraryLevel, fresh_library, read_library
from game.saves.packs import CAMPAIGN, PackIdentity, own_share
from game.saves.records import Best, Record, lotus_key
from game.saves.save import CHOICES_SHAPE, FORMAT, MIGRATED, fresh_save, read_save
from game.saves.save_store import UNDO, WRITE_IDS, Change, SaveStore, Trouble
from game.saves.settings import SETUP, Settings, read_settings

if TYPE_CHECKING:  # the title screen does not wait for it
    from game.saves.drafts import Drafts

_KEYS = ("save", "settings", "levels")


class Profile:
    """Settings chosen in another window wait for `refresh`, so that none changes in the middle of a level."""

    settings: Settings
    bindings: Document  # as stored: game.input gives them their meaning

    def __init__(self, storage: Storage, pack: PackIdentity = CAMPAIGN) -> None:
        self.pack = pack
        self._storage = storage
        self._library: LevelLibrary | None = None
        self._drafts: Drafts | None = None
        keys = [pack.storage_key(name) for name in _KEYS]
        keys += [pack.former_storage_key(name) for name in _KEYS if pack.former_key]
        self.save = SaveStore(storage, keys[0], self._first_save, self._read_save, keys)
        if MIGRATED in self.save.document and WRITE_IDS not in self.save.document:
            self.save.try_change(lambda _save: None)  # store the new format now, since it frees room
        self.choices = SaveStore(storage, keys[1], self._first_choices, _read_choices, keys)
        self._take_up_choices()

    # Storage

    @property
    def trouble(self) -> Trouble | None:
        return self.save.trouble or (None if self.choices.keeping else self.choices.trouble)

    @property
    def keeping(self) -> bool:
        return self.save.keeping

    @property
    def unsaved(self) -> bool:
        """Whether closing the game now would lose a change."""
        return any(store.unsaved for store in self._stores)

    def update(self, seconds: float) -> None:
        """Call every frame. It retries failed writes."""
        for store in self._stores:
            store.update(seconds)

    def flush(self) -> bool:
        """Write whatever is waiting, and say whether everything is now saved."""
        for store in self._stores:
            store.flush()
        return not self.unsaved

    def refresh(self, keep_setup: bool = False) -> None:
        """Catch up with other windows. With `keep_setup`, the hero and the assists stay as they are."""
        setup = {name: getattr(self.settings, name) for name in SETUP if keep_setup}
        for store in self._stores:
            store.sync()
        self._take_up_choices()
        self.settings = self.settings._replace(**setup)

    # Settings

    def choose(self, **settings: Any) -> None:
        self.choices.change(lambda choices: choices["settings"].update(settings))
        self.settings = read_settings(self.settings._asdict() | settings)

    def bind(self, name: str, value: Any) -> None:
        """Store one entry of `bindings`, such as a device's layout."""
        self.choices.change(lambda choices: choices["bindings"].update({name: value}))
        self.bindings = self.bindings | {name: value}

    # Levels and stories

    def has(self, achievement: str, name: str) -> bool:
        """Whether a level is among the "cleared", "skipped" or "lotuses", or a story among the "seen"."""
        return name in self.progress[achievement]

    def note(self, achievement: str, name: str) -> None:
        if not self.has(achievement, name) or UNDO in self.save.document:
            self._earn(lambda progress: changes.add_name(progress, achievement, name))

    def best(self, record: Record) -> Best | None:
        fields = self.progress["bests"].get(record.key)
        return Best.from_fields(fields) if fields else None

    def note_finish(
        self, name: str, lotus: bool, record: Record, best: Best | None, clears: bool = True
    ) -> None:
        """As one change, so that a level is never left half recorded. A custom level is never "cleared"."""
        forget_unlisted = self._forgetting_unlisted() if record.custom else None

        def finish(progress: Document) -> None:
            if best:
                changes.keep_best(progress, record.key, best._asdict())
            if lotus:
                changes.add_name(progress, "lotuses", lotus_key(name, record.level_hash, record.custom))
            if forget_unlisted:
                forget_unlisted(progress)
            elif clears:
                changes.add_name(progress, "cleared", name)

        self._earn(finish)

    # Journeys

    @property
    def last_journey(self) -> str:
        """The journey last played, or "" if there is none."""
        return str(self.progress["last_journey"])

    def note_journey(self, journey: str) -> None:
        if journey != self.last_journey:
            self.save.change(lambda save: save["progress"].update(last_journey=journey))

    def totals(self, journey: str) -> tuple[int, int]:
        """Steps played and deaths, in all tries."""
        return self._journey(journey)["steps"], self._journey(journey)["deaths"]

    def note_try(self, journey: str, steps: int, deaths: int) -> None:
        def add(progress: Document) -> None:
            changes.journey_of(progress, journey)["steps"] += steps
            changes.journey_of(progress, journey)["deaths"] += deaths

        self._earn(add)

    def full_run(self, journey: str, character: str, assisted: bool, levels: int) -> list[int]:
        """The running total at each exit, in the best full run of that many levels."""
        key = changes.full_run_key(character, assisted, levels)
        return list(self._journey(journey)["full_runs"].get(key, []))

    def note_full_run(self, journey: str, character: str, assisted: bool, splits: list[int]) -> None:
        key = changes.full_run_key(character, assisted, len(splits))
        self._earn(lambda progress: changes.keep_full_run(changes.journey_of(progress, journey), key, splits))

    @property
    def run_under_way(self) -> Document:
        """The JSON last given to `note_run_under_way`. It may come from a file, so check it before use."""
        return deepcopy(dict(self.progress["run_under_way"]))

    def note_run_under_way(self, run: Document) -> None:
        """Give {} when the full run ends."""
        if run != self.progress["run_under_way"]:
            run = deepcopy(run)
            self._earn(lambda progress: progress.update(run_under_way=run))

    # Custom levels

    @property
    def library(self) -> LevelLibrary:
        """Read on first use, since the title screen does not need it."""
        if self._library is None:
            key = self.pack.storage_key("levels")
            self._library = LevelLibrary(SaveStore(self._storage, key, self._first_library, read_library))
        return self._library

    @property
    def drafts(self) -> "Drafts":
        """The levels that the player is making. Like the library, they are read on first use."""
        if self._drafts is None:
            from game.saves.drafts import Drafts, fresh_drafts, read_drafts

            self._drafts = Drafts(
                SaveStore(self._storage, self.pack.storage_key("drafts"), fresh_drafts, read_drafts)
            )
        return self._drafts

    def remove_level(self, level: LibraryLevel) -> None:
        """Its records stay, until those of levels removed later need the room."""
        self.library.remove({level.key})
        forget_unlisted = self._forgetting_unlisted()

        def retire(progress: Document) -> None:
            changes.mark_newest(progress, level.hash)
            forget_unlisted(progress)

        self._earn(retire)

    @property
    def progress(self) -> Document:
        progress: Document = self.save.document["progress"]
        return progress

    @property
    def _stores(self) -> list[SaveStore]:
        return [self.save, self.choices, *(each.store for each in (self._library, self._drafts) if each)]

    def _journey(self, journey: str) -> Document:
        return self.progress["journeys"].get(journey) or changes.fresh_journey()

    def _earn(self, change: Change) -> None:
        """Change the progress, and also the copy that an undo would bring back."""

        def change_both(save: Document) -> None:
            change(save["progress"])
            if UNDO in save:
                change(save[UNDO]["progress"])

        self.save.change(change_both)

    def _forgetting_unlisted(self) -> Change:
        self.library.store.sync()
        if self.library.store.trouble:  # then nobody knows which levels are listed
            return lambda _progress: None
        listed = {level.hash for level in self.library.levels()} | self.pack.hashes
        return lambda progress: changes.forget_unlisted(progress, listed)

    def _take_up_choices(self) -> None:
        self.settings = read_settings(self.choices.document["settings"])
        self.bindings = dict(self.choices.document["bindings"])

    def _read_save(self, text: str) -> Document:
        return read_save(text, self.pack.hashes)

    def _first_save(self) -> Document:
        former = self._under_former_key("save", self._read_save)
        return own_share(self.pack, former) if former else fresh_save(self.pack.id)

    def _first_choices(self) -> Document:
        migrated = self.save.document.get(MIGRATED)
        choices = migrated if migrated and fits(migrated, CHOICES_SHAPE) else {"settings": {}, "bindings": {}}
        return {"format": FORMAT, **deepcopy(choices)}

    def _first_library(self) -> Document:
        return self._under_former_key("levels", read_library) or fresh_library()

    def _under_former_key(self, name: str, read: Callable[[str], Document]) -> Document | None:
        """It is only read, since another pack may still be using it."""
        for copy in (name, f"{name}-backup") if self.pack.former_key else ():
            with suppress(OSError, DamagedError, NewerError):
                return without(read(self._storage.read(self.pack.former_storage_key(copy)) or ""), WRITE_IDS)
        return None


def _read_choices(text: str) -> Document:
    return read_document(text, {FORMAT: CHOICES_SHAPE})
