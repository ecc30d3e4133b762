"""Changes to a map's XML. Each returns new elements and shares the rest, so an old tree stays as it was."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias
from xml.etree.ElementTree import Element

from game.levels.vocabulary import plain_name

Value: TypeAlias = str | float | bool | None  # None removes it

HOLDERS = ("map", "group", "objectgroup")  # what a layer or an object can be inside


def text_of(value: str | float | bool) -> str:
    """As Tiled writes it."""
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else f"{value + 0.0:.6f}".rstrip("0").rstrip(".")


def changed(element: Element, children: Iterable[Element] | None = None, **attributes: Value) -> Element:
    merged: dict[str, Value] = {**element.attrib, **attributes}
    copy = Element(element.tag, {name: text_of(value) for name, value in merged.items() if value is not None})
    copy.text = element.text
    copy.extend(list(element if children is None else children))
    return copy


def replaced(holder: Element, changes: Mapping[Element, Element | None]) -> Element:
    """With some layers or objects replaced or, by None, removed."""
    children = [
        changes[child] if child in changes else replaced(child, changes) if child.tag in HOLDERS else child
        for child in holder
    ]
    return holder if children == list(holder) else changed(holder, (c for c in children if c is not None))


def with_property(element: Element, name: str, value: Value) -> Element:
    """A property that is there keeps its place, its spelling and its custom type."""
    old = element.find("properties")
    entries = [] if old is None else list(old)
    place = next((n for n, entry in enumerate(entries) if plain_name(entry.get("name")) == name), None)
    kind = None if isinstance(value, str) else "bool" if isinstance(value, bool) else "float"
    entry = Element("property", {"name": name} if place is None else entries[place].attrib)
    new = [] if value is None else [changed(entry, type=kind, value=value)]
    entries = entries + new if place is None else entries[:place] + new + entries[place + 1 :]
    children = [child for child in element if child is not old]
    if entries:
        children.insert(
            0 if old is None else list(element).index(old), changed(Element("properties"), entries)
        )
    return changed(element, children)


def with_new_id(root: Element, counter: str, tags: Iterable[str]) -> tuple[Element, int]:
    """Takes the next id from the map's counter, which a map written by hand may lack."""
    texts = [element.get("id", "") for tag in tags for element in root.iter(tag)]
    used = [int(text) + 1 for text in texts if text.isdecimal()]
    number = max(1, *used, int(next_id) if (next_id := root.get(counter, "")).isdecimal() else 1)
    return changed(root, None, **{counter: number + 1}), number
