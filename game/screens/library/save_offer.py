"""Checks an exported save, says what importing it would do, and asks."""

from functools import partial

from game.language import _, later
from game.levels.packs import current_pack
from game.modes.courses import FindCourse
from game.modes.standing import runner_text
from game.replays.replay import is_assisted
from game.saves.profile import Profile
from game.saves.save_file import Damage, Fault, SaveFile
from game.saves.settings import read_settings
from game.saves.transfer import import_save
from game.screens.library.checking import check_then
from game.screens.library.notes import listed
from game.sim.characters import CHARACTERS
from game.sim.level import Level
from game.ui.dialog import Message, Question
from game.ui.ui import Ui

_NOT_ITS_RUN = later("the record does not match its own run")
FAULTS: dict[Fault, str] = {
    "unreadable": later("it is damaged or cut short"),
    "steps": later("its time is not that of its run"),
    "hero": _NOT_ITS_RUN,
    "level": _NOT_ITS_RUN,
    "assists": _NOT_ITS_RUN,
    "ghost": later("its ghost is cut short"),
    "run": later("its run does not finish the level as it says"),
    "unchecked": later("its level is missing, so it cannot be checked"),
    "full run": later("its splits are cut short or out of order"),
    "custom level": later("the level is damaged"),
}


def offer_save(ui: Ui, profile: Profile, find: FindCourse, save: SaveFile) -> None:
    def find_level(level_hash: str) -> Level | None:
        course = find(level_hash)
        return course.level if course else None

    check_then(ui, save.check(profile, find_level), partial(_ask, ui, profile, save))


def _ask(ui: Ui, profile: Profile, save: SaveFile) -> None:
    in_level, theirs = ui.stack[0].PLAYING, read_settings(save.document["settings"])
    lines = [
        _("Its progress is added to yours, keeping the better of each time. Its settings replace yours.")
    ]
    if in_level:
        lines.append(_("Your hero and assists stay as they are, since a level is open."))
    elif is_assisted(theirs.setup(), theirs.speed):
        lines.append(_("It has an assist turned on."))
    if save.damage:  # first, where it is seen without scrolling
        lines[:0] = [_("These will be left out:"), listed([_describe(damage) for damage in save.damage])]
    ui.push(Question(ui, _("Import"), "\n".join(lines), partial(_import, ui, profile, save, in_level)))


def _import(ui: Ui, profile: Profile, save: SaveFile, in_level: bool) -> None:
    unkept = import_save(profile, save.document, keep_setup=in_level)
    ui.notices.post(_("Progress imported"))
    if unkept:
        note = _("{file}: there is no room to store it, so keep its file or its code")
        notes = [note.format(file=name) for name in unkept]
        ui.push(Message(ui, _("Some levels were not added"), listed(notes)))


def _describe(damage: Damage) -> str:
    record = damage.record
    numbers = (listing.number for listing in current_pack().levels if listing.hash == record.level_hash)
    what = _("Full run") if damage.fault == "full run" else next(numbers, damage.level[:60] or _("A time"))
    if record.character in CHARACTERS:
        what += f" ({runner_text(record.character, record.assisted)})"
    return f"{what}: {_(FAULTS[damage.fault])}"
