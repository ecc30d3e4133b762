"""The numbers, classes and properties of the XML elements in Tiled's files."""

import re
from xml.etree.ElementTree import Element

from game.language import _
from game.levels.faults import quoted
from game.levels.limits import MAX_PIXELS
from game.levels.vocabulary import plain_name
from game.sim.level import LevelError

# Bytes charged to the budget each time that something is inherited or named.
# Without them, a small file could cause unbounded work by using one large template many times.
ENTRY_WEIGHT = 50  # of an element or an attribute
ITEM_WEIGHT = 200  # of a tile or a point


def number_in(element: Element, attribute: str, limit: float = MAX_PIXELS) -> float:
    text = element.get(attribute, "0")
    try:
        if abs(number := float(text)) <= limit:
            return number
        message = _("{attribute} is out of range")
    except ValueError:
        message = _("{attribute} is {value}, which is not a number")
    raise LevelError(message.format(attribute=f"<{element.tag} {attribute}>", value=quoted(text, 20)))


def colour_of(element: Element, attribute: str) -> bytes:
    """As RGBA, or empty if there is none. Tiled writes #RRGGBB or #AARRGGBB."""
    if not (match := re.fullmatch("#?([0-9a-f]{2})?([0-9a-f]{6})", element.get(attribute, "").lower())):
        return b""
    return bytes.fromhex(match[2] + (match[1] or "ff"))


def class_of(element: Element) -> str:
    return plain_name(element.get("type") or element.get("class"))


def properties_of(element: Element) -> dict[str, str]:
    properties = {
        plain_name(entry.get("name")): entry.get("value", entry.text or "")
        for entry in element.iterfind("properties/property")
        if entry.get("type") != "class"
    }
    if "color" in properties:  # renamed here, so that either spelling overrides an inherited one
        properties.setdefault("colour", properties.pop("color"))
    return properties


def weight(element: Element) -> int:
    """About the bytes that inheriting from an element adds to the map."""
    return sum(
        ENTRY_WEIGHT * (1 + len(part.attrib)) + len(part.text or "") + sum(map(len, part.attrib.values()))
        for part in element.iter()
    )
