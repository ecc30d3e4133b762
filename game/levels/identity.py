"""A level's hash, which ties replays, ghosts and best times to what they were made on."""

import hashlib
from typing import Any

from game.sim.level import Level
from game.sim.things.properties import Text
from game.sim.things.thing import Thing

# Every thing's line has these columns, with these values where its kind has no such property.
WORDS = {"colour": "gold", "boss": "brute", "facing": -1}
COLUMNS: dict[str, Any] = {**WORDS, "width": 0.0, "size": None, "speed": 0.0, "path": ()}


def level_hash(level: Level) -> str:
    """Covers all that affects play and nothing else. Stored runs rely on it, so it must never change."""
    digest = hashlib.sha256()
    for character, tiles in sorted(level.tiles.items()):
        digest.update(f"{character} {tiles.terrain.width} {tiles.terrain.height}".encode())
        digest.update(tiles.terrain.cells)
    digest.update("\n".join(sorted(_line(thing) for thing in level.things if thing.affects_play)).encode())
    digest.update(b"\nmoves" if level.moves else b"")
    for character, figures in sorted(level.figures.items()):
        digest.update(f"\n{character} {' '.join(f'{figure:.6f}' for figure in figures)}".encode())
    return digest.hexdigest()[:16]


def _line(thing: Thing) -> str:
    """Other properties follow unless they have their default, so adding one to a kind changes no hash."""
    values = COLUMNS | thing.values()
    size = values["size"] or (values["width"], 0.0)
    numbers = (thing.x, thing.y, *size, values["speed"], *(n for xy in values["path"] for n in xy))
    words = [thing.kind, thing.only, *(str(values[name]) for name in WORDS), *(f"{n:.6f}" for n in numbers)]
    for name, declared in sorted(thing.properties.items()):
        if name not in COLUMNS and not isinstance(declared, Text) and values[name] != declared.default:
            words.append(f"{declared.name}={values[name]}")
    return " ".join(words)
