"""Files and codes that the player has dropped, opened or pasted. One is opened, and several are listed."""

from collections.abc import Sequence
from functools import partial

from game.hosts.protocol import Input
from game.language import _, later
from game.modes.courses import Course, custom_course, find_course
from game.modes.mode import Go
from game.saves.file_kinds import Kind
from game.saves.importer import Importer, NewLevel, Refusal
from game.saves.level_library import LibraryLevel
from game.saves.profile import Profile
from game.screens.library.custom_levels import level_name, open_library, play_custom
from game.screens.library.notes import listed, refuse
from game.screens.library.run_offer import offer_run
from game.screens.library.save_offer import offer_save
from game.ui.dialog import Message, leave_by
from game.ui.notices import WARNING
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget

_REFUSED: dict[Kind, str] = {
    "map": later("That level cannot be opened"),
    "part": later("That level cannot be opened"),
    "run": later("That run cannot be opened"),
    "save": later("That save cannot be opened"),
}


def take_in(
    ui: Ui, profile: Profile, go: Go, inputs: Sequence[Input], played: Course | None, wants_save: bool
) -> None:
    """`played` is the level last played, which may be stored nowhere."""
    ui.top.lose_focus()
    arrived = Importer(inputs, profile.pack)
    new = [custom_course(level.draft.level) for level in arrived.levels]
    find = partial(find_course, profile, [*new, *([played] if played else [])])
    levels, news = _keep_levels(ui, profile, go, arrived.levels)
    runs = [
        Item(name, partial(offer_run, ui, profile, go, find, name, run), value=_("Run"))
        for name, run in arrived.runs
    ]
    saves = [
        Item(name, partial(offer_save, ui, profile, find, save), value=_("Saved game"))
        for name, save in arrived.saves
    ]
    taken, notes = [*saves, *runs, *levels], [refusal.words for refusal in arrived.refusals]
    if not taken:
        refuse(ui, _("Nothing was imported") if wants_save else _title_of(arrived.refusals), notes)
    elif wants_save and not saves:
        ui.push(Arrivals(ui, _("That is not a save"), notes + news, taken))
    elif notes or len(taken) > 1:
        ui.push(Arrivals(ui, _("Choose one to open"), notes + news, taken))
    elif open_it := taken[0].act:
        open_it()
        for note in news:
            ui.notices.post(note, WARNING)


class Arrivals(Message):
    NAME = "arrivals"
    WIDTH = 360

    def __init__(self, ui: Ui, title: str, notes: list[str], taken: list[Item]) -> None:
        super().__init__(ui, title, listed(notes))
        self._taken = taken

    def entries(self) -> list[Widget]:
        return list(self._taken)


def _title_of(refusals: list[Refusal]) -> str:
    titles = {_REFUSED.get(refusal.kind) for refusal in refusals}
    title = titles.pop() if len(titles) == 1 else None
    return _(title) if title else _("Nothing was opened")


def _keep_levels(ui: Ui, profile: Profile, go: Go, levels: list[NewLevel]) -> tuple[list[Item], list[str]]:
    """Add them to the library. Returns a button to play each, and what the player should know."""
    if not levels:
        return [], []
    library = open_library(ui, profile)
    before = library.levels()
    entries = [LibraryLevel.of(level.bundle, level.draft.level) for level in levels]
    listings = library.add(*entries[::-1])[::-1]  # the library lists the last first
    buttons, notes = [], []
    for level, entry, listing in zip(levels, entries, listings, strict=True):
        name = level_name(ui.art, listing or entry)
        play = partial(leave_by, ui, partial(play_custom, ui, profile, go, level.draft, level.bundle))
        buttons.append(Item(name, play, value=_("Level")))
        if not listing:
            note = _("{file}: there is no room to store it, so keep its file or its code")
            notes.append(note.format(file=level.name))
        elif listing not in before and listing.version > 1:
            note = _("{file}: another level has its title, so it is in Custom levels as {name}")
            notes.append(note.format(file=level.name, name=name))
    if len(levels) > 1 and all(listings):
        notes.append(_("Levels are kept in Extras, under Custom levels."))
    return buttons, notes
