"""Lists a map's visible layers, each with what it inherits from its groups. pytmx ignores groups."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.language import _
from game.levels.elements import number_in, properties_of
from game.levels.faults import Fault, Place
from game.levels.vocabulary import narrowed
from game.sim.characters import CHARACTERS


class Layer(NamedTuple):
    element: Element
    x: float = 0.0  # its offset, in pixels
    y: float = 0.0
    characters: frozenset[str] = frozenset(CHARACTERS)  # for whom it exists

    @property
    def name(self) -> str:
        return self.element.get("name", "")


def visible_layers(group: Layer, faults: list[Fault]) -> Iterator[Layer]:
    """The tile and object layers inside a group, or inside the map itself."""
    for element in group.element:
        if element.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        place = Place(element.get("name", ""))
        if element.get("visible") == "0":
            faults.append(Fault("warning", _("it is hidden, so it was left out"), place))
        elif element.tag == "imagelayer":
            faults.append(Fault("warning", _("the game does not draw image layers"), place))
        else:
            properties = properties_of(element)
            layer = Layer(
                element,
                group.x + number_in(element, "offsetx"),
                group.y + number_in(element, "offsety"),
                narrowed(group.characters, properties.get("only", ""), place, faults),
            )
            yield from visible_layers(layer, faults) if element.tag == "group" else [layer]
