"""Spike tiles: which way they point, and where they kill."""

from game.sim.level import BRITTLE, CRUMBLE, SOLID, Grid
from game.sim.shapes import Rect

END_INSET = 0.15

# In order of preference: the way that spikes point, the cell that they stand on, and their lethal half.
_MOUNTS = {
    "up": ((0, -1), Rect(END_INSET, 0.0, 1 - END_INSET, 0.5)),
    "down": ((0, 1), Rect(END_INSET, 0.5, 1 - END_INSET, 1.0)),
    "right": ((-1, 0), Rect(0.0, END_INSET, 0.5, 1 - END_INSET)),
    "left": ((1, 0), Rect(0.5, END_INSET, 1.0, 1 - END_INSET)),
}


def spike_direction(terrain: Grid, x: int, y: int) -> str:
    """Spikes that touch nothing solid point up."""
    for direction, ((dx, dy), _) in _MOUNTS.items():
        if terrain.at(x + dx, y + dy) in (SOLID, CRUMBLE, BRITTLE):
            return direction
    return "up"


def spike_zone(terrain: Grid, x: int, y: int) -> Rect:
    return _MOUNTS[spike_direction(terrain, x, y)][1].moved(x, y)
