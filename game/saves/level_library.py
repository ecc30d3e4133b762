"""The custom levels that a player has opened. They are stored apart from the save, and within bounds."""

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from game.levels.identity import level_hash
from game.saves.documents import Document, read_document
from game.saves.save_store import SaveStore
from game.sim.level import Level, LevelError

if TYPE_CHECKING:  # the title screen does not wait for the map reader
    from game.levels.level_bundle import LevelBundle
    from game.levels.load import Draft

FORMAT = 1
# In characters, and stored twice. A browser gives a site about five million, and the save comes first.
ROOM = 600_000
LEVEL_SHAPE = {
    "key": str,
    "name": str,
    "version": int,
    "hash": str,
    "titles": {str: str},
    "author": str,
    "code": str,
}


class LibraryLevel(NamedTuple):
    """Enough to list a level without loading it."""

    key: str  # differs if any byte of its files does, or the way that they are read
    name: str
    version: int  # tells apart the rows of levels that have one title
    hash: str
    titles: dict[str, str]
    author: str
    code: str

    @classmethod
    def of(cls, bundle: "LevelBundle", level: Level) -> "LibraryLevel":
        hashed = level_hash(level)
        key = hashlib.sha256(bundle.to_bytes() + hashed.encode()).hexdigest()[:16]
        return cls(key, level.name, 1, hashed, dict(level.titles), level.author, bundle.to_code())

    @classmethod
    def from_fields(cls, fields: Document) -> "LibraryLevel":
        return cls._make(fields[name] for name in cls._fields)

    def bundle(self) -> "LevelBundle":
        """Raises LevelError."""
        from game.levels.level_bundle import from_code

        return from_code(self.code)

    def open(self) -> "Draft":
        """Raises LevelError."""
        from game.levels.load import read_as_stored

        bundle = self.bundle()
        return read_as_stored(bundle.file, bundle.read, self.hash)

    def level(self) -> Level | None:
        """None if it is damaged."""
        with suppress(LevelError):
            level = self.open().playable()
            return level if level_hash(level) == self.hash else None
        return None


def fresh_library() -> Document:
    return {"format": FORMAT, "levels": []}


def read_library(text: str) -> Document:
    return read_document(text, {FORMAT: {"levels": [LEVEL_SHAPE]}})


class LevelLibrary:
    def __init__(self, store: SaveStore) -> None:
        self.store = store

    def levels(self) -> list[LibraryLevel]:
        """The newest first."""
        return [LibraryLevel.from_fields(entry) for entry in self.store.document["levels"]]

    def find(self, wanted_hash: str) -> Level | None:
        self.store.sync()
        levels = (listed.level() for listed in self.levels() if listed.hash == wanted_hash)
        return next(filter(None, levels), None)

    def add(self, *levels: LibraryLevel) -> list[LibraryLevel | None]:
        """Each as it is now listed, or None where there is no room.

        All go in one write, since another tab can tell that its own was lost only for a few writes after.
        """
        self.store.sync()
        old, new = self.levels(), list[LibraryLevel]()
        room = ROOM - len(json.dumps(self.store.document))
        listings = []
        for level in levels:
            listing = _listing(new + old, level)
            listings.append(listing)
            size = len(json.dumps([listing._asdict()]))
            if listing not in new + old and size <= room:
                new.insert(0, listing)
                room -= size
        entries, keys = [level._asdict() for level in new], {level.key for level in new}
        stored = new and self.store.try_change(
            lambda library: library.update(levels=entries + _without(library, keys))
        )
        if stored and not self.store.backed_up:  # storage is nearly full, and what is left is for the save
            self.remove(keys)
            stored = False
        return [listing if listing in old or (stored and listing in new) else None for listing in listings]

    def remove(self, keys: Collection[str]) -> None:
        self.store.change(lambda library: library.update(levels=_without(library, keys)))


def _listing(listed: list[LibraryLevel], level: LibraryLevel) -> LibraryLevel:
    """The same level if it is listed, under any file name. Any other goes beside those, never over one."""
    for other in listed:
        if other.key == level.key or (other.hash == level.hash and _contents(other) == _contents(level)):
            return other
    versions = [other.version for other in listed if other.titles == level.titles]
    return level._replace(version=1 + max(versions, default=0))


def _contents(level: LibraryLevel) -> list[bytes]:
    with suppress(LevelError):
        return list(level.bundle().files.values())
    return []


def _without(library: Document, keys: Collection[str]) -> list[Document]:
    return [entry for entry in library["levels"] if entry["key"] not in keys]
