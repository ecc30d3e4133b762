"""The player's body. Its position is the middle of its feet."""

from game.sim.shapes import Rect
from game.sim.state import State

HALF_WIDTH = 0.6
HEIGHT = 1.7


class Body(State):
    __slots__ = ("vx", "vy", "x", "y")

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y
        self.vx = 0.0
        self.vy = 0.0

    def rect(self) -> Rect:
        return Rect(self.x - HALF_WIDTH, self.y, self.x + HALF_WIDTH, self.y + HEIGHT)
