"""The levels that come with the game: its own, or a maker's pack in their place."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.paths import LEVELS

PACK_FILE = "pack.json"
PAGE = 6  # levels to a page of the map


class Pack(NamedTuple):
    """`rainhop build --levels` writes it, with each level's code in pack/NUMBER.txt."""

    title: str
    key: str  # keeps its saves apart from those of other games on the same site
    levels: list[str]
    lotuses: int  # how many of the levels have one
    former_key: str  # where its saves were before packs had ids
    hashes: dict[str, str]  # of the levels, by name


@cache
def pack() -> Pack | None:
    path = LEVELS / PACK_FILE
    return Pack(**json.loads(path.read_bytes())) if path.exists() else None


@cache
def campaign() -> tuple[str, ...]:
    """Their names, in the order of play."""
    if chosen := pack():
        return tuple(chosen.levels)
    return tuple(sorted(path.stem for path in LEVELS.glob("*.tmx")))


def number_of(name: str) -> str:
    """A short label such as 2-3, since a pack's files may be called anything."""
    return number_at(campaign().index(name)) if pack() else name


def number_at(place: int) -> str:
    return f"{place // PAGE + 1}-{place % PAGE + 1}"


def storage_key(name: str) -> str:
    return f"pack-{chosen.key}-{name}" if (chosen := pack()) else name


def level_path(name: str) -> Path:
    """A campaign name such as 1-1, or else a path."""
    return LEVELS / f"{name}.tmx" if name in campaign() else Path(name)


def in_file_order(names: Iterable[str]) -> list[str]:
    """As a file manager lists them: 2 comes before 10, and case does not matter."""
    return sorted(names, key=lambda name: (re.sub("[0-9]+", lambda n: n[0].zfill(20), name.casefold()), name))
