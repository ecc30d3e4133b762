"""How much of the feedback the player wants."""

from typing import NamedTuple


class Comfort(NamedTuple):
    shake: float = 1.0
    reduced_flashing: bool = False
    reduced_motion: bool = False
