"""Keeps one JSON document safe in the host's storage."""

import json
import os
from collections.abc import Callable
from itertools import count
from typing import Any, Literal, NamedTuple, TypeAlias

from game.hosts.protocol import Storage

Document: TypeAlias = dict[str, Any]
Change: TypeAlias = Callable[[Document], object]
Trouble: TypeAlias = Literal["unavailable", "newer", "restored", "lost"]

STAMPS = 8  # a document lists this many of the writes that made it
CHECK_AFTER = 1.0  # seconds, by when another tab's write has surely arrived


class _Write(NamedTuple):
    after: object  # the stamp of the write that it built on
    stamp: str
    changes: list[Change]


class DamagedError(ValueError):
    pass


class NewerError(Exception):
    """A later version of the game wrote it."""


class SaveStore:
    """Stores changes and not whole copies: each is applied to what is in storage at that moment.

    So two windows never undo each other, and changes made while storage is failing are kept once it works.
    A page has no lock, so each write is checked a moment later, and made again if another went over it.
    """

    def __init__(
        self, storage: Storage, key: str, fresh: Callable[[], Document], read: Callable[[str], Document]
    ) -> None:
        """`read` turns stored text into a document, or raises DamagedError or NewerError."""
        self._storage = storage
        self._keys = (key, f"{key}-backup")
        self._fresh = fresh
        self._read = read
        self._unsaved: list[Change] = []
        self._written: list[_Write] = []
        self._until_check: float | None = None
        self.document = fresh()
        self.trouble: Trouble | None = None
        self.sync()

    @property
    def keeping(self) -> bool:
        return self.trouble not in ("unavailable", "newer")

    def change(self, change: Change) -> None:
        change(self.document)
        self._unsaved.append(change)
        self.sync()

    def update(self, seconds: float) -> None:
        if self._until_check is not None:
            self._until_check -= seconds
            if self._until_check <= 0:
                self._until_check = None
                self.sync()

    def sync(self) -> None:
        try:
            with self._storage.lock():
                document, damaged = self._load()
                trouble: Trouble | None = None if not damaged else "restored" if document else "lost"
                self.document = document or self._fresh()
                self._take_back_overwritten()
                for change in self._unsaved:
                    change(self.document)
                for text in damaged:
                    self._set_aside(text)
                if self._unsaved or damaged:
                    self._store()
                self.trouble = trouble
        except NewerError:
            self.trouble = "newer"
        except OSError:
            self.trouble = "unavailable"

    def _load(self) -> tuple[Document | None, list[str]]:
        """The first sound copy, and the damaged ones before it."""
        damaged: list[str] = []
        for key in self._keys:
            if (text := self._storage.read(key)) is not None:
                try:
                    return self._read(text), damaged
                except DamagedError:
                    damaged.append(text)
        return None, damaged

    def _stamps(self) -> list[object]:
        stamps = self.document.get("stamps")
        return stamps if stamps and isinstance(stamps, list) else [""]

    def _take_back_overwritten(self) -> None:
        stamps = self._stamps()
        for number, write in enumerate(self._written):
            if write.after in stamps and write.stamp not in stamps:
                self._unsaved[:0] = [change for lost in self._written[number:] for change in lost.changes]
                del self._written[number:]
                return

    def _set_aside(self, text: str) -> None:
        for number in count(1):
            key = f"{self._keys[0]}-damaged-{number}"
            if self._storage.read(key) in (None, text):
                self._storage.write(key, text)
                return

    def _store(self) -> None:
        stamps, stamp = self._stamps(), os.urandom(4).hex()
        text = json.dumps(self.document | {"stamps": [*stamps, stamp][-STAMPS:]}, separators=(",", ":"))
        main, backup = self._keys
        self._storage.write(main, text)
        self._written = [*self._written, _Write(stamps[-1], stamp, self._unsaved)][-STAMPS:]
        self._unsaved = []
        self._storage.write(backup, text)
        self._until_check = CHECK_AFTER
