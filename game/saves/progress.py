"""The progress part of a save, and the changes that can be made to it."""

from collections.abc import Container
from copy import deepcopy

from game.saves.documents import Document
from game.saves.records import BEST_SHAPE, Record, lotus_key

LISTS = ("cleared", "skipped", "lotuses", "seen")
PROGRESS_SHAPE = {
    **{name: [str] for name in LISTS},
    "bests": {str: BEST_SHAPE},
    # Only format 1 set a journey's "place", the level last played. It tells packs' old saves apart.
    "journeys": {str: {"place": str, "steps": int, "deaths": int, "full_runs": {str: [int]}}},
    "last_journey": str,
    "run_under_way": dict,
}
# In characters, for the runs of custom levels that are not in the library: about 20 of three minutes.
UNLISTED_ROOM = 50_000


def fresh_progress() -> Document:
    lists: Document = {name: [] for name in LISTS}
    return lists | {"bests": {}, "journeys": {}, "last_journey": "", "run_under_way": {}}


def fresh_journey() -> Document:
    return {"place": "", "steps": 0, "deaths": 0, "full_runs": {}}


def journey_of(progress: Document, journey: str) -> Document:
    found: Document = progress["journeys"].setdefault(journey, fresh_journey())
    return found


def add_name(progress: Document, achievement: str, name: str) -> None:
    if name not in progress[achievement]:
        progress[achievement].append(name)


def keep_best(progress: Document, key: str, best: Document) -> None:
    bests = progress["bests"]
    if key not in bests or best["steps"] < bests[key]["steps"]:
        bests.pop(key, None)  # so that the newest is last
        bests[key] = best


def full_run_key(character: str, assisted: bool, levels: int) -> str:
    """A journey may grow, and a longer run must not compete with a shorter one."""
    return character + " assisted" * assisted + f" of {levels}"


def keep_full_run(journey: Document, key: str, splits: list[int]) -> None:
    old = journey["full_runs"].get(key)
    if splits and (not old or splits[-1] < old[-1]):
        journey["full_runs"][key] = splits


def merge(ours: Document, theirs: Document) -> None:
    """Add another save's progress, keeping the better of each record."""
    theirs = deepcopy(theirs)
    for achievement in LISTS:
        ours[achievement] = list(dict.fromkeys(ours[achievement] + theirs[achievement]))
    for key, best in theirs["bests"].items():
        keep_best(ours, key, best)
    for name, other in theirs["journeys"].items():
        journey = journey_of(ours, name)
        for key, splits in other["full_runs"].items():
            keep_full_run(journey, key, splits)
        for total in ("steps", "deaths"):
            journey[total] = max(journey[total], other[total])  # a sum would double on each round trip
    fill_gaps(ours, theirs)


def fill_gaps(ours: Document, theirs: Document) -> None:
    """Take whatever we have nothing for: a run under way, a key from a later version."""
    pairs = [(journey_of(ours, name), other) for name, other in theirs["journeys"].items()]
    for own, other in [*pairs, (ours, theirs)]:
        own |= {name: value for name, value in other.items() if own.get(name) in (None, "", {})}


def mark_newest(progress: Document, level_hash: str) -> None:
    bests = progress["bests"]
    for key in [key for key in bests if Record.from_key(key).level_hash == level_hash]:
        bests[key] = bests.pop(key)


def forget_unlisted(progress: Document, listed: Container[str]) -> None:
    """Drop the oldest records of custom levels whose hashes are not `listed`, once they are out of room."""
    used, kept, dropped = 0, set(), set()
    for key, best in reversed(list(progress["bests"].items())):
        record = Record.from_key(key)
        if record.custom and record.level_hash not in listed:
            if used < UNLISTED_ROOM:
                kept.add(record.level_hash)
            else:
                dropped.add(record.level_hash)
                del progress["bests"][key]
            used += len(best["code"])
    lotuses = {lotus_key("", level_hash, custom=True) for level_hash in dropped - kept}
    progress["lotuses"] = [name for name in progress["lotuses"] if name not in lotuses]
