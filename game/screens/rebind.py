"""Changes the keys or the pad's buttons."""

from functools import partial

from game.hosts.protocol import VIEW_HEIGHT
from game.input.controls import STICK, Press
from game.language import _
from game.input.actions import ACTIONS
from game.input.bindings import Device, can_bind, default_layout, device_of, owner_of, toggled
from game.screens.dialog import Dialog
from game.screens.game import Game
from game.screens.menu import Item
from game.view.canvas import Canvas
from game.view.prompts import draw_glyph, glyph_width
from game.view.text import draw_text


def _label(name: str) -> str:
    return next(_(action.label) for action in ACTIONS if action.name == name)


class Rebind(Dialog):
    NAME = "rebind"
    WIDTH = 400

    def __init__(self, game: Game, device: Device) -> None:
        super().__init__(game)
        self._device: Device = device
        self._waiting = ""  # the action that the next button is for

    def title(self) -> str:
        return _("Keyboard") if self._device == "keys" else _("Gamepad")

    def words(self) -> str:
        if self._waiting:
            return _("Press a new button to add it, or an old one to remove it.")
        return _("Choose an action to change its buttons.")

    def entries(self) -> list[Item]:
        actions = [
            Item("", partial(self._wait_for, action), value=action) for action in default_layout(self._device)
        ]
        reset = Item(_("Reset"), lambda: self.game.controls.bind(self._device, default_layout(self._device)))
        return [*actions, reset, self.back_item()]

    def press(self, press: Press) -> None:
        if not self._waiting:
            super().press(press)
        elif not press.repeated and press.button != STICK:
            action, self._waiting = self._waiting, ""
            self.game.controls.stop_repeating()
            self._bind(action, press.button)

    def point(self, x: float, y: float) -> None:
        if not self._waiting:
            super().point(x, y)

    def click(self, x: float, y: float) -> None:
        self._waiting = ""
        super().click(x, y)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        super().draw_item(canvas, item, focused)
        if action := item.value:
            left, top, width, _height = item.box
            colour = "mint" if action == self._waiting else "gold" if focused else "white"
            name = _label(action)
            draw_text(canvas, f"{name}…" if action == self._waiting else name, left + 20, top + 14, colour)
            x = left + width - 6
            for button in reversed(self.game.controls.layouts[self._device][action]):
                glyph = self.game.controls.glyph(button)
                x -= glyph_width(canvas.art, glyph) + 3
                draw_glyph(canvas, glyph, x, top + 14)

    def draw_hint(self, canvas: Canvas, text: str = "", bottom: int = VIEW_HEIGHT) -> None:
        can_cancel = self._waiting and self.game.controls.device != "touch"
        super().draw_hint(canvas, _("{pause} Cancel") if can_cancel else text, bottom)

    def _wait_for(self, action: str) -> None:
        self._waiting = action

    def _bind(self, action: str, button: str) -> None:
        game = self.game
        if button in ("Escape", "PadStart") or device_of(button) != self._device:
            game.play("menu_back")
            return
        layout = game.controls.layouts[self._device]
        if not can_bind(button) or layout[action] == [button]:
            game.play("menu_refuse")
            why = _("Every action keeps one button.") if can_bind(button) else _("That button is reserved.")
            game.notices.post(why, "ui/warning")
            return
        game.play("menu_choose")
        changed = toggled(layout, action, button)
        game.controls.bind(self._device, changed)
        news = []
        if (owner := owner_of(layout, button)) and owner != action:
            news.append(_("Taken from: {action}").format(action=_label(owner)))
        if (oldest := layout[action][-1]) != button and not owner_of(changed, oldest):
            name = game.controls.glyph(oldest).label or oldest.removeprefix("Pad")
            news.append(_("It takes the place of {button}.").format(button=name))
        if news:
            game.notices.post("\n".join(news), "ui/warning")
