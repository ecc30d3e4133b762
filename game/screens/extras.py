"""What lies beside the campaign: the full run, other people's runs, and the credits."""

from game.language import _
from game.screens import routes
from game.screens.dialog import Dialog
from game.screens.menu import Item
from game.view.hud import clock_text


class Extras(Dialog):
    NAME = "extras"
    WIDTH = 240

    def title(self) -> str:
        return _("Extras")

    def entries(self) -> list[Item]:
        game = self.game
        best = game.profile.full_run(game.profile.settings.character, assisted=False)
        full_run = f"{_('Full run')} · {clock_text(best[-1])}" if best else _("Full run")
        return [
            Item(full_run, lambda: routes.to_full_run(game)),
            Item(_("Paste a code"), self._ask_for_code),
            Item(_("Open a file"), game.host.dialogs.open_file),
            Item(_("Credits"), lambda: game.push(Credits(game))),
            self.back_item(),
        ]

    def _ask_for_code(self) -> None:
        self.game.host.dialogs.text_field(_("Paste a code here."), "", _("Open"), _("Cancel"))


class Credits(Dialog):
    NAME = "credits"
    WIDTH = 400

    def title(self) -> str:
        return _("Credits")

    def words(self) -> str:
        lines = (
            _("After the Vietnamese folk tale “Cóc kiện trời”."),
            _("Code, pictures, music and levels by the Rainhop developers, who are AI models."),
            "",
            _("Made with Python, pygame-ce, pygbag, pytmx, Pyodide and Tiled."),
            _("The code is under the MIT licence, and the rest under CC BY 4.0."),
        )
        return "\n".join(lines)

    def entries(self) -> list[Item]:
        return [self.back_item()]
