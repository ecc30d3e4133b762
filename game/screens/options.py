"""The options, a page to a subject."""

from collections.abc import Callable, Sequence
from typing import Any

from game.language import _, current_language, language_name, languages, later
from game.saves.settings import CHOICES, SWITCH
from game.saves.transfer import erase_progress, export_save
from game.screens import routes
from game.screens.dialog import Dialog, Question
from game.screens.game import Game
from game.screens.menu import Item
from game.screens.rebind import Rebind
from game.screens.share import save_file

GHOSTS = {"best": later("My best"), "par": later("Par"), "off": later("Off")}


def setting(
    game: Game, label: str, name: str, show: Callable[[Any], str] | None = None, current: object = None
) -> Item:
    """An item that steps through a setting's values. `current` is for one that follows the system."""
    choices: Sequence[Any] = languages() if name == "language" else CHOICES.get(name, SWITCH)
    value = getattr(game.profile.settings, name) if current is None else current

    def adjust(change: int) -> None:
        index = choices.index(value) + change
        # A volume stops at its ends, and never leaps from silent to full.
        index = max(0, min(index, len(choices) - 1)) if isinstance(choices, range) else index % len(choices)
        game.profile.choose(**{name: choices[index]})

    return Item(label, adjust=adjust, value=(show or _plain)(value))


def ghost_setting(game: Game) -> Item:
    return setting(game, _("Ghost"), "ghost", lambda ghost: _(GHOSTS[ghost]))


def _plain(value: object) -> str:
    return (_("On") if value else _("Off")) if isinstance(value, bool) else f"{value}%"


class Options(Dialog):
    NAME = "options"
    WIDTH = 300

    def title(self) -> str:
        return _("Options")

    def entries(self) -> list[Item]:
        game = self.game
        return [
            setting(game, _("Language"), "language", language_name, current_language()),
            setting(game, _("Timer"), "timer"),
            ghost_setting(game),
            Item(_("Sound and picture"), lambda: game.push(SoundAndPicture(game))),
            Item(_("Keyboard"), lambda: game.push(Rebind(game, "keys"))),
            Item(_("Gamepad"), lambda: game.push(Rebind(game, "pad"))),
            Item(_("Assists"), lambda: game.push(Assists(game))),
            Item(_("Saved progress"), lambda: game.push(SavedProgress(game))),
            self.back_item(),
        ]


class SoundAndPicture(Dialog):
    NAME = "sound and picture"
    WIDTH = 300

    def title(self) -> str:
        return _("Sound and picture")

    def entries(self) -> list[Item]:
        game = self.game
        return [
            setting(game, _("Music"), "music"),
            setting(game, _("Effects"), "effects"),
            setting(game, _("Mute"), "muted"),
            setting(game, _("Screen shake"), "shake"),
            setting(game, _("Reduce flashing"), "reduced_flashing", current=game.comfort.reduced_flashing),
            setting(game, _("Reduce motion"), "reduced_motion", current=game.comfort.reduced_motion),
            setting(game, _("Whole-number zoom"), "whole_zoom"),
            Item(_("Fullscreen"), game.host.toggle_fullscreen),
            self.back_item(),
        ]


class Assists(Dialog):
    NAME = "assists"
    WIDTH = 300

    def __init__(self, game: Game, skip: Callable[[], None] | None = None) -> None:
        super().__init__(game)
        self._skip = skip

    def title(self) -> str:
        return _("Assists")

    def words(self) -> str:
        return _("Play your way. Assisted runs keep best times of their own. A change restarts the level.")

    def entries(self) -> list[Item]:
        game = self.game
        return [
            setting(game, _("Game speed"), "speed"),
            setting(game, _("Invincible"), "invincible"),
            setting(game, _("Extra air jump"), "extra_jump"),
            *([Item(_("Skip this level"), self._skip)] if self._skip else []),
            self.back_item(),
        ]


class SavedProgress(Dialog):
    NAME = "saved progress"
    WIDTH = 300

    def title(self) -> str:
        return _("Saved progress")

    def words(self) -> str:
        return (
            _("Progress is saved as you play. Export it to keep a copy, or to move it to another device.")
            if self.game.profile.keeping
            else _("Progress is not being kept. Export it before you leave, and import it next time.")
        )

    def entries(self) -> list[Item]:
        game = self.game
        return [
            Item(_("Export"), self._export),
            Item(_("Import"), game.host.dialogs.open_file),
            Item(_("Erase progress"), self._ask_to_erase),
            self.back_item(),
        ]

    def _export(self) -> None:
        save_file(self.game, "rainhop-save.json", export_save(self.game.profile))

    def _ask_to_erase(self) -> None:
        words = _("Cleared levels, best times, ghosts and lotuses will be gone for good. Your settings stay.")
        self.game.push(Question(self.game, _("Erase progress"), words, self._erase))

    def _erase(self) -> None:
        self.game.start_wipe()
        self.game.close()  # first, since a level adds to the totals as it closes
        erase_progress(self.game.profile)
        routes.to_title(self.game)
        self.game.notices.post(_("Progress erased"))
