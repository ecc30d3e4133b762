"""Everything that can be painted or placed."""

from collections.abc import Callable
from functools import partial

from game.editor.desk import Desk
from game.editor.model.brushes import DECOR_TILES, TILES, Brush, thing_brushes
from game.editor.screens.bars import brush_item
from game.language import _, later
from game.sim.things.spawn import Spawn
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Figure, Item, Row, Text, Widget

CELL = 38
TERRAIN, THINGS, DANGERS, SCENERY = later("Terrain"), later("Things"), later("Dangers"), later("Scenery")


def _shelf(brush: Brush) -> str:
    if not (thing := brush.thing):
        return SCENERY if brush.plane == "decor" else TERRAIN
    return DANGERS if thing.deadly or isinstance(thing, Spawn) else THINGS if thing.affects_play else SCENERY


class Palette(Dialog):
    NAME = "palette"
    WIDTH = 22 + 12 * CELL

    def __init__(self, ui: Ui, desk: Desk, take: Callable[[Brush], object]) -> None:
        super().__init__(ui)
        self._take, self._theme = take, desk.contents.theme
        everything = [*TILES, *thing_brushes(), *DECOR_TILES]
        self._shelves = {
            name: [self._item(brush) for brush in everything if _shelf(brush) == name]
            for name in (TERRAIN, THINGS, DANGERS, SCENERY)
        }
        self._labels = [item.label for items in self._shelves.values() for item in items]
        self.focus = self._labels.index(self._item(desk.brush).label)
        self.reveal_focus()

    def title(self) -> str:
        """A finger has no focus, and learns each name when it has chosen."""
        named = self.focus < len(self._labels) and self.ui.controls.device != "touch"
        return self._labels[self.focus] if named else _("Everything to place")

    def entries(self) -> list[Widget]:
        cell = max(CELL, self.ui.target_size)
        across = max((min(self.WIDTH, self.ui.viewport.safe.width - 4) - 22) // cell, 1)
        gap = Figure(0, lambda _canvas, _box: None)  # so that a short row keeps to the grid
        return [
            widget
            for name, items in self._shelves.items()
            for widget in (Text(_(name), "dim"), Row([*items, *[gap] * (-len(items) % across)], cell))
        ]

    def _item(self, brush: Brush) -> Item:
        return brush_item(brush, self._theme, False, partial(self._choose, brush))._replace(height=CELL)

    def _choose(self, brush: Brush) -> None:
        self.ui.pop()
        self._take(brush)
