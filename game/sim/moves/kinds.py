"""Each hero's own move."""

from game.sim.moves.dash import Dash
from game.sim.moves.move import Move
from game.sim.moves.slam import Slam

MOVES: dict[str, type[Move]] = {"light": Dash, "heavy": Slam}  # by character
