"""Finds a level by the name that a command was given."""

import re
from collections.abc import Iterable
from pathlib import Path

from game.levels.packs import current_pack
from game.paths import LEVELS


def campaign() -> tuple[str, ...]:
    """The names of its levels, in the order of play."""
    return tuple(listing.name for listing in current_pack().levels)


def level_path(name: str) -> Path:
    """A campaign name such as 1-1, or else a path."""
    return LEVELS / f"{name}.tmx" if name in campaign() else Path(name)


def in_file_order(names: Iterable[str]) -> list[str]:
    """As a file manager lists them: 2 comes before 10, and case does not matter."""
    return sorted(names, key=lambda name: (re.sub("[0-9]+", lambda n: n[0].zfill(20), name.casefold()), name))
