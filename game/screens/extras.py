"""What lies beside the campaign: the full run, other people's levels and runs, and the credits."""

from game.language import _
from game.levels.campaign import campaign, pack
from game.saves.save import FIRST_JOURNEY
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
        best = game.profile.full_run(FIRST_JOURNEY, game.profile.settings.character, False, len(campaign()))
        full_run = f"{_('Full run')} · {clock_text(best[-1])}" if best else _("Full run")
        return [
            Item(full_run, lambda: routes.to_full_run(game)),
            Item(_("Custom levels"), lambda: routes.open_custom_levels(game)),
            Item(_("Paste a code"), lambda: routes.ask_for_code(game)),
            Item(_("Open a file"), game.host.dialogs.open_file),
            Item(_("Credits"), lambda: game.push(Credits(game))),
            self.back_item(),
        ]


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
        if chosen := pack():
            ours = _("Rainhop's code, pictures and music are by its developers, who are AI models.")
            theirs = _("{title} is a pack of levels for Rainhop, and belongs to its maker.")
            return "\n".join((theirs.format(title=chosen.title), "", ours, *lines[-2:]))
        return "\n".join(lines)

    def entries(self) -> list[Item]:
        return [self.back_item()]
