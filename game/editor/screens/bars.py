"""The editor's buttons: a bar above the map, the tools and brushes below, and a row for what is selected."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.editor.adviser import Badge
from game.editor.desk import TILE_TOOLS
from game.editor.labels import brush_label
from game.editor.model.brushes import Brush
from game.editor.screens.commands import COMMANDS, TOOLS
from game.editor.view.portraits import draw_brush
from game.editor.workshop import Workshop
from game.language import _, current_language
from game.ui.layout import Layout
from game.ui.menu import Menu
from game.ui.ui import Ui
from game.ui.widgets import Item, draw_button
from game.view.art import Picture
from game.view.canvas import Canvas
from game.view.viewport import Box, Viewport

LEAST_BUTTON = 28
LEAST_BRUSHES = 3  # that share a row with the tools
UNUSABLE_OPACITY = 170  # of the shade on a button that can do nothing now
TOP_LEFT = ("menu", "undo", "redo", "zoom_out", "zoom_in", "arc")
NARROW_TOP_LEFT = ("menu", "undo", "redo", "arc")  # fingers pinch to zoom


class Shown(NamedTuple):
    """All that the buttons' look depends on."""

    lit: frozenset[str] = frozenset()  # commands and brushes, by name
    unusable: frozenset[str] = frozenset()
    brushes: Sequence[Brush] = ()
    theme: str = ""
    for_selection: tuple[str, ...] = ()
    at_left: bool = False  # that row, since it would hide the selection at the right


