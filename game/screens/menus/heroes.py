"""The choice of hero."""

from collections.abc import Callable
from functools import partial

from game.language import _, later
from game.levels.vocabulary import HEROES
from game.modes.heroes import hero_name
from game.sim.characters import CHARACTERS, Character
from game.ui.dialog import PADDING, Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Row, Widget
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.text import LINE_HEIGHT, draw_text, wrap
from game.view.viewport import Box

BLURBS = {
    "balanced": later("Steady and stubborn. Jumps twice."),
    "light": later("Fast and floaty. Finds the shortcuts."),
    "heavy": later("Jumps once, but has springs of his own."),
}
TALL_CARD, WIDE_CARD = 178, 108  # heights: side by side, and one under another
LEAST_CARD_WIDTH = 130
PORTRAIT_WIDTH = 70  # on a wide card
BAR = 52


def _strengths(character: Character) -> dict[str, float]:
    return {
        _("Speed"): character.run_speed,
        _("Jump"): character.jump_height * (1 + character.air_jumps * character.air_jump_scale),
        _("Steering"): character.air_control,
        _("Grip"): 1 / character.wall_slide_speed,
    }


class Heroes(Dialog):
    NAME = "heroes"
    WIDTH = 472

    def __init__(self, ui: Ui, current: str, chosen: Callable[[str], object]) -> None:
        super().__init__(ui)
        self._current, self._chosen = current, chosen
        self._age = 0.0
        self.focus = list(CHARACTERS).index(current)
        self.reveal_focus()

    def title(self) -> str:
        return _("Heroes")

    def entries(self) -> list[Widget]:
        side_by_side = self.ui.viewport.safe.width - 2 * PADDING > len(CHARACTERS) * LEAST_CARD_WIDTH + 4
        cards = [
            Item(
                hero_name(name),
                partial(self._choose, name),
                draw=partial(self._draw_card, name),
                height=TALL_CARD if side_by_side else WIDE_CARD,
            )
            for name in CHARACTERS
        ]
        return [Row(cards, LEAST_CARD_WIDTH)] if side_by_side else [*cards]

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return True

    def _choose(self, name: str) -> None:
        self.ui.pop()
        self._chosen(name)

    def _draw_card(self, name: str, canvas: Canvas, box: Box, focused: bool) -> None:
        card = Box(box.left + 1, box.top + 1, box.width - 2, box.height - 3)
        draw_panel(canvas, "ui/bubble", *card, 4)
        if focused:
            canvas.outline("gold", card.left + 1, card.top + 1, card.width - 2, card.height - 2)
        if name == self._current:
            canvas.sprite("ui/tick", card.right - 13, card.top + 12)
        hero, pose = f"heroes/{HEROES[name]}", "run" if focused else "idle"
        if box.height == TALL_CARD:
            canvas.sprite(f"{hero}.portrait", card.centre[0] - 26, card.top + 54)
            canvas.sprite(f"{hero}.{pose}", card.centre[0] + 34, card.top + 54, self._age)
            canvas.fill("ochre", card.left + 12, card.top + 54, card.width - 24, 2)
            words = card._replace(top=card.top + 55, height=card.height - 55)
        else:
            canvas.sprite(f"{hero}.portrait", card.left + 38, card.top + 56)
            canvas.sprite(f"{hero}.{pose}", card.left + 38, card.bottom - 8, self._age)
            words = card._replace(left=card.left + PORTRAIT_WIDTH, width=card.width - PORTRAIT_WIDTH)
        _draw_words(canvas, name, words, focused)


def _draw_words(canvas: Canvas, name: str, box: Box, focused: bool) -> None:
    draw_text(canvas, hero_name(name), box.centre[0], box.top + 15, "gold" if focused else "white", "centre")
    for number, line in enumerate(wrap(canvas.art, _(BLURBS[name]), box.width - 8)):
        draw_text(canvas, line, box.centre[0], box.top + 30 + LINE_HEIGHT * number, "dim", "centre")
    everyone = [_strengths(character) for character in CHARACTERS.values()]
    for number, (label, amount) in enumerate(_strengths(CHARACTERS[name]).items()):
        left, y = box.right - BAR - 8, box.bottom - 46 + 13 * number
        share = amount / max(strengths[label] for strengths in everyone)
        draw_text(canvas, label, box.left + 8, y)
        canvas.fill("plum", left, y - 7, BAR, 6)
        canvas.fill("gold" if focused else "rain", left, y - 7, round(BAR * share), 6)
