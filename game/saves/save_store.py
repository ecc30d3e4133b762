"""Keeps one JSON document safe in the host's storage."""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Literal, NamedTuple, TypeAlias

from game.hosts.protocol import Storage
from game.saves.documents import DamagedError, Document, NewerError, without

Change: TypeAlias = Callable[[Document], object]
Trouble: TypeAlias = Literal["unavailable", "newer", "restored", "lost"]

WRITE_IDS = "write_ids"  # a random id for each of the last writes, by which a tab sees that its own was lost
WRITES_LISTED = 8
UNDO = "undo"  # this part of a document is not backed up, and is dropped if nothing else makes room
CHECK_AFTER = 1.0  # seconds, by when another tab's write has surely arrived
RETRY_AFTER = 5.0


class _Write(NamedTuple):
    previous_id: object
    id: str
    changes: list[Change]


class SaveStore:
    """Stores changes and not whole copies: each is applied to what is in storage at that moment.

    So two windows never undo each other, and changes made while storage is failing are kept once it works.
    A page has no lock, so each write is checked a moment later, and made again if another went over it.
    """

    def __init__(
        self,
        storage: Storage,
        key: str,
        fresh: Callable[[], Document],
        read: Callable[[str], Document],
        may_displace: Sequence[str] = (),
    ) -> None:
        """`read` turns stored text into a document, or raises DamagedError or NewerError.

        When storage is full, the backups of the keys in `may_displace` are removed to make room.
        """
        self._storage = storage
        self._key = key
        self._fresh = fresh
        self._read = read
        self._may_displace = may_displace
        self._unsaved: list[Change] = []
        self._written: list[_Write] = []
        self._until_sync: float | None = None
        self.document = fresh()
        self.trouble: Trouble | None = None
        self.backed_up = True  # whether the last write reached the backup too
        self.sync()

    @property
    def keeping(self) -> bool:
        return self.trouble not in ("unavailable", "newer")

    @property
    def unsaved(self) -> bool:
        return bool(self._unsaved)

    def change(self, change: Change) -> None:
        change(self.document)
        self._unsaved.append(change)
        self.sync()

    def try_change(self, change: Change) -> bool:
        """Make a change only if it can be stored now."""
        before = json.dumps(self.document)
        self.change(change)
        if change not in self._unsaved:
            return True
        self._unsaved.remove(change)
        self.document = json.loads(before)
        self.sync()
        return False

    def update(self, seconds: float) -> None:
        if self._until_sync is not None:
            self._until_sync -= seconds
            if self._until_sync <= 0:
                self._until_sync = None
                self.sync()

    def flush(self) -> None:
        if self._until_sync is not None:
            self.sync()

    def sync(self) -> None:
        try:
            with self._storage.lock():
                damaged, found = self._load()
                for text in damaged:
                    self._set_aside(text)
                if self._unsaved or damaged:
                    self._store()
            self.trouble = None if not damaged else "restored" if found else "lost"
        except NewerError:
            self.trouble = "newer"
        except OSError:
            self.trouble = "unavailable"
            self._until_sync = RETRY_AFTER
            with suppress(OSError, NewerError):  # a read-only folder cannot be locked, but can be read
                self._load()

    def _load(self) -> tuple[list[str], bool]:
        """Read the first sound copy, and apply the unsaved changes to it.

        Returns the damaged copies, and whether there was a sound one.
        """
        document, damaged = None, []
        for key in (self._key, _backup(self._key)):
            if document is None and (text := self._storage.read(key)) is not None:
                try:
                    document = self._read(text)
                except DamagedError:
                    damaged.append(text)
        self.document = document or self._fresh()
        self._take_back_overwritten()
        for change in self._unsaved:
            change(self.document)
        return damaged, document is not None

    def _write_ids(self) -> list[object]:
        ids = self.document.get(WRITE_IDS)
        return ids if ids and isinstance(ids, list) else [""]

    def _take_back_overwritten(self) -> None:
        ids = self._write_ids()
        for number, write in enumerate(self._written):
            if write.previous_id in ids and write.id not in ids:
                self._unsaved[:0] = [change for lost in self._written[number:] for change in lost.changes]
                del self._written[number:]
                return

    def _set_aside(self, text: str) -> None:
        for number in count(1):
            key = f"{self._key}-damaged-{number}"
            if self._storage.read(key) in (None, text):
                self._storage.write(key, text)
                return

    def _store(self) -> None:
        ids, new_id = self._write_ids(), os.urandom(4).hex()
        document = self.document | {WRITE_IDS: [*ids, new_id][-WRITES_LISTED:]}
        essentials = _compact(without(document, UNDO))
        try:
            self._write(_compact(document) if UNDO in document else essentials)
        except OSError:
            if UNDO not in document:
                raise
            self._write(essentials)
            del document[UNDO]
        self.document = document
        self._written = [*self._written, _Write(ids[-1], new_id, self._unsaved)][-WRITES_LISTED:]
        self._unsaved = []
        self._until_sync = CHECK_AFTER
        self.backed_up = False
        with suppress(OSError):  # the change is kept even if there is no room for its backup
            self._storage.write(_backup(self._key), essentials)
            self.backed_up = True

    def _write(self, text: str) -> None:
        try:
            self._storage.write(self._key, text)
        except OSError:
            backups = self._spare_backups()
            try:
                for key in backups:
                    self._storage.remove(key)
                self._storage.write(self._key, text)
            except OSError:
                for key, backup in backups.items():  # removing them did not help
                    self._storage.write(key, backup)
                raise

    def _spare_backups(self) -> dict[str, str]:
        """A backup is not spare if it may be the only whole copy."""
        spare = {}
        for key in self._may_displace:
            with suppress(ValueError, RecursionError):
                json.loads(self._storage.read(key) or "")
                if text := self._storage.read(_backup(key)):
                    spare[_backup(key)] = text
        return spare


def _backup(key: str) -> str:
    return f"{key}-backup"


def _compact(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))