class Bars(Menu):
    """It is part of the editor's screen, and is a menu so that a pad and the arrow keys can walk it."""

    def __init__(self, ui: Ui, run: Callable[[str], object], take: Callable[[Brush], object]) -> None:
        super().__init__(ui)
        self.area = Box()  # what is left for the map
        self.brushes_shown = 1
        self.tips: dict[str, str] = {}  # by label
        self._run, self._take = run, take
        self._shown, self._key = Shown(), object()
        self._items: list[Item] = []
        self._floating: list[Item] = []
        self._findings = Box()
        self._picture: Picture | None = None

    def layout(self) -> Layout:
        return Layout([], Box(), [*self._items, *self._floating])

    def shown_for(self, shop: Workshop, for_selection: tuple[str, ...]) -> Shown:
        desk, history = shop.desk, shop.desk.history
        lit = {
            desk.tool,
            desk.brush.name * (desk.tool in ("brush", *TILE_TOOLS)),
            "arc" * shop.shows_jump,
        }
        unusable = {"undo" * (not history.past), "redo" * (not history.future)}
        x, y = shop.camera.on_screen(*desk.only.grip.edges[2:]) if desk.only else (0, 0)
        in_the_way = x > self.area.centre[0] and y > self.area.centre[1]
        return Shown(
            frozenset(lit),
            frozenset(unusable),
            tuple(desk.recent),
            desk.contents.theme,
            for_selection,
            in_the_way,
        )

    def show(self, shown: Shown) -> None:
        view, key = self.ui.viewport, (shown, self.ui.viewport, current_language())
        if key != self._key:
            self._shown, self._key = shown, key
            self._lay_out(view, max(self.ui.target_size, LEAST_BUTTON))
            self._discard()

    def item_at(self, x: float, y: float) -> Item | None:
        return next((item for item in (*self._floating, *self._items) if item.box.holds(x, y)), None)

    def draw_bars(self, canvas: Canvas, badges: Sequence[tuple[str, Badge]], seconds: float) -> None:
        """The bars are baked, since drawing each button would take a slow phone's whole frame."""
        view, area = canvas.viewport, self.area
        if not self._picture:
            bars = Canvas(canvas.art, view)
            bars.fill_around("ink", area)
            for item in self._items:
                assert item.draw
                item.draw(bars, item.box, False)
            self._picture = bars.bake(view.width, view.height)
        canvas.piece(self._picture, 0, 0, view.width, area.top, 0, 0)
        canvas.piece(self._picture, 0, area.bottom, view.width, view.height - area.bottom, 0, area.bottom)
        for item in self._floating:
            assert item.draw
            item.draw(canvas, item.box, False)
        (middle, y), step = self._findings.centre, min(self._findings.width // 3 - 3, 22)
        for number, (hero, badge) in enumerate(badges):
            x = middle + step * (2 * number + 1 - len(badges)) // 2
            canvas.sprite(f"editor/{hero}", x - 1, y - 3)
            canvas.sprite(f"editor/{badge}", x + (-1 if badge == "looking" else 3), y + 5, seconds)

    def close(self) -> None:
        self._discard()

    def _discard(self) -> None:
        if self._picture:
            self.ui.forget_picture()
            self.ui.art.images.discard(self._picture.image)
            self._picture = None

    def _lay_out(self, view: Viewport, size: int) -> None:
        safe, shown = view.safe, self._shown
        slots = safe.width // size
        one_row = slots >= len(TOOLS) + LEAST_BRUSHES + 1
        bottom = safe.bottom - size * (1 if one_row else 2)
        self.area = Box(0, safe.top + size, view.width, bottom - safe.top - size)

        wide = 2 if slots < 10 else 3
        room = max(slots - wide - 2, 1)
        left = [
            self._button(name) for name in (TOP_LEFT if room >= len(TOP_LEFT) else NARROW_TOP_LEFT[:room])
        ]
        right = [self._button(name) for name in ("play_here", "play")]
        self._findings = Box(safe.right - (2 + wide) * size, safe.top, wide * size, size)
        top = [
            *_in_a_row(left, safe.left, safe.top, size),
            self._button("findings")._replace(box=self._findings),
            *_in_a_row(right, self._findings.right, safe.top, size),
        ]

        tools = [self._button(name) for name in TOOLS]
        self.brushes_shown = max(
            min(slots * (1 if one_row else 2) - len(tools) - 1, len(shown.brushes), slots - 1), 1
        )
        brushes = [*map(self._brush, shown.brushes[: self.brushes_shown]), self._button("palette")]
        if one_row:
            below = [
                *_in_a_row(tools, safe.left, bottom, size),
                *_in_a_row(brushes, safe.right - len(brushes) * size, bottom, size),
            ]
        else:
            rows = (tools[:slots], tools[slots:] + brushes)
            below = [
                item
                for number, row in enumerate(rows)
                for item in _in_a_row(
                    row, safe.centre[0] - len(row) * size // 2, bottom + number * size, size
                )
            ]
        floating = [self._button(name) for name in shown.for_selection]
        self._items = top + below
        self._floating = _in_a_row(
            floating,
            safe.left if shown.at_left else safe.right - len(floating) * size,
            bottom - size - 2,
            size,
        )

    def _button(self, name: str) -> Item:
        command, usable = COMMANDS[name], name not in self._shown.unusable
        self.tips[_(command.label)] = command.tip

        def draw(canvas: Canvas, box: Box, _focused: bool) -> None:
            draw_button(canvas, box, name in self._shown.lit)
            if name != "findings":
                canvas.sprite(f"editor/{name}", *box.centre)
            if not usable:
                canvas.fill("ink", *box, UNUSABLE_OPACITY)

        return Item(_(command.label), partial(self._run, name) if usable else None, draw=draw)

    def _brush(self, brush: Brush) -> Item:
        return brush_item(brush, self._shown.theme, brush.name in self._shown.lit, partial(self._take, brush))


def brush_item(brush: Brush, theme: str, lit: bool, act: Callable[[], object]) -> Item:
    def draw(canvas: Canvas, box: Box, focused: bool) -> None:
        draw_button(canvas, box, lit or focused)
        draw_brush(canvas, brush, theme, Box(box.left + 3, box.top + 3, box.width - 6, box.height - 6))

    return Item(brush_label(brush), act, draw=draw)


def _in_a_row(items: Sequence[Item], left: int, top: int, size: int) -> list[Item]:
    return [
        item._replace(box=Box(left + number * size, top, size, size)) for number, item in enumerate(items)
    ]
