"""Lists a map's visible layers, each with what it inherits from its groups. pytmx ignores groups."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.language import _, later
from game.levels.elements import class_of, colour_of, number_in, properties_of
from game.levels.faults import Fault, Place, note_unknown_properties
from game.levels.own.media import NO_TINT, Tint
from game.levels.own.names import IGNORE, UNSAID, Meaning, Names
from game.levels.vocabulary import narrowed
from game.sim.characters import CHARACTERS

# What makes a layer look like scenery in Tiled. The game draws them only with `theme = own`.
PARALLAX, OPACITY, TINT = later("parallax"), later("opacity"), later("a tint")
MOST_PARALLAX = 16.0


class Layer(NamedTuple):
    element: Element
    x: float = 0.0  # its offset, in pixels
    y: float = 0.0
    characters: frozenset[str] = frozenset(CHARACTERS)  # for whom it exists
    parallax: tuple[float, float] = (1.0, 1.0)
    tint: Tint = NO_TINT  # with its opacity
    visible: bool = True  # a hidden layer takes part in play if the manifest names it
    meaning: Meaning = UNSAID

    @property
    def name(self) -> str:
        return self.element.get("name", "")

    @property
    def effects(self) -> list[str]:
        found = {PARALLAX: self.parallax != (1, 1), OPACITY: self.tint[3] != 1, TINT: min(self.tint[:3]) != 1}
        return [effect for effect in found if found[effect]]


def visible_layers(group: Layer, names: Names, own: bool, faults: list[Fault]) -> Iterator[Layer]:
    """The layers inside a group, or inside the map itself. `own` is whether its own pictures are drawn."""
    for element in group.element:
        if element.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        place = Place(element.get("name", ""))
        named = names.layers.find([place.layer], by_pattern=False)
        by_pattern = UNSAID if element.tag == "group" else names.layers.find([place.layer])
        meaning = next((each for each in (named, group.meaning, by_pattern) if each.kind), UNSAID)
        visible = element.get("visible") != "0"
        if meaning.kind == IGNORE:
            continue
        if not (visible or named.kind):
            faults.append(Fault("warning", _("it is hidden, so it was left out"), place))
        elif element.tag == "imagelayer" and not own:
            message = _("the game does not draw image layers, unless the map's theme is own")
            faults.append(Fault("warning", message, place))
        else:
            properties = properties_of(element)
            note_unknown_properties(() if meaning.kind else properties, ("only",), place, faults)
            across, down = (_factor(element, name) for name in ("parallaxx", "parallaxy"))
            layer = Layer(
                element,
                group.x + number_in(element, "offsetx"),
                group.y + number_in(element, "offsety"),
                narrowed(group.characters, properties.get("only", ""), place, faults),
                (_clamped(group.parallax[0] * across), _clamped(group.parallax[1] * down)),
                tuple(a * b for a, b in zip(group.tint, _tint(element), strict=True)),
                group.visible and visible,
                meaning,
            )
            things = any(map(class_of, element)) if own else len(element)
            if element.tag == "objectgroup" and PARALLAX in layer.effects and things:
                message = _("it has parallax, which the game ignores: its objects take part in play")
                faults.append(Fault("warning", message, place))
            yield from visible_layers(layer, names, own, faults) if element.tag == "group" else [layer]


def opacity_of(element: Element) -> float:
    return max(0.0, min(_factor(element, "opacity"), 1.0))


def _factor(element: Element, name: str) -> float:
    return number_in(element, name) if name in element.attrib else 1.0


def _clamped(parallax: float) -> float:
    return max(-MOST_PARALLAX, min(parallax, MOST_PARALLAX))


def _tint(element: Element) -> Tint:
    red, green, blue, alpha = (part / 255 for part in colour_of(element, "tintcolor") or b"\xff" * 4)
    return red, green, blue, alpha * opacity_of(element)
