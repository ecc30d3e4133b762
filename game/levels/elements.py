"""The numbers, classes and properties of the XML elements in Tiled's files."""

from math import isfinite
from xml.etree.ElementTree import Element, SubElement

from game.language import _
from game.levels.faults import quoted
from game.levels.limits import MAX_PIXELS
from game.levels.vocabulary import plain_name
from game.sim.level import LevelError

# In bytes of the budget. What a map inherits or names many times costs far more than its own text.
ENTRY_WEIGHT = 50  # of an element or an attribute
ITEM_WEIGHT = 200  # of a tile or a point


def number_in(element: Element, attribute: str, limit: float = MAX_PIXELS) -> float:
    return finite(element.get(attribute, "0"), f"<{element.tag} {attribute}>", limit)


def finite(text: str, what: str, limit: float = MAX_PIXELS) -> float:
    try:
        number = float(text)
    except ValueError:
        message = _("{attribute} is {value}, which is not a number")
        raise LevelError(message.format(attribute=what, value=quoted(text, 20))) from None
    if not isfinite(number) or abs(number) > limit:
        raise LevelError(_("{attribute} is out of range").format(attribute=what))
    return number


def class_of(element: Element) -> str:
    return plain_name(element.get("type") or element.get("class"))


def properties_of(element: Element) -> dict[str, str]:
    properties = {
        plain_name(entry.get("name")): entry.get("value", entry.text or "")
        for entry in element.iterfind("properties/property")
        if entry.get("type") != "class"
    }
    if "color" in properties:  # now, so that either spelling overrides an inherited one
        properties.setdefault("colour", properties["color"])
    return properties


def write_properties(element: Element, properties: dict[str, str]) -> None:
    holder = SubElement(element, "properties")
    for name, value in properties.items():
        if value.strip():
            SubElement(holder, "property", name=name, value=value)


def weight(element: Element) -> int:
    """About the bytes that inheriting from an element adds to the map."""
    return sum(
        ENTRY_WEIGHT * (1 + len(part.attrib)) + len(part.text or "") + sum(map(len, part.attrib.values()))
        for part in element.iter()
    )
