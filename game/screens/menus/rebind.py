"""Changes the buttons of the keyboard or of a pad."""

from collections.abc import Sequence
from functools import partial

from game.input.bindings import DEVICE_LABELS, Device, default_layout, label_of
from game.input.controls import STICK, Controls, Press
from game.input.rebinding import Rebinding, SettingUp
from game.language import _
from game.ui.dialog import Dialog, Question
from game.ui.notices import WARNING
from game.ui.ui import Ui
from game.ui.widgets import Figure, Item, Widget, draw_button
from game.view.canvas import Canvas
from game.view.prompts import Glyph, draw_glyph, glyph_width
from game.view.text import draw_text, text_width
from game.view.viewport import Box

GAP = 3
SOUNDS = {
    "changed": "menu_choose",
    "wants_another": "menu_choose",
    "cancelled": "menu_back",
    "refused": "menu_refuse",
}


class Rebind(Dialog):
    NAME = "rebind"
    WIDTH = 320

    def __init__(self, ui: Ui, device: Device) -> None:
        super().__init__(ui)
        self._device: Device = device

    def title(self) -> str:
        return _(DEVICE_LABELS[self._device])

    def entries(self) -> list[Widget]:
        actions = [
            Item(label_of(action), partial(self._change, action), draw=partial(self._draw_action, action))
            for action in default_layout(self._device)
        ]
        set_up = [Item(_("Set every button in turn"), self._set_up)] if self._device == "joystick" else []
        return [*set_up, *actions, Item(_("Reset"), self._ask_to_reset)]

    def _change(self, action: str) -> None:
        self.ui.push(AskForButton(self.ui, Rebinding(self.ui.controls, self._device, action)))

    def _set_up(self) -> None:
        self.ui.push(AskForButton(self.ui, SettingUp(self.ui.controls, self._device)))

    def _ask_to_reset(self) -> None:
        reset = partial(self.ui.controls.bind, self._device, default_layout(self._device))
        self.ui.push(
            Question(self.ui, _("Reset"), _("The controls go back to how they were at first."), reset)
        )

    def _draw_action(self, action: str, canvas: Canvas, box: Box, focused: bool) -> None:
        controls, label, baseline = self.ui.controls, label_of(action), box.centre[1] + 4
        draw_button(canvas, box, focused)
        draw_text(canvas, label, box.left + 10, baseline, "gold" if focused else "white")
        room = box.width - text_width(canvas.art, label) - 24
        glyphs = _fitting(canvas, controls, controls.layouts[self._device][action], room)
        _draw_glyphs(canvas, glyphs, box.right - 4 - _width(canvas, glyphs), baseline)


class AskForButton(Dialog):
    NAME = "ask for a button"
    WIDTH = 300

    def __init__(self, ui: Ui, rebinding: Rebinding) -> None:
        super().__init__(ui)
        self._rebinding = rebinding

    @property
    def takes_any_button(self) -> bool:
        return True

    def title(self) -> str:
        return label_of(self._rebinding.action)

    def words(self) -> str:
        return self._rebinding.instruction

    def entries(self) -> list[Widget]:
        return [Figure(22, self._draw_buttons)] if self._rebinding.buttons else []

    def footer(self) -> list[Widget]:
        return [Item(_("Cancel"), self.back)]

    @property
    def hint_height(self) -> int:
        """On a joystick no button cancels, since any of them may be the answer."""
        return 0 if self.ui.controls.device in ("touch", "joystick") else super().hint_height

    def hint(self) -> str:
        return _("{pause} Cancel")

    def press(self, press: Press) -> None:
        if press.repeated or press.button == STICK:
            return
        self.ui.controls.stop_repeating()
        outcome, news = self._rebinding.offer(press.button)
        self.ui.play(SOUNDS[outcome])
        if outcome in ("changed", "cancelled"):
            self.ui.pop()
        if news:
            self.ui.notices.post(news, WARNING)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        glyphs = _fitting(canvas, self.ui.controls, self._rebinding.buttons, box.width)
        _draw_glyphs(canvas, glyphs, box.centre[0] - _width(canvas, glyphs) // 2, box.top + 12)


def _fitting(canvas: Canvas, controls: Controls, buttons: Sequence[str], room: int) -> list[Glyph]:
    """The buttons' pictures, with a mark in place of those that do not fit."""
    glyphs = [controls.glyph(button) for button in buttons]
    while len(glyphs) > 2 and _width(canvas, glyphs) > room:
        glyphs[-2:] = [Glyph("…")]
    return glyphs


def _width(canvas: Canvas, glyphs: Sequence[Glyph]) -> int:
    return sum(glyph_width(canvas.art, glyph) + GAP for glyph in glyphs)


def _draw_glyphs(canvas: Canvas, glyphs: Sequence[Glyph], left: int, baseline: int) -> None:
    for glyph in glyphs:
        draw_glyph(canvas, glyph, left, baseline)
        left += glyph_width(canvas.art, glyph) + GAP
