"""The custom levels that a player has opened. They are stored apart from the save, and within bounds."""

import hashlib
import json
from typing import NamedTuple

from game.hosts.protocol import Storage
from game.levels.campaign import storage_key
from game.levels.identity import level_hash
from game.levels.parcel import Parcel
from game.profile.save import read_document
from game.profile.vault import Document, Vault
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


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self.vault = Vault(
            storage,
            storage_key("levels"),
            lambda: {"format": FORMAT, "levels": []},
            lambda text: read_document(text, FORMAT, _SHAPE),
        )

    def levels(self) -> list[Kept]:
        """The newest first."""
        return [Kept._make(entry[name] for name in Kept._fields) for entry in self.vault.document["levels"]]

    def keep(self, parcel: Parcel, level: Level) -> Kept | None:
        """None if there is no room. A new version goes beside the old ones, and never over them."""
        key, levels = hashlib.sha256(parcel.to_bytes()).hexdigest()[:16], self.levels()
        if known := next((kept for kept in levels if kept.key == key), None):
            return known
        version = 1 + max((kept.version for kept in levels if kept.name == level.name), default=0)
        kept = Kept(
            key, level.name, version, level_hash(level), dict(level.titles), level.author, parcel.to_code()
        )
        if len(json.dumps([kept._asdict(), self.vault.document])) > ROOM:
            return None

        def add(shelf: Document) -> None:
            shelf["levels"] = [kept._asdict(), *_without(shelf, key)]

        self.vault.change(add)
        if not self.vault.keeping:  # storage may be all but full, and what is left is the save's
            self.remove(kept)
            return None
        return kept

    def remove(self, kept: Kept) -> None:
        self.vault.change(lambda shelf: shelf.update(levels=_without(shelf, kept.key)))


def _without(shelf: Document, key: str) -> list[Document]:
    return [entry for entry in shelf["levels"] if entry["key"] != key]
