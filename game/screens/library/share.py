"""Hands a run to someone else, as a file or as a code."""

from game.language import _
from game.replays.replay import Replay
from game.ui.dialog import Dialog, Message
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget


def save_file(ui: Ui, name: str, content: str | bytes) -> None:
    try:
        ui.notices.post(_("Saved as {file}").format(file=ui.host.dialogs.save_file(name, content)))
    except OSError as error:
        ui.push(Message(ui, _("The file could not be saved"), str(error)))


def show_code(ui: Ui, code: str) -> None:
    ui.host.dialogs.text_field(_("Copy this code, and send it to a friend."), code, _("Copy"), _("Close"))


class Share(Dialog):
    NAME = "share"
    WIDTH = 280

    def __init__(self, ui: Ui, replay: Replay) -> None:
        super().__init__(ui)
        self._replay = replay

    def title(self) -> str:
        return _("Share")

    def words(self) -> str:
        return _("A friend can watch or race this run: they open the file or paste the code, in Extras.")

    def entries(self) -> list[Widget]:
        ui, replay = self.ui, self._replay
        name = f"{replay.level}.{replay.setup.character}.json"
        return [
            Item(_("Show a code"), lambda: show_code(ui, replay.to_code())),
            Item(_("Save a file"), lambda: save_file(ui, name, replay.to_json())),
        ]
