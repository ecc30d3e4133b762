"""What the names in a map that was made for another game mean in this one."""

import re
from collections.abc import Collection, Iterable, Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from game.language import _
from game.levels.elements import class_of, properties_of
from game.levels.limits import MAX_TILE_KINDS, over_limit
from game.levels.own.tables import Table
from game.levels.tilesets import TILE_NUMBER, Tileset
from game.levels.vocabulary import OBJECT_CLASSES, TILE_CLASSES, plain_name

IGNORE = "ignore"
PLANES = ("terrain", "background", "foreground")
CLASSES = (*TILE_CLASSES, *OBJECT_CLASSES, IGNORE)


class Meaning(NamedTuple):
    kind: str = ""  # a class, IGNORE, or for a layer one of PLANES. Empty if the manifest does not say
    properties: tuple[tuple[str, str], ...] = ()


UNSAID = Meaning()


class Lookup(NamedTuple):
    exact: Mapping[str, Meaning] = {}
    patterns: tuple[tuple[str, Meaning], ...] = ()  # the keys that have a *, in their order

    def find(self, names: Iterable[str], by_pattern: bool = True) -> Meaning:
        if not (self.exact or self.patterns):
            return UNSAID
        names = [plain_name(name) for name in names]
        found = [self.exact[name] for name in names if name in self.exact]
        if found or not by_pattern:
            return next(iter(found), UNSAID)
        matches = (meaning for key, meaning in self.patterns if any(fnmatchcase(n, key) for n in names))
        return next(matches, UNSAID)


class Names(NamedTuple):
    layers: Lookup = Lookup()
    tiles: Lookup = Lookup()
    objects: Lookup = Lookup()

    def of_tile(self, tileset: Tileset | None, gid: int) -> Meaning:
        """By its tileset and id, its class, or a property that is true. The palette needs no names."""
        if tileset is None or tileset.is_built_in or self.tiles == Lookup():
            return UNSAID
        number = (gid & TILE_NUMBER) - tileset.first_gid
        names, kind = [f"{tileset.root.get('name', '')}:{number}"], ""
        if (tile := tileset.tiles.get(number)) is not None:
            kind = class_of(tile)
            names += [kind, *(name for name, value in properties_of(tile).items() if value == "true")]
        return self.tiles.find(names, by_pattern=kind not in CLASSES)


def read_names(table: Table) -> Names:
    return Names(
        _lookup(table.table("layers"), (*PLANES, *CLASSES)),
        _lookup(table.table("tiles"), CLASSES),
        _lookup(table.table("objects"), CLASSES),
    )


def read_meaning(table: Table, choices: Collection[str], but: Collection[str] = ()) -> Meaning:
    """From a table that has a `class`. Its other keys are properties."""
    properties = []
    for key, value in table.fields.items():
        if key != "class" and key not in but:
            text = str(value).lower() if isinstance(value, int | float) else value
            table.fields = {**table.fields, key: text}
            properties.append(("colour" if key == "color" else plain_name(key), table.text(key)))
    return Meaning(table.choice("class", table.text("class"), choices), tuple(properties))


def _lookup(table: Table, choices: Collection[str]) -> Lookup:
    exact, patterns = dict[str, Meaning](), []
    for key, value in table.fields.items():
        if isinstance(value, dict):
            meaning = read_meaning(table.table(key), choices)
        else:
            meaning = Meaning(table.choice(key, table.text(key), choices))
        name = plain_name(key)
        if "*" in name:
            patterns.append((name.replace("[", "[[]"), meaning))
        elif span := re.fullmatch(r"(.*:)([0-9]{1,7})-([0-9]{1,7})", name):
            numbers = range(int(span[2]), int(span[3]) + 1)
            if len(exact) + len(numbers) > MAX_TILE_KINDS:
                raise table.refusal(key, over_limit(MAX_TILE_KINDS, _("different tiles")))
            exact |= {f"{span[1]}{number}": meaning for number in numbers}
        else:
            exact[name] = meaning
    return Lookup(exact, tuple(patterns))
