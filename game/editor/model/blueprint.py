"""One state of the map that is being edited. It never changes, so undoing is going back to an older one."""

from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.editor.model.layer_data import Rows
from game.editor.model.xml_edits import Value, changed, replaced, with_new_id, with_property
from game.levels.elements import number_in, properties_of
from game.levels.tiles import Bounds

LAYERS = ("layer", "objectgroup", "imagelayer", "group")
LEAST_SIDE, MOST_SIDE, MOST_CELLS = 8, 1000, 100_000  # that resizing gives


class Blueprint(NamedTuple):
    """All of the map's XML is kept, whether or not the editor understands it."""

    root: Element
    bounds: Bounds
    tiles: Mapping[Element, Rows]  # by <layer>. A layer's own text is brought up to date only on saving
    grown: tuple[int, int] = (0, 0)  # cells added at the left and the bottom, which move every place

    @property
    def infinite(self) -> bool:
        return self.root.get("infinite") == "1"

    @property
    def tile_size(self) -> tuple[int, int]:
        return int(number_in(self.root, "tilewidth")), int(number_in(self.root, "tileheight"))

    @property
    def properties(self) -> dict[str, str]:
        return properties_of(self.root)

    def with_property(self, name: str, value: Value) -> "Blueprint":
        return self._replace(root=with_property(self.root, name, value))

    def with_objects(self, changes: Mapping[Element, Element | None]) -> "Blueprint":
        return self._replace(root=replaced(self.root, changes))

    def with_layer(self, layer: Element, lowest: bool = False) -> tuple["Blueprint", Element]:
        """Returns the layer too, with its id."""
        root, number = with_new_id(self.root, "nextlayerid", LAYERS)
        layer, children = changed(layer, id=number), list(root)
        first = next((place for place, child in enumerate(children) if child.tag in LAYERS), len(children))
        children.insert(first if lowest else len(children), layer)
        return self._replace(root=changed(root, children)), layer

    def can_resize(self, across: int, up: int) -> bool:
        old, new = self.bounds[2:], (self.bounds.width + across, self.bounds.height + up)
        sides = all(
            min(was, LEAST_SIDE) <= now <= max(was, MOST_SIDE) for was, now in zip(old, new, strict=True)
        )
        return sides and new[0] * new[1] <= max(old[0] * old[1], MOST_CELLS) and not self.infinite

    def resized(self, left: int = 0, bottom: int = 0, right: int = 0, top: int = 0) -> "Blueprint":
        """With so many cells added at each side, or cut off. Things stay where they are on the ground."""
        if not (any((left, bottom, right, top)) and self.can_resize(left + right, bottom + top)):
            return self
        width, height = self.bounds.width + left + right, self.bounds.height + bottom + top
        tiles = {layer: _reframed(rows, left, bottom, width, height) for layer, rows in self.tiles.items()}
        dx, dy = left * self.tile_size[0], top * self.tile_size[1]
        moves = {
            element: _shifted(element, names, dx, dy)
            for tag, names in (("object", ("x", "y")), ("imagelayer", ("offsetx", "offsety")))
            for element in (self.root.iter(tag) if dx or dy else ())
        }
        root = changed(replaced(self.root, moves), width=width, height=height)
        return Blueprint(
            root, Bounds(0, 0, width, height), tiles, (self.grown[0] + left, self.grown[1] + bottom)
        )


def _reframed(rows: Rows, left: int, bottom: int, width: int, height: int) -> Rows:
    blank = (0,) * width
    rows = (blank,) * bottom + tuple(((0,) * left + row[max(-left, 0) :] + blank)[:width] for row in rows)
    return (rows[max(-bottom, 0) :] + (blank,) * height)[:height]


def _shifted(element: Element, names: tuple[str, str], dx: float, dy: float) -> Element:
    places = {name: number_in(element, name) + by for name, by in zip(names, (dx, dy), strict=True) if by}
    return changed(element, None, **places)
