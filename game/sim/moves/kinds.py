"""Each hero's own move."""

from game.sim.moves.move import Move

MOVES: dict[str, type[Move]] = {}  # by character
