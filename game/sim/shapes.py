"""Rectangles and circles. Touching an edge is not overlapping."""

from math import floor
from typing import NamedTuple

# A body put against a wall can be off by a rounding error. Anything nearer than this only touches.
SKIN = 1e-9


class Rect:
    __slots__ = ("bottom", "left", "right", "top")

    def __init__(self, left: float, bottom: float, right: float, top: float) -> None:
        self.left = left
        self.bottom = bottom
        self.right = right
        self.top = top

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.left, self.bottom, self.right, self.top

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.left + SKIN < other.right
            and other.left + SKIN < self.right
            and self.bottom + SKIN < other.top
            and other.bottom + SKIN < self.top
        )

    def overlaps_circle(self, x: float, y: float, radius: float) -> bool:
        dx = max(self.left - x, 0.0, x - self.right)
        dy = max(self.bottom - y, 0.0, y - self.top)
        return dx * dx + dy * dy + SKIN < radius * radius

    def is_crossed(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        """By the line between two points."""
        if max(x0, x1) <= self.left or min(x0, x1) >= self.right:
            return False
        if max(y0, y1) <= self.bottom or min(y0, y1) >= self.top:
            return False
        corners = ((x, y) for x in (self.left, self.right) for y in (self.bottom, self.top))
        sides = [(x - x0) * (y1 - y0) - (y - y0) * (x1 - x0) for x, y in corners]
        return min(sides) < 0 < max(sides)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def squares(self, size: int) -> list[tuple[int, int]]:
        """The squares of a grid that it touches, row by row."""
        left, bottom, right, top = (floor(edge / size) for edge in self.edges)
        return [(x, y) for y in range(bottom, top + 1) for x in range(left, right + 1)]


class Collider(NamedTuple):
    width: float
    height: float
    centre: float  # above the thing's position

    def at(self, x: float, y: float) -> Rect:
        width, height, centre = self
        return Rect(x - width / 2, y + (centre - height / 2), x + width / 2, y + (centre + height / 2))
