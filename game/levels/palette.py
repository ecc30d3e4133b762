"""What Tiled is told about each kind of thing, from the kind's own declarations."""

from collections.abc import Iterator

from game.levels.vocabulary import THEMES
from game.sim.things.kinds import KINDS
from game.sim.things.properties import Choice, Flag, Number, Path, Text, Variant
from game.sim.things.thing import Thing

TYPE_NAMES = {str: "string", float: "float", bool: "bool"}


def tile_properties(thing: Thing) -> dict[str, str | float]:
    """The properties that its tile in the palette brings with it."""
    found: dict[str, str | float] = {}
    for attribute, declared in thing.properties.items():
        value = getattr(thing, attribute)
        match declared:
            case Variant():
                found[declared.name] = declared.word_for(value)
            case Flag() | Number():
                found[declared.name] = value
            case Text():
                found[declared.name] = ""
            case Path():
                found |= {"across": 0.0 if declared.optional else 6.0, "up": 0.0}
    return dict(sorted(found.items()))


def property_types() -> list[dict[str, object]]:
    """For a Tiled project: a class for each kind, and a drop-down list for each choice."""
    types = [_enum("theme", list(THEMES)), *(entry for kind in KINDS.values() for entry in _types_of(kind))]
    return [{"id": number, **entry} for number, entry in enumerate(types, 1)]


def _types_of(kind: type[Thing]) -> Iterator[dict[str, object]]:
    """Tiled saves no value that equals its class's default, so only the loader's own defaults are given."""
    members: list[dict[str, object]] = []
    for declared in kind.properties.values():
        name, default = declared.name, declared.default
        if isinstance(declared, Choice):
            yield _enum(enum := f"{kind.kind} {name}", list(declared.values))
            members.append(
                {"name": name, "type": "string", "propertyType": enum, "value": declared.word_for(default)}
            )
        elif isinstance(declared, Flag | Number | Text) and not callable(default):
            value = "" if isinstance(declared, Text) else default
            members.append({"name": name, "type": TYPE_NAMES[type(value)], "value": value})
    yield {"name": kind.kind, "type": "class", "useAs": ["object", "tile"], "members": members}


def _enum(name: str, values: list[str]) -> dict[str, object]:
    return {"name": name, "type": "enum", "storageType": "string", "values": values}
