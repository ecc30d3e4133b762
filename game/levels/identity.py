"""A level's hash, which ties replays, ghosts and best times to what they were made on."""

import hashlib

from game.sim.level import Level, Thing


def level_hash(level: Level) -> str:
    """Covers all that affects play and nothing else. Stored runs rely on it, so it must never change."""
    digest = hashlib.sha256()
    for character, tiles in sorted(level.tiles.items()):
        digest.update(f"{character} {tiles.terrain.width} {tiles.terrain.height}".encode())
        digest.update(tiles.terrain.cells)
    digest.update("\n".join(sorted(_line(thing) for thing in level.things if thing.kind != "sign")).encode())
    return digest.hexdigest()[:16]


def _line(thing: Thing) -> str:
    numbers = (
        thing.x,
        thing.y,
        thing.width,
        thing.height,
        thing.speed,
        *(n for xy in thing.path for n in xy),
    )
    words = (thing.kind, thing.only, thing.colour, thing.boss, str(thing.facing))
    return " ".join((*words, *(f"{number:.6f}" for number in numbers)))
