"""Screens made of buttons. One set of rules serves the keyboard, the pad, the mouse and touch."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.input.controls import Press
from game.language import _
from game.screens.screen import Screen
from game.view.canvas import Canvas
from game.view.hud import draw_plate
from game.view.nine_slice import draw_panel
from game.view.prompts import draw_row, lay_out, row_width
from game.view.text import draw_text, text_width

if TYPE_CHECKING:
    from game.screens.game import Game

CENTRE = VIEW_WIDTH // 2
BUTTON_HEIGHT = 20
ROW = 22
VALUE_WIDTH = 116
_HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Box(NamedTuple):
    left: int = 0
    top: int = 0
    width: int = 0
    height: int = 0

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def holds(self, x: float, y: float) -> bool:
        """The gaps between buttons count too, for the sake of fingers."""
        return (
            self.left - 1 <= x < self.left + self.width + 1 and self.top - 1 <= y < self.top + self.height + 1
        )


class Item(NamedTuple):
    label: str
    act: Callable[[], object] | None = None  # with neither this nor `adjust`, it refuses
    adjust: Callable[[int], object] | None = None  # by -1 or 1
    value: str = ""
    box: Box = Box()


def column(items: Sequence[Item], top: int, width: int) -> list[Item]:
    left = CENTRE - width // 2
    return [item._replace(box=Box(left, top + n * ROW, width, BUTTON_HEIGHT)) for n, item in enumerate(items)]


def row(items: Sequence[Item], top: int, width: int, height: int = BUTTON_HEIGHT) -> list[Item]:
    """Side by side, sharing `width`."""
    each = (width + 4) // len(items)
    left = CENTRE - (each * len(items) - 4) // 2
    return [item._replace(box=Box(left + n * each, top, each - 4, height)) for n, item in enumerate(items)]


class Menu(Screen):
    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.focus = 0

    def items(self) -> list[Item]:
        """Made afresh each time, so that they always show the present values and language."""
        raise NotImplementedError

    def back(self) -> None:
        self.game.pop()

    def back_item(self) -> Item:
        return Item(_("Back"), self.back)

    def press(self, press: Press) -> None:
        items = self.items()
        item = items[self.focus % len(items)]
        if press.move == "back":
            self.game.play("menu_back")
            self.back()
        elif press.move == "choose":
            self._use(item, 1)
        elif item.adjust and press.move in ("left", "right"):
            self._use(item, _HEADINGS[press.move][0])
        elif press.move:
            self.move(items, press.move)
        else:
            super().press(press)

    def move(self, items: list[Item], direction: str) -> None:
        self.focus_on(_neighbour(items, self.focus % len(items), *_HEADINGS[direction]))

    def focus_on(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.game.play("menu_move")

    def point(self, x: float, y: float) -> None:
        for index, item in enumerate(self.items()):
            if item.box.holds(x, y):
                self.focus_on(index)

    def click(self, x: float, y: float) -> None:
        for index, item in enumerate(self.items()):
            if item.box.holds(x, y):
                self.focus = index
                from_right = item.box.left + item.box.width - x
                self._use(item, -1 if VALUE_WIDTH / 2 < from_right < VALUE_WIDTH + 16 else 1)
                return

    def draw(self, canvas: Canvas) -> None:
        items = self.items()
        for index, item in enumerate(items):
            self.draw_item(canvas, item, index == self.focus % len(items))

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        left, top, width, height = item.box
        draw_panel(canvas, "ui/button.chosen" if focused else "ui/button", left, top, width, height, 6)
        colour = "dim" if not (item.act or item.adjust) else "gold" if focused else "white"
        baseline, middle = top + 14, top + height // 2
        if item.adjust:
            right = left + width - 9
            draw_text(canvas, item.label, left + 9, baseline, colour)
            draw_text(canvas, item.value, right - VALUE_WIDTH // 2 + 7, baseline, colour, "centre")
            canvas.sprite("ui/arrow", right - VALUE_WIDTH + 14, middle, mirrored=True)
            canvas.sprite("ui/arrow", right, middle)
        else:
            draw_text(canvas, item.label, left + width // 2, baseline, colour, "centre")
            # The cursor shows the focus by shape, where colour is not enough.
            if focused and width - text_width(canvas.art, item.label) > 32:
                canvas.sprite("ui/cursor", left + 10, middle)

    def draw_hint(self, canvas: Canvas, text: str = "", bottom: int = VIEW_HEIGHT) -> None:
        """The buttons of the device in use."""
        prompts = self.game.prompts()
        if not text:
            pointing = self.game.controls.device in ("mouse", "touch")
            text = _("{choose} Choose") if pointing else _("{choose} Choose · {back} Back")
        hint = lay_out(canvas.art, text, prompts, VIEW_WIDTH)[0]
        draw_plate(canvas, CENTRE - row_width(hint) // 2 - 6, bottom - 19, row_width(hint) + 12, 18)
        draw_row(canvas, hint, CENTRE, bottom - 6)

    def _use(self, item: Item, change: int) -> None:
        if item.adjust:
            item.adjust(change)
            self.game.apply_settings()  # so that a new volume is heard at once
            self.game.play("menu_move")
        elif item.act:
            self.game.play("menu_choose")
            item.act()
        else:
            self.game.play("menu_refuse")


def _neighbour(items: list[Item], focus: int, dx: int, dy: int) -> int:
    """The nearest item that way, or else the furthest the other way."""
    x, y = items[focus].box.centre

    def cost(index: int) -> tuple[bool, int]:
        other_x, other_y = items[index].box.centre
        ahead = (other_x - x) * dx + (other_y - y) * dy
        aside = abs((other_x - x) * dy + (other_y - y) * dx)
        return ahead < 0, 10 * ahead + aside if dy else ahead + 10 * aside

    axis = 1 if dy else 0
    return min(
        (n for n, i in enumerate(items) if i.box.centre[axis] != (x, y)[axis]), key=cost, default=focus
    )
