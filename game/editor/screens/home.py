"""The maker's drafts, and the ways to begin another."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.editor.screens.opening import Opener
from game.editor.screens.pack import PackForm
from game.language import _, localised
from game.levels.packs import current_pack
from game.saves.level_library import LibraryLevel
from game.screens.library.custom_levels import TITLE_WIDTH, level_name, open_library
from game.screens.library.notes import refuse
from game.sim.level import LevelError
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Row, Widget
from game.view.text import shorten


class Home(Dialog):
    NAME = "my levels"
    WIDTH = 320

    def __init__(self, ui: Ui, opener: Opener) -> None:
        super().__init__(ui)
        self._opener, self._drafts = opener, opener.profile.drafts
        self._drafts.store.sync()

    def title(self) -> str:
        return _("My levels")

    def entries(self) -> list[Widget]:
        rows, seen = list[Widget](), Counter[str]()
        for draft in self._drafts.all():
            seen[title := shorten(self.ui.art, draft.title, TITLE_WIDTH) or "-"] += 1
            older = _("older") if seen[title] > 1 else ""
            rows.append(Item(title, partial(self._opener.open_draft, draft), value=older))
        return rows

    def footer(self) -> list[Widget]:
        ui, opener = self.ui, self._opener
        pack = Item(_("Pack"), (lambda: ui.push(PackForm(ui, self._drafts))) if self._drafts.all() else None)
        return [Row([Item(_("New level"), lambda: ui.push(Beginnings(ui, opener))), pack, self.back_item()])]

    def update(self, seconds: float) -> bool:
        self.ui.receiver = self._opener.take_in
        return False


class Beginnings(Dialog):
    NAME = "new level"
    WIDTH = 280

    def __init__(self, ui: Ui, opener: Opener) -> None:
        super().__init__(ui)
        self._opener = opener
        self._kept = open_library(ui, opener.profile).levels()

    def title(self) -> str:
        return _("Begin from")

    def entries(self) -> list[Widget]:
        ui, opener = self.ui, self._opener
        return [
            Item(_("A small level"), opener.open_new),
            Item(_("A level of the game"), lambda: ui.push(Choices(ui, self.title(), self._of_the_game()))),
            *(
                [Item(_("A friend's level"), lambda: ui.push(Choices(ui, self.title(), self._of_friends())))]
                if self._kept
                else []
            ),
            Item(_("Open a file"), lambda: ui.ask_for_files(opener.take_in)),
            Item(_("Paste a code"), lambda: ui.ask_for_code(opener.take_in)),
        ]

    def _of_the_game(self) -> list[Item]:
        return [
            Item(f"{each.number} · {localised(each.titles)}", partial(self._opener.open_ours, each.path))
            for each in current_pack().levels
        ]

    def _of_friends(self) -> list[Item]:
        return [Item(level_name(self.ui.art, each), partial(self._copy, each)) for each in self._kept]

    def _copy(self, kept: LibraryLevel) -> None:
        try:
            self._opener.open_copy(kept.bundle())
        except LevelError as error:
            refuse(self.ui, _("That level cannot be opened"), [str(error)])


class Choices(Dialog):
    NAME = "choose a level"
    WIDTH = 320

    def __init__(self, ui: Ui, title: str, items: Sequence[Item]) -> None:
        super().__init__(ui)
        self._title, self._items = title, items

    def title(self) -> str:
        return self._title

    def entries(self) -> list[Widget]:
        return list(self._items)
