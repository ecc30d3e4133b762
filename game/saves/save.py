"""The save format. docs/saves.md describes it."""

import json
from typing import Any

from game.levels.campaign import campaign, pack
from game.saves.save_store import DamagedError, Document, NewerError
from game.saves.settings import Settings

FORMAT = 1
GAME = "rainhop-save"

LISTS = ("cleared", "skipped", "lotuses", "seen")
_NAMES = [str]
_BEST = {"steps": int, "deaths": int, "replay": dict, "ghost": {"path": str, "splits": {str: int}}}
_SHAPE = {
    "settings": dict,
    "bindings": dict,
    "progress": {
        **dict.fromkeys(LISTS, _NAMES),
        "last": str,
        "steps": int,
        "deaths": int,
        "bests": {str: _BEST},
        "full_runs": {str: [int]},
    },
}
_LARGEST = 10**12


def fresh_progress() -> Document:
    return {**{name: [] for name in LISTS}, "last": "", "steps": 0, "deaths": 0, "bests": {}, "full_runs": {}}


def fresh_save() -> Document:
    whose = {"game": GAME, "format": FORMAT} | ({"pack": chosen.key} if (chosen := pack()) else {})
    return {**whose, "settings": {}, "bindings": {}, "progress": fresh_progress()}


def read_save(text: str | bytes) -> Document:
    return read_document(text, FORMAT, _SHAPE)


def read_document(text: str | bytes, known_format: int, shape: Any) -> Document:
    try:
        # Stored bytes that are not text arrive as surrogates, which do not encode.
        document = json.loads(text.encode() if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise DamagedError from error
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise DamagedError
    if document["format"] > known_format:
        raise NewerError
    if not _fits(document, shape):
        raise DamagedError
    return document


def merge(save: Document, other: Document) -> None:
    """Add another save's progress, keeping the better of each record, and take its settings."""
    ours, theirs = save["progress"], other["progress"]
    for name in LISTS:
        ours[name] = sorted({*ours[name], *theirs[name]})
    for key, best in theirs["bests"].items():
        keep_best(ours, key, best)
    for key, splits in theirs["full_runs"].items():
        keep_full_run(ours, key, splits)
    for total in ("steps", "deaths"):
        ours[total] = max(ours[total], theirs[total])  # a sum would double on each round trip
    ours["last"] = next((name for name in reversed(campaign()) if name in (ours["last"], theirs["last"])), "")
    unknown = {name: value for name, value in save["settings"].items() if name not in Settings._fields}
    save["settings"] = unknown | other["settings"]
    save["bindings"] = dict(other["bindings"])


def keep_best(progress: Document, key: str, best: Document) -> None:
    if key not in progress["bests"] or best["steps"] < progress["bests"][key]["steps"]:
        progress["bests"][key] = best


def keep_full_run(progress: Document, key: str, splits: list[int]) -> None:
    old = progress["full_runs"].get(key)
    if splits and (not old or splits[-1] < old[-1]):
        progress["full_runs"][key] = splits


def _fits(value: Any, shape: Any) -> bool:
    """A shape is a type, [the shape of each item], {str: the shape of each value}, or named shapes."""
    if shape is int:
        return type(value) is int and 0 <= value < _LARGEST
    if isinstance(shape, type):
        return isinstance(value, shape)
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
    if not isinstance(value, dict):
        return False
    if str in shape:
        return all(_fits(item, shape[str]) for item in value.values())
    return all(name in value and _fits(value[name], part) for name, part in shape.items())
