"""Lists a map's visible layers, each with what it inherits from its groups. pytmx ignores groups."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.language import _, later
from game.levels.elements import number_in, properties_of
from game.levels.faults import Fault, Place, note_unknown_properties
from game.levels.vocabulary import narrowed
from game.sim.characters import CHARACTERS

# What makes a layer look like scenery in Tiled. The game ignores them.
PARALLAX, OPACITY, TINT = EFFECTS = later("parallax"), later("opacity"), later("a tint")


class Layer(NamedTuple):
    element: Element
    x: float = 0.0  # its offset, in pixels
    y: float = 0.0
    characters: frozenset[str] = frozenset(CHARACTERS)  # for whom it exists
    effects: frozenset[str] = frozenset()  # those of EFFECTS that it has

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
            note_unknown_properties(properties, ("only",), place, faults)
            layer = Layer(
                element,
                group.x + number_in(element, "offsetx"),
                group.y + number_in(element, "offsety"),
                narrowed(group.characters, properties.get("only", ""), place, faults),
                group.effects | _effects(element),
            )
            if element.tag == "objectgroup" and PARALLAX in layer.effects and len(element):
                message = _("it has parallax, which the game ignores: its objects take part in play")
                faults.append(Fault("warning", message, place))
            yield from visible_layers(layer, faults) if element.tag == "group" else [layer]


def _effects(element: Element) -> set[str]:
    def differs(factor: str) -> bool:
        return factor in element.attrib and number_in(element, factor) != 1

    found = {
        PARALLAX: differs("parallaxx") or differs("parallaxy"),
        OPACITY: differs("opacity"),
        TINT: element.get("tintcolor", "").lower().strip("#f") != "",  # white changes nothing
    }
    return {effect for effect in EFFECTS if found[effect]}
