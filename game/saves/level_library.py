"""The custom levels that a player has opened. They are stored apart from the save, and within bounds."""

import hashlib
import json
from collections.abc import Iterable
from typing import NamedTuple

from game.hosts.protocol import Storage
from game.levels.campaign import storage_key
from game.levels.identity import level_hash
from game.levels.level_bundle import LevelBundle
from game.saves.save import read_document
from game.saves.save_store import Document, SaveStore
from game.sim.level import Level

FORMAT = 1
# In characters, and stored twice. A browser gives a site about five million, and the save comes first.
ROOM = 600_000
_SHAPE = {
    "levels": [
        {
            "key": str,
            "name": str,
            "version": int,
            "hash": str,
            "titles": {str: str},
            "author": str,
            "code": str,
        }
    ]
}


class Kept(NamedTuple):
    """Enough to list a level without loading it."""

    key: str  # differs if any byte of its files does
    name: str
    version: int  # among those with its name
    hash: str
    titles: dict[str, str]
    author: str
    code: str

    @classmethod
    def of(cls, bundle: LevelBundle, level: Level) -> "Kept":
        key = hashlib.sha256(bundle.to_bytes()).hexdigest()[:16]
        return cls(key, level.name, 1, level_hash(level), dict(level.titles), level.author, bundle.to_code())


class LevelLibrary:
    def __init__(self, storage: Storage) -> None:
        self.store = SaveStore(
            storage,
            storage_key("levels"),
            lambda: {"format": FORMAT, "levels": []},
            lambda text: read_document(text, FORMAT, _SHAPE),
        )

    def levels(self) -> list[Kept]:
        """The newest first."""
        return [Kept._make(entry[name] for name in Kept._fields) for entry in self.store.document["levels"]]

    def keep(self, *levels: Kept) -> list[Kept | None]:
        """Each as it is now listed, or None where there is no room.

        All go in one write, since another tab can tell that its own was lost only for a few writes after.
        """
        old, new = self.levels(), list[Kept]()
        room = ROOM - len(json.dumps(self.store.document))
        listings = []
        for level in levels:
            kept = _among(new + old, level)
            listings.append(kept)
            size = len(json.dumps([kept._asdict()]))
            if kept not in new + old and size <= room:
                new.insert(0, kept)
                room -= size
        if new and not self._add(new):
            new = []
        return [kept if kept in new + old else None for kept in listings]

    def remove(self, *levels: Kept) -> None:
        self.store.change(lambda library: library.update(levels=_without(library, levels)))

    def _add(self, levels: list[Kept]) -> bool:
        entries = [kept._asdict() for kept in levels]
        self.store.change(lambda library: library.update(levels=entries + _without(library, levels)))
        if self.store.keeping:
            return True
        self.remove(*levels)  # storage may be all but full, and what is left is the save's
        return False


def _among(listed: list[Kept], kept: Kept) -> Kept:
    """The same level if it is listed. A new version goes beside the old ones, and never over them."""
    if known := next((other for other in listed if other.key == kept.key), None):
        return known
    versions = [other.version for other in listed if other.name == kept.name]
    return kept._replace(version=1 + max(versions, default=0))


def _without(library: Document, levels: Iterable[Kept]) -> list[Document]:
    keys = {kept.key for kept in levels}
    return [entry for entry in library["levels"] if entry["key"] not in keys]
