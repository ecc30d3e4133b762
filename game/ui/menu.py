"""Screens made of buttons. One set of rules serves the keyboard, the pad, the mouse and touch."""

from collections.abc import Iterable

from game.input.controls import Press
from game.language import _
from game.ui.layout import Column, Layout, Part, column, moved
from game.ui.screen import Screen
from game.ui.ui import Ui
from game.ui.widgets import LINE, Item, Widget, decrease_box, draw_item
from game.view.canvas import Canvas
from game.view.nine_slice import draw_plate
from game.view.prompts import draw_row, lay_out, row_width
from game.view.viewport import Box

HINT_HEIGHT = 19
_HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Menu(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.focus = 0
        self._scroll = 0.0

    def layout(self) -> Layout:
        """Made afresh each time, so that it always shows the present values, language and window."""
        raise NotImplementedError

    def hint(self) -> str:
        pointing = self.ui.controls.device in ("mouse", "touch")
        return _("{choose} Choose") if pointing else _("{choose} Choose · {back} Back")

    def back(self) -> None:
        self.ui.pop()

    def back_item(self) -> Item:
        return Item(_("Back"), self.back)

    @property
    def hint_height(self) -> int:
        """A phone has no room for one. It ignores the device in use, so that no tap moves its target."""
        return 0 if self.ui.host.window.touch else HINT_HEIGHT

    def column(self, widgets: Iterable[Widget], width: int) -> Column:
        return column(self.ui.art, widgets, width, self.ui.target_size)

    def bottom_bar(self, buttons: Widget, width: int) -> Layout:
        """The layout of a menu that lies along the bottom of a level."""
        safe = self.ui.viewport.safe
        bar = self.column([buttons], width)
        box = Box(safe.centre[0] - width // 2, safe.bottom - bar.height - 3, width, bar.height)
        return Layout(bar.at(box.left, box.top), box)

    def items(self) -> list[Item]:
        """In the order of `focus`, each where it is now, which may be out of view."""
        layout = self.layout()
        return _items([*self._scrolled(layout), *layout.fixed])

    def targets(self) -> list[tuple[str, Box]]:
        return [(item.label, item.box) for _index, item, seen in self._in_view() if seen == item.box]

    def press(self, press: Press) -> None:
        items = self.items()
        self.focus %= len(items)
        item = items[self.focus]
        self.ui.last_tapped = Box()
        if press.move == "back":
            self.ui.play("menu_back")
            self.back()
        elif press.move == "choose":
            self._use(item, 1)
        elif item.adjust and press.move in ("left", "right"):
            self._use(item, _HEADINGS[press.move][0])
        elif press.move:
            self.move(press.move)

    def move(self, direction: str) -> None:
        layout, (dx, dy) = self.layout(), _HEADINGS[direction]
        body = _items(layout.body)
        # A long text is read to its end before the focus moves on.
        if not body and 0 <= self._scroll + dy <= layout.overflow and dy:
            self.scroll(2 * LINE * dy)
            return
        boxes = [item.box for item in _items([*layout.body, *moved(layout.fixed, 0, layout.overflow)])]
        self.focus_on(_neighbour(boxes, self.focus, dx, dy))
        self.reveal_focus()

    def focus_on(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.ui.play("menu_move")

    def reveal_focus(self) -> None:
        """Scroll to it, with a little to spare. The first button brings whatever is above it too."""
        layout = self.layout()
        if body := _items(layout.body)[self.focus :]:
            box, window = body[0].box, layout.window
            highest = box.top - window.top - LINE if self.focus else 0
            self._scroll = max(min(self._scroll, highest), box.bottom - window.bottom + LINE)
            self.scroll(0)

    def hover(self, x: float, y: float) -> None:
        for index, _item, seen in self._in_view():
            if seen.holds(x, y):
                self.focus_on(index)

    def tap(self, x: float, y: float) -> None:
        for index, item, seen in self._in_view():
            if seen.holds(x, y):
                self.focus, self.ui.last_tapped = index, seen
                self._use(item, -1 if decrease_box(item).holds(x, y) else 1)
                return

    def scroll(self, down: float) -> bool:
        overflow = self.layout().overflow
        self._scroll = max(0, min(self._scroll + down, overflow))
        return overflow > 0

    def draw(self, canvas: Canvas) -> None:
        self.draw_parts(canvas, self.layout())
        self.draw_hint(canvas, canvas.viewport.safe.bottom)

    def draw_parts(self, canvas: Canvas, layout: Layout) -> None:
        window, body = layout.window, self._scrolled(layout)
        items = _items([*body, *layout.fixed])
        focused = items[self.focus % len(items)]
        with canvas.inside(window, scroll=(window.left, window.top)) as inner:
            _draw_parts(inner, [part for part in body if part.box.overlap(window).height], focused)
        _draw_parts(canvas, layout.fixed, focused)
        if layout.overflow:
            share = window.height / (window.height + layout.overflow)
            top = window.top + round(min(self._scroll, layout.overflow) * share)
            canvas.fill("plum", window.right + 1, window.top, 3, window.height)
            canvas.fill("gold", window.right + 1, top, 3, max(round(window.height * share), 4))

    def draw_hint(self, canvas: Canvas, bottom: int) -> None:
        """The buttons of the device in use."""
        if self.hint_height:
            safe = canvas.viewport.safe
            hint = lay_out(canvas.art, self.hint(), self.ui.controls.prompts(), safe.width)[0]
            width = row_width(hint) + 12
            draw_plate(canvas, safe.centre[0] - width // 2, bottom - HINT_HEIGHT, width, HINT_HEIGHT - 1)
            draw_row(canvas, hint, safe.centre[0], bottom - 6)

    def _scrolled(self, layout: Layout) -> list[Part]:
        return moved(layout.body, 0, -min(round(self._scroll), layout.overflow))

    def _in_view(self) -> list[tuple[int, Item, Box]]:
        """Each button's number, and the part of it that shows."""
        layout = self.layout()
        body = [(item, item.box.overlap(layout.window)) for item in _items(self._scrolled(layout))]
        fixed = [(item, item.box) for item in _items(layout.fixed)]
        return [(index, item, seen) for index, (item, seen) in enumerate(body + fixed)]

    def _use(self, item: Item, change: int) -> None:
        if item.adjust:
            item.adjust(change)
            self.ui.apply_settings()  # so that a new volume is heard at once
            self.ui.play("menu_move")
        elif item.act:
            self.ui.play("menu_choose")
            item.act()
        else:
            self.ui.play("menu_refuse")


def _items(parts: Iterable[Part]) -> list[Item]:
    return [part for part in parts if isinstance(part, Item)]


def _draw_parts(canvas: Canvas, parts: Iterable[Part], focused: Item) -> None:
    for part in parts:
        if isinstance(part, Item):
            draw_item(canvas, part, part is focused)
        else:
            part.draw(canvas, part.box)


def _neighbour(boxes: list[Box], focus: int, dx: int, dy: int) -> int:
    """The nearest box that way, or else the furthest the other way. Left and right keep to their line."""
    x, y = boxes[focus].centre

    def cost(index: int) -> tuple[bool, int, int]:
        other_x, other_y = boxes[index].centre
        ahead = (other_x - x) * dx + (other_y - y) * dy
        return ahead < 0, ahead, abs(other_x - x)

    others = [n for n, box in enumerate(boxes) if n != focus and (box.centre[1] == y) == bool(dx)]
    return min(others, key=cost, default=focus)
