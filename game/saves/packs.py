"""Keeps each pack's saves apart from those of other games on the same site."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.replays.replay import ReplayError
from game.saves.documents import Document, without
from game.saves.progress import fresh_progress
from game.saves.records import Best, Record


class PackIdentity(NamedTuple):
    """The game's own campaign has the empty one."""

    id: str = ""
    former_key: str = ""  # Before packs had ids, saves went by a hash of the title, which packs could share.
    level_hashes: Mapping[str, str] = {}  # by name
    earlier_hashes: tuple[str, ...] = ()  # of levels that have been replaced

    @property
    def hashes(self) -> set[str]:
        return {*self.level_hashes.values(), *self.earlier_hashes}

    def storage_key(self, name: str) -> str:
        return f"pack-{self.id}-{name}" if self.id else name

    def former_storage_key(self, name: str) -> str:
        return f"pack-{self.former_key}-{name}"


CAMPAIGN = PackIdentity()


def own_share(pack: PackIdentity, save: Document) -> Document:
    """What belongs to this pack, of a save that was kept under its former key.

    Each cleared level has a best run, which says by its hash whose level it was.
    """
    progress, hashes = save["progress"], pack.hashes
    records = {key: Record.from_key(key) for key in progress["bests"]}
    played = {record.level_hash for record in records.values() if not record.custom}
    ours = {name for name, level_hash in pack.level_hashes.items() if level_hash in played}
    others = {
        _level_name(progress["bests"][key])
        for key, record in records.items()
        if not record.custom and record.level_hash not in hashes
    }
    # A run with one of our names and another hash is on a level that the maker has since changed,
    # unless the save shows a second pack: by a name that we lack, or by two levels with one name.
    names = {*others, *progress["cleared"], *progress["skipped"]}
    shared = bool(names - set(pack.level_hashes) or others & ours or (played and not ours))
    if shared:
        progress = fresh_progress() | {
            "cleared": [name for name in progress["cleared"] if name in ours],
            "skipped": [name for name in progress["skipped"] if ours and name in pack.level_hashes],
            "lotuses": [name for name in progress["lotuses"] if name in ours or name.startswith("custom ")],
            "bests": {
                key: progress["bests"][key]
                for key, record in records.items()
                if record.custom or record.level_hash in hashes
            },
            "journeys": {
                name: journey for name, journey in progress["journeys"].items() if journey["place"] in ours
            },
        }
    return without(save, "progress") | {"pack": pack.id, "progress": progress}


def _level_name(best: Document) -> str:
    with suppress(ReplayError):
        return Best.from_fields(best).replay().level
    return ""
