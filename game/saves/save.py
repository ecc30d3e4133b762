"""The save format, and the migration from the format before it. docs/saves.md describes both."""

import json
from collections.abc import Container

from game.codes import write_code
from game.replays.replay import CODE_LABEL
from game.saves.documents import Document, fits, read_document, without
from game.saves.progress import LISTS, PROGRESS_SHAPE, fresh_journey, fresh_progress, full_run_key, keep_best
from game.saves.records import Record
from game.saves.save_store import UNDO

FORMAT = 2
GAME = "rainhop-save"
FIRST_JOURNEY = "first"  # the only one that format 1 knew

CHOICES_SHAPE = {"settings": dict, "bindings": dict}
OLD_BEST_SHAPE = {"steps": int, "deaths": int, "replay": dict, "ghost": {"path": str, "splits": {str: int}}}
OLD_PROGRESS_SHAPE = {
    **{name: [str] for name in LISTS},
    "last": str,
    "steps": int,
    "deaths": int,
    "bests": {str: OLD_BEST_SHAPE},
    "full_runs": {str: [int]},
}
_SHAPES = {1: CHOICES_SHAPE | {"progress": OLD_PROGRESS_SHAPE}, FORMAT: {"progress": PROGRESS_SHAPE}}
_UNDO_SHAPE = {
    "step": str,
    "progress": PROGRESS_SHAPE,
    "old_choices": CHOICES_SHAPE,
    "new_choices": CHOICES_SHAPE,
    "levels": [str],
}
MIGRATED = "choices_in_format_1"  # they are in use until a setting is changed


def fresh_save(pack_id: str = "") -> Document:
    whose = {"pack": pack_id} if pack_id else {}
    return {"game": GAME, "format": FORMAT, **whose, "progress": fresh_progress()}


def read_save(text: str, pack_hashes: Container[str] = ()) -> Document:
    save = read_document(text, _SHAPES)
    if save["format"] == 1:
        # The settings stay in this document, so that migrating is one write, and needs no new room.
        choices = {name: save[name] for name in CHOICES_SHAPE}
        save = without(migrate(save, pack_hashes), *choices) | {MIGRATED: choices}
    return save if fits(save.get(UNDO), _UNDO_SHAPE) else without(save, UNDO)


def migrate(save: Document, pack_hashes: Container[str]) -> Document:
    """From format 1. Ghosts' paths are left out, since the runs give the same ones."""
    old = save["progress"]
    journey = {"place": old["last"], "steps": old["steps"], "deaths": old["deaths"]}
    journey["full_runs"] = {
        full_run_key(key.partition(" ")[0], " assisted" in key, len(splits)): splits
        for key, splits in old["full_runs"].items()
    }
    progress = fresh_progress() | without(old, "last", "steps", "deaths", "full_runs")
    progress["bests"] = {key: _migrate_best(best) for key, best in old["bests"].items()}
    for key, best in list(progress["bests"].items()):
        record = Record.from_key(key)
        if record.custom and record.level_hash in pack_hashes:  # a race on a locked level counted as custom
            keep_best(progress, record._replace(custom=False).key, best)
    if journey != fresh_journey():
        progress |= {"journeys": {FIRST_JOURNEY: journey}, "last_journey": FIRST_JOURNEY}
    return without(save, "stamps") | {"format": FORMAT, "progress": progress}


def _migrate_best(best: Document) -> Document:
    replay = best["replay"]
    return without(best, "replay", "ghost") | {
        # Format 1 could import a time that its own run contradicts.
        "steps": replay["steps"] if fits(replay, {"steps": int}) else best["steps"],
        "rules": 1,
        "splits": best["ghost"]["splits"],
        "code": write_code(CODE_LABEL, json.dumps(replay, separators=(",", ":")).encode()),
    }
