"""The levels that come with the game."""

from functools import cache
from pathlib import Path

from game.paths import LEVELS


@cache
def campaign() -> tuple[str, ...]:
    """Their names, in the order of play."""
    return tuple(sorted(path.stem for path in LEVELS.glob("*.tmx")))


def level_path(name: str) -> Path:
    """A campaign name such as 1-1, or else a path."""
    return LEVELS / f"{name}.tmx" if name in campaign() else Path(name)
