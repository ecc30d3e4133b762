"""Changes the keys or the pad's buttons."""

from functools import partial

from game.input.bindings import Device, default_layout, label_of
from game.input.controls import STICK, Press
from game.input.rebinding import Rebinding
from game.language import _
from game.ui.dialog import Dialog
from game.ui.notices import WARNING
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget, draw_button
from game.view.canvas import Canvas
from game.view.prompts import draw_glyph, glyph_width
from game.view.text import draw_text
from game.view.viewport import Box

SOUNDS = {
    "changed": "menu_choose",
    "wants_another": "menu_choose",
    "cancelled": "menu_back",
    "refused": "menu_refuse",
}


class Rebind(Dialog):
    NAME = "rebind"
    WIDTH = 400

    def __init__(self, ui: Ui, device: Device) -> None:
        super().__init__(ui)
        self._device: Device = device
        self._waiting: Rebinding | None = None

    def title(self) -> str:
        return _("Keyboard") if self._device == "keys" else _("Gamepad")

    def words(self) -> str:
        if self._waiting:
            return self._waiting.instruction
        return _("Choose an action to change its buttons.")

    def entries(self) -> list[Widget]:
        actions = [
            Item(label_of(action), partial(self._wait_for, action), draw=partial(self._draw_action, action))
            for action in default_layout(self._device)
        ]
        reset = Item(_("Reset"), lambda: self.ui.controls.bind(self._device, default_layout(self._device)))
        return [*actions, reset]

    def press(self, press: Press) -> None:
        if not self._waiting:
            super().press(press)
        elif not press.repeated and press.button != STICK:
            self._offer(self._waiting, press.button)

    def hover(self, x: float, y: float) -> None:
        if not self._waiting:
            super().hover(x, y)

    def tap(self, x: float, y: float) -> None:
        self._waiting = None
        super().tap(x, y)

    @property
    def takes_any_button(self) -> bool:
        return bool(self._waiting)

    def hint(self) -> str:
        return _("{pause} Cancel") if self._waiting and self.ui.controls.device != "touch" else super().hint()

    def _draw_action(self, action: str, canvas: Canvas, box: Box, focused: bool) -> None:
        waiting = self._waiting is not None and action == self._waiting.action
        layout = self._waiting.layout if self._waiting else self.ui.controls.layouts[self._device]
        baseline, x = box.centre[1] + 4, box.right - 4
        colour = "mint" if waiting else "gold" if focused else "white"
        draw_button(canvas, box, focused)
        draw_text(canvas, label_of(action) + "…" * waiting, box.left + 10, baseline, colour)
        for button in reversed(layout[action]):
            glyph = self.ui.controls.glyph(button)
            x -= glyph_width(canvas.art, glyph) + 3
            draw_glyph(canvas, glyph, x, baseline)

    def _wait_for(self, action: str) -> None:
        self._waiting = Rebinding(self.ui.controls, self._device, action)

    def _offer(self, rebinding: Rebinding, button: str) -> None:
        self.ui.controls.stop_repeating()
        outcome, news = rebinding.offer(button)
        self.ui.play(SOUNDS[outcome])
        if outcome in ("changed", "cancelled"):
            self._waiting = None
        if news:
            self.ui.notices.post(news, WARNING)
