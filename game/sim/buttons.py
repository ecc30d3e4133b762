"""The player's input for one step."""

from typing import NamedTuple


class Buttons(NamedTuple):
    move: float = 0.0  # -1, -0.5, 0, 0.5 or 1
    jump: bool = False
    give_up: bool = False
    actions: frozenset[str] = frozenset()  # the names of any others that are held


RELEASED = Buttons()
