"""Each hero's own move."""

from game.sim.moves.dash import Dash
from game.sim.moves.move import Move

MOVES: dict[str, type[Move]] = {"light": Dash}  # by character
