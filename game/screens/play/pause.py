"""The pause menu."""

from typing import Protocol

from game.input.controls import Press
from game.language import _
from game.modes.heroes import hero_name
from game.modes.mode import Go, Mode
from game.screens.menus.heroes import Heroes
from game.screens.menus.options import Assists, Options
from game.ui.dialog import Dialog, Question
from game.ui.notices import WARNING
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget


class Paused(Protocol):
    """What the menu needs of the play screen."""

    mode: Mode

    @property
    def at_stake(self) -> str: ...

    @property
    def is_stuck(self) -> bool: ...

    def restart(self) -> None: ...

    def show_me(self) -> None: ...

    def take_up_settings(self) -> None: ...


class Pause(Dialog):
    NAME = "pause"

    def __init__(self, ui: Ui, play: Paused, go: Go) -> None:
        super().__init__(ui)
        self._play, self._mode, self._go = play, play.mode, go

    def title(self) -> str:
        return self._mode.title

    def entries(self) -> list[Widget]:
        ui, mode = self.ui, self._mode
        heroes = Item(_("Heroes"), lambda: ui.push(Heroes(ui, mode.setup().character, self._ask_about_hero)))
        return [
            Item(_("Resume"), self.back),
            *([Item(_("Show me"), self._play.show_me)] if self._play.is_stuck else []),
            Item(_("Back to the checkpoint"), self._give_up),
            Item(_("Restart"), self._play.restart),
            *([heroes] if len(mode.course.level.heroes) > 1 else []),
            Item(_("Assists"), self._open_assists),
            Item(_("Options"), lambda: ui.push(Options(ui, mode.profile, self._go, self._open_assists))),
        ]

    def footer(self) -> list[Widget]:
        return [Item(_("Leave"), lambda: self._go(self._mode.leave()))]

    def press(self, press: Press) -> None:
        if press.action == "pause" and not press.move:
            self.back()
        elif press.action == "restart" and not press.move:
            self._play.restart()
        else:
            super().press(press)

    def resume(self) -> None:
        self._play.take_up_settings()

    @property
    def _cost(self) -> str:
        """Of another hero or other assists, in words."""
        return " ".join(filter(None, (self._play.at_stake, self._mode.cost_of_change)))

    def _give_up(self) -> None:
        self.ui.pop()
        self.ui.controls.latch.give_up()

    def _open_assists(self) -> None:
        mode = self._mode
        skip = (lambda: self._go(mode.skip())) if mode.CAN_SKIP else None
        self.ui.push(Assists(self.ui, mode.profile, self._cost, skip))

    def _ask_about_hero(self, character: str) -> None:
        def change() -> None:
            self._mode.guest = ""
            self._mode.profile.choose(character=character)
            self._play.take_up_settings()

        if character not in self._mode.course.level.heroes:
            self.ui.notices.post(
                _("This level is not made for {hero}.").format(hero=hero_name(character)), WARNING
            )
        elif character != self._mode.setup().character and self._cost:
            self.ui.push(Question(self.ui, _("Change hero"), self._cost, change))
        else:
            change()
