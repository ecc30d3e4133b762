"""A place has two names. Tiled counts cells with y down, and `--at` and `--via` count with y up."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.levels.load import Draft

_PLACE = re.compile(r"(?<= )(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)\b")


def with_tiles(message: str, draft: "Draft") -> str:
    """Adds Tiled's name to each X,Y in a message from the simulation or the prover."""

    def both(place: re.Match[str]) -> str:
        column, row = draft.bounds.tile_at(float(place[1]), float(place[2]))
        return f"{place[0]} (tile {column},{row} in Tiled)"

    return _PLACE.sub(both, message)
