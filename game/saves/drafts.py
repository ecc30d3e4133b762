"""The levels that a player is making. Like the library, they are stored apart from the save."""

import json
import os
from collections.abc import Iterable
from typing import NamedTuple

from game.saves.documents import Document, read_document
from game.saves.save_store import SaveStore

FORMAT = 1
MADE = "made"  # where an exported save has them
ROOM = 600_000  # characters, stored twice
DRAFTS_SHAPE = {
    "drafts": [{"id": str, "title": str, "code": str}],
    "pack": {"id": str, "title": str, "drafts": [str]},
    "learned": [str],  # the hints that need not be shown again
}


class StoredDraft(NamedTuple):
    id: str
    title: str
    code: str


class DraftPack(NamedTuple):
    id: str  # made once, since the saves of the pack's players are kept under it
    title: str
    drafts: list[str]  # their ids, in the order of play


def new_id() -> str:
    return os.urandom(6).hex()


def fresh_drafts() -> Document:
    return {"format": FORMAT, "drafts": [], "pack": {"id": "", "title": "", "drafts": []}, "learned": []}


def read_drafts(text: str) -> Document:
    return read_document(text, {FORMAT: DRAFTS_SHAPE})


def drafts_in(document: Document) -> list[StoredDraft]:
    return [StoredDraft(entry["id"], entry["title"], entry["code"]) for entry in document["drafts"]]


class Drafts:
    def __init__(self, store: SaveStore) -> None:
        self.store = store
        self._learned: set[str] = set()  # in this visit, which counts even if storage is blocked

    def all(self) -> list[StoredDraft]:
        """The last changed first."""
        return drafts_in(self.store.document)

    def keep(self, draft: StoredDraft, replacing: StoredDraft | None = None) -> StoredDraft | None:
        """As it is now stored, or None if there is no room.

        If its id holds anything but `replacing`, as when another window has changed it, both are kept.
        """
        self.store.sync()
        if draft in self.all():
            return draft
        if any(other.id == draft.id and other != replacing for other in self.all()):
            draft = draft._replace(id=new_id())

        def put(document: Document) -> None:
            document["drafts"] = [draft._asdict(), *(e for e in document["drafts"] if e["id"] != draft.id)]

        used = sum(len(json.dumps(other)) for other in (draft, *(o for o in self.all() if o.id != draft.id)))
        return draft if used <= ROOM and self.store.try_change(put) else None

    def remove(self, draft: StoredDraft) -> None:
        self.store.change(
            lambda d: d.update(drafts=[entry for entry in d["drafts"] if entry["id"] != draft.id])
        )

    def take_in(self, other: Document) -> list[StoredDraft]:
        """Add those of an exported save, over none that is here. Returns those that did not fit."""
        self.store.sync()
        codes, theirs = {draft.code for draft in self.all()}, other["pack"]
        unkept = [
            draft for draft in reversed(drafts_in(other)) if draft.code not in codes and not self.keep(draft)
        ]
        if theirs["drafts"] and not self.pack.drafts:
            self.change_pack(DraftPack(theirs["id"], theirs["title"], theirs["drafts"]))
        return unkept

    @property
    def pack(self) -> DraftPack:
        pack, known = self.store.document["pack"], {draft.id for draft in self.all()}
        return DraftPack(pack["id"], pack["title"], [each for each in pack["drafts"] if each in known])

    def change_pack(self, pack: DraftPack) -> None:
        fields = pack._replace(id=pack.id or new_id())._asdict()
        self.store.change(lambda document: document.update(pack=fields))

    def has_learned(self, hint: str) -> bool:
        return hint in self._learned or hint in self.store.document["learned"]

    def learn(self, hints: Iterable[str]) -> None:
        if new := [hint for hint in hints if not self.has_learned(hint)]:
            self._learned.update(new)
            self.store.try_change(
                lambda document: document.update(learned=sorted({*document["learned"], *new}))
            )
