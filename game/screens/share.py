"""Hands a run to someone else, as a file or as a code."""

from game.language import _
from game.replays.replay import Replay
from game.screens.dialog import Dialog, Message
from game.screens.game import Game
from game.screens.menu import Item


def save_file(game: Game, name: str, text: str) -> None:
    try:
        game.notices.post(_("Saved as {file}").format(file=game.host.dialogs.save_file(name, text)))
    except OSError as error:
        game.push(Message(game, _("The file could not be saved"), str(error)))


def show_code(game: Game, code: str) -> None:
    game.host.dialogs.text_field(_("Copy this code, and send it to a friend."), code, _("Copy"), _("Close"))


class Share(Dialog):
    NAME = "share"
    WIDTH = 280

    def __init__(self, game: Game, replay: Replay) -> None:
        super().__init__(game)
        self._replay = replay

    def title(self) -> str:
        return _("Share")

    def words(self) -> str:
        return _("A friend can watch or race this run: they open the file or paste the code, in Extras.")

    def entries(self) -> list[Item]:
        game, replay = self.game, self._replay
        name = f"{replay.level}.{replay.setup.character}.json"
        return [
            Item(_("Show a code"), lambda: show_code(game, replay.to_code())),
            Item(_("Save a file"), lambda: save_file(game, name, replay.to_json())),
            self.back_item(),
        ]
