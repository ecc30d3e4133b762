"""Export, import and erase, and undoing the last import or erase.

Before either step the progress is copied, and whatever is earned afterwards goes to both copies.
So an undo only has to put the copy back.
"""

import json
from copy import deepcopy

from game.saves.documents import Document, without
from game.saves.drafts import DRAFTS_SHAPE, MADE
from game.saves.level_library import LibraryLevel
from game.saves.profile import Profile
from game.saves.progress import fill_gaps, fresh_progress, merge
from game.saves.records import Record
from game.saves.save import CHOICES_SHAPE, MIGRATED
from game.saves.save_store import UNDO, WRITE_IDS
from game.saves.settings import SETUP, Settings

_NOT_MOVED = (WRITE_IDS, UNDO, MIGRATED)
_NO_CHOICES: Document = {"settings": {}, "bindings": {}}


def export_save(profile: Profile) -> str:
    """One file with everything."""
    for store in (profile.save, profile.choices, profile.library.store, profile.drafts.store):
        store.sync()
    levels = {"levels": profile.library.store.document["levels"]}
    if profile.drafts.all():
        levels[MADE] = {name: profile.drafts.store.document[name] for name in DRAFTS_SHAPE}
    return json.dumps(without(profile.save.document, *_NOT_MOVED) | _choices_of(profile) | levels, indent=1)


def import_save(profile: Profile, other: Document, keep_setup: bool = False) -> list[str]:
    """Add a checked save's progress, levels and drafts, and take its settings.

    Returns the names of the levels and drafts that did not fit.
    With `keep_setup` the hero and the assists stay as they are, as a level in play needs.
    """
    profile.refresh(keep_setup)
    old_choices, listed = _choices_of(profile), profile.library.levels()
    ours = old_choices["settings"]
    settings = without(ours, *Settings._fields) | other["settings"]
    if keep_setup:
        settings = without(settings, *SETUP) | {name: ours[name] for name in SETUP if name in ours}
    new_choices = {"settings": settings, "bindings": other["bindings"]}
    levels = [LibraryLevel.from_fields(fields) for fields in reversed(other["levels"])]
    listings = profile.library.add(*levels)
    added = [listing.key for listing in listings if listing and listing not in listed]
    unknown = without(other, "progress", "levels", MADE, *CHOICES_SHAPE, *_NOT_MOVED)

    def add(save: Document) -> None:
        before = deepcopy(save["progress"])
        merge(save["progress"], other["progress"])
        save |= without(unknown, *save)
        # Importing the same file twice must not replace the undo of the first time.
        if added or before != save["progress"] or old_choices != new_choices:
            save[UNDO] = _undo("import", before, old_choices, new_choices, added)

    profile.save.change(add)
    profile.choices.change(lambda choices: choices.update(deepcopy(new_choices)))
    profile.refresh(keep_setup)
    unkept = [level.name for level, listing in zip(levels, listings, strict=True) if not listing]
    return unkept + [draft.title for draft in (profile.drafts.take_in(other[MADE]) if MADE in other else ())]


def erase_progress(profile: Profile) -> None:
    def erase(save: Document) -> None:
        if save["progress"] != fresh_progress():  # or erasing twice would lose the undo
            save[UNDO] = _undo("erase", save["progress"], _NO_CHOICES, _NO_CHOICES, [])
            save["progress"] = fresh_progress()

    profile.save.change(erase)


def undoable(profile: Profile) -> str | None:
    """Which step `undo` would take back: "erase", "import" or None."""
    step: str | None = profile.save.document.get(UNDO, {}).get("step")
    return step


def undo(profile: Profile, keep_setup: bool = False) -> None:
    profile.refresh(keep_setup)
    if not (copy := profile.save.document.get(UNDO)):
        return

    def restore_progress(save: Document) -> None:
        if UNDO in save:
            since, save["progress"] = save["progress"], save.pop(UNDO)["progress"]
            if copy["step"] == "erase":
                fill_gaps(save["progress"], since)

    def restore_choices(choices: Document) -> None:
        for part in CHOICES_SHAPE:
            old, new, now = copy["old_choices"][part], copy["new_choices"][part], choices[part]
            for name in without(old | new, *(SETUP if keep_setup else ())):
                if now.get(name) == new.get(name):  # it has not been chosen again since
                    now.pop(name, None)
                    now |= {name: old[name]} if name in old else {}

    profile.save.change(restore_progress)
    profile.choices.change(restore_choices)
    won = {Record.from_key(key).level_hash for key in profile.progress["bests"]}
    added = [level for level in profile.library.levels() if level.key in copy["levels"]]
    if unplayed := {level.key for level in added if level.hash not in won}:
        profile.library.remove(unplayed)
    profile.refresh(keep_setup)


def _choices_of(profile: Profile) -> Document:
    return {name: deepcopy(profile.choices.document[name]) for name in CHOICES_SHAPE}


def _undo(step: str, progress: Document, old: Document, new: Document, levels: list[str]) -> Document:
    return {"step": step, "progress": progress, "old_choices": old, "new_choices": new, "levels": levels}
