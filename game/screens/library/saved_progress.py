"""Export, import, erase and undo."""

from game.language import _, later
from game.modes.mode import Go
from game.saves.profile import Profile
from game.saves.transfer import erase_progress, export_save, undo, undoable
from game.screens.library.share import save_file
from game.ui.dialog import Dialog, Question
from game.ui.ui import Receiver, Ui
from game.ui.widgets import Item, Widget

_UNDO = {
    "erase": (
        later("Undo the erase"),
        later("Your old progress comes back, and what you have earned since stays."),
    ),
    "import": (
        later("Undo the import"),
        later("What the file brought is taken out, and what you have earned since stays."),
    ),
}


def export(ui: Ui, profile: Profile) -> None:
    save_file(ui, "rainhop-save.json", export_save(profile))


class SavedProgress(Dialog):
    NAME = "saved progress"
    WIDTH = 300

    def __init__(self, ui: Ui, profile: Profile, go: Go, receiver: Receiver) -> None:
        super().__init__(ui)
        self._profile, self._go, self._receiver = profile, go, receiver

    def title(self) -> str:
        return _("Saved progress")

    def words(self) -> str:
        if self._profile.keeping and self.ui.host.storage.lasting:
            return _(
                "Progress is saved as you play. Export it to keep a copy, or to move it to another device."
            )
        return _("Progress is not being kept. Export it before you leave, and import it next time.")

    def entries(self) -> list[Widget]:
        ui = self.ui
        return [
            Item(_("Export"), lambda: export(ui, self._profile)),
            Item(_("Import"), lambda: ui.ask_for_files(self._receiver)),
            Item(_("Erase progress"), self._ask_to_erase),
            *self._undo_items(),
        ]

    def _undo_items(self) -> list[Item]:
        if (step := undoable(self._profile)) not in _UNDO:
            return []
        label, words = map(_, _UNDO[step])
        return [Item(label, lambda: self.ui.push(Question(self.ui, label, words, self._undo)))]

    def _ask_to_erase(self) -> None:
        words = _("Cleared levels, best times, ghosts and lotuses will go. Settings and custom levels stay.")
        words = f"{words} {self.ui.stack[0].at_stake}".strip()
        self.ui.push(Question(self.ui, _("Erase progress"), words, self._erase))

    def _erase(self) -> None:
        self._go("title")  # first, since a level adds to the totals as it closes
        erase_progress(self._profile)
        self.ui.notices.post(_("Progress erased. You can undo this in Options, under Saved progress."))

    def _undo(self) -> None:
        undo(self._profile, keep_setup=self.ui.stack[0].PLAYING)
        self.focus = 0
        self.ui.notices.post(_("Undone"))
