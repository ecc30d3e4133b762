"""Each hero's own move."""

from game.sim.moves.dash import Dash
from game.sim.moves.move import Move
from game.sim.moves.slam import Slam
from game.sim.moves.tongue import Tongue

MOVES: dict[str, type[Move]] = {"balanced": Tongue, "light": Dash, "heavy": Slam}  # by character
