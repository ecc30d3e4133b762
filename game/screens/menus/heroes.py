"""The choice of hero, and a look at each one's own move."""

from collections.abc import Callable
from functools import partial

from game.language import _, later, localised
from game.levels.packs import current_pack
from game.modes.heroes import hero_name
from game.sim.characters import CHARACTERS, HEROES, Character
from game.ui.dialog import HEADING, PADDING, Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Row, Widget
from game.view.canvas import Canvas
from game.view.nine_slice import draw_bubble_panel
from game.view.text import LINE_HEIGHT, draw_text, wrap
from game.view.viewport import Box

BLURBS = {
    "balanced": later("Steady and stubborn. Jumps twice."),
    "light": later("Fast and floaty. Finds the shortcuts."),
    "heavy": later("Jumps once, but has springs of his own."),
}
TRY_LABELS = {
    "balanced": later("Try the tongue"),
    "light": later("Try the dash"),
    "heavy": later("Try the slam"),
}
# The clips that show off a hero's move, with the seconds of each.
SHOWS = {
    "balanced": (("run", 0.6), ("tongue", 0.4), ("pull", 0.35), ("sling", 0.3)),
    "light": (("run", 0.6), ("coil", 0.15), ("dash", 0.45), ("long_jump", 0.3)),
    "heavy": (("run", 0.6), ("hang", 0.25), ("slam", 0.2), ("crouch", 0.25), ("rebound", 0.3)),
}
# Heights: side by side, the same with no room for a blurb, and one under another.
TALL_CARD, SHORT_CARD, WIDE_CARD = 178, 136, 108
LEAST_CARD_WIDTH = 130
PORTRAIT_WIDTH = 70  # on a wide card
BAR = 52
TONGUE = 20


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

    def __init__(
        self,
        ui: Ui,
        current: str,
        chosen: Callable[[str], object],
        try_move: Callable[[str], object] | None = None,
        tried: str = "",
    ) -> None:
        """Moves are shown only with `try_move`. `tried` is the hero whose room the player has just left."""
        super().__init__(ui)
        self._current, self._chosen = current, chosen
        # A maker's own game has no second journey.
        self._try_move = None if current_pack().title else try_move
        self._age = 0.0
        self._heroes = current_pack().heroes
        label = _(TRY_LABELS[tried]) if tried else hero_name(current)
        self.focus = next((n for n, item in enumerate(self.items()) if item.label == label), 0)
        self.reveal_focus()

    def title(self) -> str:
        return _("Heroes")

    def entries(self) -> list[Widget]:
        if self.ui.viewport.safe.width - 2 * PADDING > len(self._heroes) * LEAST_CARD_WIDTH + 4:
            buttons = [button for name in self._heroes for button in self._try_button(name)]
            room = (
                self.ui.viewport.safe.height - self.hint_height - HEADING - PADDING - 2 * self.ui.target_size
            )
            height = SHORT_CARD if buttons and room < TALL_CARD else TALL_CARD
            cards = Row([self._card(name, height) for name in self._heroes], LEAST_CARD_WIDTH)
            return [cards, Row(buttons, LEAST_CARD_WIDTH)] if buttons else [cards]
        widgets: list[Widget] = []
        for name in self._heroes:
            widgets += [self._card(name, WIDE_CARD), *self._try_button(name)]
        return widgets

    def _card(self, name: str, height: int) -> Item:
        return Item(
            hero_name(name), partial(self._choose, name), draw=partial(self._draw_card, name), height=height
        )

    def _try_button(self, name: str) -> list[Item]:
        return [Item(_(TRY_LABELS[name]), partial(self._try_move, name))] if self._try_move else []

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return True

    def _choose(self, name: str) -> None:
        self.ui.pop()
        self._chosen(name)

    def _draw_card(self, name: str, canvas: Canvas, box: Box, focused: bool) -> None:
        card = Box(box.left + 1, box.top + 1, box.width - 2, box.height - 3)
        draw_bubble_panel(canvas, *card)
        if focused:
            canvas.outline("gold", card.left + 1, card.top + 1, card.width - 2, card.height - 2)
        if name == self._current:
            canvas.sprite("ui/tick", card.right - 13, card.top + 12)
        hero = f"heroes/{HEROES[name]}"
        pose, age = _shown(name, self._age) if self._try_move else ("run" if focused else "idle", self._age)
        if box.height != WIDE_CARD:
            canvas.sprite(f"{hero}.portrait", card.centre[0] - 26, card.top + 54)
            _draw_pose(canvas, f"{hero}.{pose}", card.centre[0] + 34, card.top + 52, age)
            canvas.fill("ochre", card.left + 12, card.top + 54, card.width - 24, 2)
            words = card._replace(top=card.top + 55, height=card.height - 55)
        else:
            canvas.sprite(f"{hero}.portrait", card.left + 38, card.top + 56)
            _draw_pose(canvas, f"{hero}.{pose}", card.left + 40, card.bottom - 6, age)
            words = card._replace(left=card.left + PORTRAIT_WIDTH, width=card.width - PORTRAIT_WIDTH)
        _draw_words(canvas, name, words, focused, "" if box.height == SHORT_CARD else _blurb(name))


def _blurb(name: str) -> str:
    """Ours may not be true of a hero whom a maker has changed."""
    blurbs = current_pack().maker.hero_blurbs
    return localised(blurbs[name]) if name in blurbs else _(BLURBS[name])


def _shown(name: str, seconds: float) -> tuple[str, float]:
    """The clip, and how far into it."""
    seconds %= sum(length for _pose, length in SHOWS[name])
    for pose, length in SHOWS[name]:
        if seconds < length:
            return pose, seconds
        seconds -= length
    return "run", 0.0


def _draw_pose(canvas: Canvas, clip: str, x: int, y: int, seconds: float) -> None:
    canvas.sprite(clip, x, y, seconds)
    if clip.endswith(".tongue"):  # it is not part of his picture
        length = min(round(4 + seconds * 200), TONGUE)
        canvas.fill("rose", x + 7, y - 18, length, 2)
        canvas.fill("blush", x + 5 + length, y - 19, 4, 4)


def _draw_words(canvas: Canvas, name: str, box: Box, focused: bool, blurb: str) -> None:
    draw_text(canvas, hero_name(name), box.centre[0], box.top + 15, "gold" if focused else "white", "centre")
    for number, line in enumerate(wrap(canvas.art, blurb, box.width - 8)):
        draw_text(canvas, line, box.centre[0], box.top + 30 + LINE_HEIGHT * number, "dim", "centre")
    own = {hero: Character._make(figures) for hero, figures in current_pack().maker.figures.items()}
    characters = CHARACTERS | own
    everyone = [_strengths(character) for character in characters.values()]
    for number, (label, amount) in enumerate(_strengths(characters[name]).items()):
        left, y = box.right - BAR - 8, box.bottom - 46 + 13 * number
        share = amount / max(strengths[label] for strengths in everyone)
        draw_text(canvas, label, box.left + 8, y)
        canvas.fill("plum", left, y - 7, BAR, 6)
        canvas.fill("gold" if focused else "rain", left, y - 7, round(BAR * share), 6)
