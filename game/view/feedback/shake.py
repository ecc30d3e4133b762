"""Screen shake: a random offset inside a circle that shrinks to nothing."""

from math import cos, sin, sqrt, tau
from random import Random


class Shake:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._radius = self._left = 0.0
        self._seconds = 1.0
        self.offset = (0.0, 0.0)

    def start(self, radius: float, seconds: float) -> None:
        """In place of the last."""
        self._radius = radius
        self._seconds = self._left = seconds

    def update(self, seconds: float) -> None:
        if self._left > 0:
            reach = self._radius * self._left / self._seconds * sqrt(self._random.random())
            angle = self._random.uniform(0, tau)
            self.offset = (reach * cos(angle), reach * sin(angle))
            self._left -= seconds
        else:
            self.offset = (0.0, 0.0)
