"""Paths, and the platforms that follow them. They have no state: a place depends only on the step number."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, sqrt

from game.sim.clock import STEP
from game.sim.shapes import Rect
from game.sim.solids import Block

THICKNESS = 0.5
# A step asks for each place several times, and a search plays that step again. A track is cheap to keep.
REMEMBERED = 256


class Track:
    """A point that goes to the end of a path and back, for ever."""

    def __init__(self, path: Sequence[tuple[float, float]], speed: float) -> None:
        self._stride = speed * STEP
        self._points = [path[0]]
        self._distances = [0.0]
        for (x0, y0), (x1, y1) in pairwise(path):
            distance = self._distances[-1] + sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
            if distance > self._distances[-1]:
                self._points.append((x1, y1))
                self._distances.append(distance)
        self.path_length = self._distances[-1]

    @lru_cache(REMEMBERED)  # noqa: B019
    def place(self, step: int) -> tuple[float, float]:
        if not self.path_length:
            return self._points[0]
        lap = 2 * self.path_length
        distance = self._stride * step
        distance -= floor(distance / lap) * lap
        return self._point_at(min(distance, lap - distance))

    def track(self) -> Iterator[tuple[float, float]]:
        """Points along the whole path, at most one unit apart."""
        yield self._points[0]
        count = ceil(self.path_length)
        for number in range(1, count + 1):
            yield self._point_at(self.path_length * number / count)

    def _point_at(self, distance: float) -> tuple[float, float]:
        end = bisect_right(self._distances, distance, 1, len(self._distances) - 1)
        (x0, y0), (x1, y1) = self._points[end - 1 : end + 1]
        share = (distance - self._distances[end - 1]) / (self._distances[end] - self._distances[end - 1])
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


class Platform(Track):
    """Holds the player from above. Its place is the middle of its top."""

    def __init__(self, path: Sequence[tuple[float, float]], speed: float, width: float) -> None:
        super().__init__(path, speed)
        self.half_width = width / 2

    @lru_cache(REMEMBERED)  # noqa: B019
    def block(self, step: int) -> Block:
        x, y = self.place(step)
        vx = (x - self.place(step - 1)[0]) / STEP
        return Block(self.rect_at(x, y), "platform", vx=vx)

    def rect_at(self, x: float, y: float) -> Rect:
        return Rect(x - self.half_width, y - THICKNESS, x + self.half_width, y)
