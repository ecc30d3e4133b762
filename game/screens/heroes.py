"""The character select."""

from collections.abc import Callable
from functools import partial

from game.language import _, later
from game.levels.vocabulary import HEROES
from game.screens.dialog import draw_frame
from game.screens.game import Game
from game.screens.menu import Box, Item, Menu, row
from game.sim.characters import CHARACTERS, Character
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.text import draw_text, wrap

HERO_NAMES = {"balanced": later("Toad"), "light": later("Fox"), "heavy": later("Bear")}
BLURBS = {
    "balanced": later("Steady and stubborn. Jumps twice."),
    "light": later("Fast and floaty. Finds the shortcuts."),
    "heavy": later("Jumps once, but has springs of his own."),
}
PANEL = Box(20, 8, 472, 260)
CARD_WIDTH, CARD_HEIGHT = 146, 194
BAR = 64


def _strengths(character: Character) -> dict[str, float]:
    reach = character.jump_height * (1 + character.air_jumps * character.air_jump_scale)
    grip = 1 / character.wall_slide_speed
    return {
        _("Speed"): character.run_speed,
        _("Jump"): reach,
        _("Steering"): character.air_control,
        _("Grip"): grip,
    }


class Heroes(Menu):
    NAME = "heroes"
    OVERLAY = True

    def __init__(self, game: Game, current: str = "", chosen: Callable[[], None] | None = None) -> None:
        """`current` is for a level that is being played with another hero than the usual one."""
        super().__init__(game)
        self._current = current or game.profile.settings.character
        self._chosen = chosen
        self.focus = list(CHARACTERS).index(self._current)
        self._age = 0.0

    def items(self) -> list[Item]:
        cards = [Item("", partial(self._choose, name), value=name) for name in CHARACTERS]
        back = row([self.back_item()], PANEL.top + 229, CARD_WIDTH)
        return row(cards, PANEL.top + 30, PANEL.width - 26, CARD_HEIGHT) + back

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, PANEL, _("Heroes"))
        super().draw(canvas)
        self.draw_hint(canvas)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if not (name := item.value):
            super().draw_item(canvas, item, focused)
            return
        left, top, width, _height = item.box
        centre, hero = item.box.centre[0], HEROES[name]
        draw_panel(canvas, "ui/bubble", *item.box, 4)
        if focused:
            canvas.outline("gold", left + 1, top + 1, width - 2, CARD_HEIGHT - 2)
        canvas.sprite(f"heroes/{hero}.portrait", centre - 26, top + 58)
        canvas.sprite(f"heroes/{hero}.{'run' if focused else 'idle'}", centre + 34, top + 58, self._age)
        canvas.fill("ochre", left + 12, top + 58, width - 24, 2)
        if name == self._current:
            canvas.sprite("ui/tick", left + width - 14, top + 14)
        draw_text(canvas, _(HERO_NAMES[name]), centre, top + 77, "gold" if focused else "white", "centre")
        for number, line in enumerate(wrap(canvas.art, _(BLURBS[name]), width - 14)):
            draw_text(canvas, line, centre, top + 95 + 15 * number, "dim", "centre")
        everyone = [_strengths(character) for character in CHARACTERS.values()]
        for number, (label, amount) in enumerate(_strengths(CHARACTERS[name]).items()):
            y = top + 138 + 15 * number
            draw_text(canvas, label, left + 9, y)
            canvas.fill("plum", left + width - BAR - 9, y - 7, BAR, 6)
            share = amount / max(strengths[label] for strengths in everyone)
            canvas.fill("gold" if focused else "rain", left + width - BAR - 9, y - 7, round(BAR * share), 6)

    def _choose(self, name: str) -> None:
        self.game.profile.choose(character=name)
        if self._chosen:
            self._chosen()
        self.game.pop()
