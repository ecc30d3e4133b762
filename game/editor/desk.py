"""What a maker has in front of them: the map, the tool, the brush and the selection."""

from collections.abc import Iterable
from math import dist
from typing import Any, Literal, TypeAlias
from xml.etree.ElementTree import Element

from game.editor.model import objects
from game.editor.model.blueprint import Blueprint
from game.editor.model.brushes import TILES, Brush, thing_brushes
from game.editor.model.clips import Area, Clip, lifted, with_tiles, without_tiles
from game.editor.model.contents import Contents, ContentsReader, Placed
from game.editor.model.history import History
from game.editor.model.painting import painted
from game.editor.model.shapes import Cell
from game.editor.model.source import Source
from game.sim.things.properties import Point

Tool: TypeAlias = Literal["brush", "line", "rectangle", "fill", "eraser", "select", "pick", "hand", "paste"]

TILE_TOOLS = ("line", "rectangle", "fill")
RECENT = 12


class Desk:
    def __init__(self, source: Source, hero: str) -> None:
        """Raises LevelError."""
        self.source = source
        self.reader = ContentsReader(source)
        self.history = History(source.first)
        self.tool: Tool = "brush"
        self.brush = TILES[0]
        self.recent = _first_brushes()
        self.area: Area | None = None  # the selected cells
        self.selected: frozenset[int] = frozenset()  # places in `contents.things`
        self.clip: Clip | None = None  # what was copied
        self._hero = hero
        self._used = self.recent[::-1]  # the latest last
        self._read: tuple[Blueprint, str, Contents] = source.first, hero, self.reader.read(source.first, hero)

    @property
    def blueprint(self) -> Blueprint:
        return self.history.now

    @blueprint.setter
    def blueprint(self, blueprint: Blueprint) -> None:
        """For a drag. `change` makes a step that can be undone."""
        self.history.now = blueprint

    @property
    def contents(self) -> Contents:
        blueprint, hero, contents = self._read
        if blueprint is not self.blueprint or hero != self._hero:
            contents = self.reader.read(self.blueprint, self._hero)
            self._read = self.blueprint, self._hero, contents
        if self._hero not in contents.heroes:
            self._hero = contents.heroes[0]
            return self.contents
        return contents

    @property
    def hero(self) -> str:
        """Whose layers, jump and runs are shown."""
        return self._hero if self._hero in self.contents.heroes else self.contents.heroes[0]

    @hero.setter
    def hero(self, hero: str) -> None:
        self._hero = hero

    def change(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.history.settle()

    def undo(self) -> None:
        self.select()
        self.history.undo()

    def redo(self) -> None:
        self.select()
        self.history.redo()

    # Tools and brushes

    def take_tool(self, tool: Tool) -> None:
        self.tool = tool
        if tool in TILE_TOOLS and self.brush.thing:
            self.brush = next((each for each in reversed(self._used) if not each.thing), TILES[0])
        if tool not in ("select", "hand"):
            self.select()

    def take_brush(self, brush: Brush) -> None:
        self.brush = brush
        self.take_tool(self.tool if self.tool in TILE_TOOLS and not brush.thing else "brush")
        self._used = [*(each for each in self._used if each != brush), brush]

    def bring_brush_forward(self, shown: int) -> None:
        """It replaces the least used of the first `shown` of `recent`, so the others keep their places."""
        if self.brush not in self.recent[:shown]:
            oldest = min(self.recent[:shown], key=self._used.index)
            swaps = {oldest.name: self.brush, self.brush.name: oldest}
            self.recent = [swaps.get(each.name, each) for each in self.recent]

    def paint(self, brush: Brush, cells: Iterable[Cell]) -> None:
        self.blueprint = painted(self.reader, self.blueprint, self.contents.tile_layers, brush, cells)

    # The selection

    @property
    def selection(self) -> list[Placed]:
        things = self.contents.things
        return [things[number] for number in sorted(self.selected) if number < len(things)]

    @property
    def only(self) -> Placed | None:
        """The selected thing, if it is all that is selected."""
        return self.selection[0] if len(self.selection) == 1 and not self.area else None

    def thing_at(self, x: float, y: float, reach: float = 0.0) -> int | None:
        """The nearest of those that the point is on."""
        gaps = {}
        for number, placed in enumerate(self.contents.things):
            left, bottom, right, top = placed.grip.edges
            if left - reach <= x <= right + reach and bottom - reach <= y <= top + reach:
                gaps[number] = dist((x, y), ((left + right) / 2, (bottom + top) / 2))
        return min(gaps, key=gaps.__getitem__, default=None)

    def select(self, things: Iterable[int] = (), area: Area | None = None) -> None:
        self.selected, self.area = frozenset(things), area

    def select_area(self, area: Area) -> None:
        grips = (placed.grip for placed in self.contents.things)
        inside = (
            n for n, g in enumerate(grips) if area.holds((g.left + g.right) / 2, (g.bottom + g.top) / 2)
        )
        self.select(inside, area)

    def select_all(self) -> None:
        bounds = self.blueprint.bounds
        self.tool = "select"
        self.select_area(Area((0, 0), (bounds.width - 1, bounds.height - 1)))

    def lift(self) -> Clip:
        return lifted(self.blueprint, self.contents.tile_layers, self.area, self.selection)

    def copy(self) -> None:
        if self.area or self.selected:
            self.clip = self.lift()

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        self.change(objects.removed(without_tiles(self.blueprint, self.lift()), self.selection))
        self.select()

    def paste(self, dx: int, dy: int) -> None:
        """The copy goes so far from where it was taken, and is selected. The one start is left out."""
        if clip := self.clip:
            self.blueprint = with_tiles(self.blueprint, clip, dx, dy)
            things = [each for each in clip.things if not each.thing.unique]
            self.add((each.element, (each.thing.x + dx, each.thing.y + dy)) for each in things)
            self.area = clip.area.moved(dx, dy) if clip.area else None

    def add(self, new: Iterable[tuple[Element, Point]]) -> None:
        """They become the selection."""
        elements: list[Element] = []
        if new := list(new):
            self.blueprint, elements = objects.added(
                self.reader, self.blueprint, self.contents.object_layers, new
            )
        self.select(number for number, each in enumerate(self.contents.things) if each.element in elements)
        if not self.contents.moves and any(each.thing.needs_moves for each in self.selection):
            self.blueprint = self.blueprint.with_property("moves", True)

    def set_value(self, placed: Placed, attribute: str, value: Any) -> None:
        self.change(objects.with_value(self.reader, self.blueprint, placed, attribute, value))


def _first_brushes() -> list[Brush]:
    """The plainest tiles, and one thing of each part that a level has: a goal, a foe and a flag."""
    things = [(brush, brush.thing) for brush in thing_brushes() if brush.thing]
    goal = next(brush for brush, thing in things if thing.goal == "needed")
    foe = next(brush for brush, thing in things if thing.clearable and not thing.solid and thing.properties)
    flag = next(brush for brush, thing in things if thing.respawn and not thing.unique)
    others = [brush for brush, thing in things if thing.bounce or thing.deadly]
    return [TILES[0], goal, foe, *TILES[1:3], flag, *others, *TILES[3:]][:RECENT]
