"""Moving platforms. A mover has no state: its place depends only on the step number."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor, sqrt

from game.sim.body import HALF_WIDTH, Body
from game.sim.clock import STEP
from game.sim.collision import rise_to, sink_to, slide_to
from game.sim.level import Thing
from game.sim.shapes import SKIN, Rect
from game.sim.solids import Block, Solids

THICKNESS = 0.5
TOP_SPEED = 30.0


class Mover:
    def __init__(self, thing: Thing) -> None:
        self.half_width = thing.width / 2
        self._stride = thing.speed * STEP
        self._points = [thing.path[0]]
        self._distances = [0.0]
        for (x0, y0), (x1, y1) in pairwise(thing.path):
            distance = self._distances[-1] + sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
            if distance > self._distances[-1]:
                self._points.append((x1, y1))
                self._distances.append(distance)
        self.path_length = self._distances[-1]

    def place(self, step: int) -> tuple[float, float]:
        """The middle of its top."""
        if not self.path_length:
            return self._points[0]
        lap = 2 * self.path_length
        distance = self._stride * step
        distance -= floor(distance / lap) * lap
        return self._point_at(min(distance, lap - distance))

    def block(self, step: int) -> Block:
        x, y = self.place(step)
        vx = (x - self.place(step - 1)[0]) / STEP
        return Block(self.rect_at(x, y), "mover", vx=vx)

    def rect_at(self, x: float, y: float) -> Rect:
        return Rect(x - self.half_width, y - THICKNESS, x + self.half_width, y)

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


def carry(body: Body, movers: Sequence[Mover], step: int, solids: Solids) -> bool:
    """Take a rider along, or pick up one that a rising mover meets. False if a ceiling crushes it."""
    rides = []
    for mover in movers:
        (old_x, old_top), (x, top) = mover.place(step - 1), mover.place(step)
        riding = body.vy <= 0 and abs(body.y - old_top) <= SKIN
        overtaken = old_top - SKIN <= body.y < top
        if (riding or overtaken) and abs(body.x - old_x) < mover.half_width + HALF_WIDTH - SKIN:
            rides.append((top, x - old_x if riding else 0.0))
    if not rides:
        return True
    top, dx = max(rides)
    slide_to(body, body.x + dx, solids)  # a wall scrapes the rider off
    if top > body.y:
        if body.y + body.vy * STEP < top:  # too slow to get away
            body.vy = min(body.vy, 0.0)
        return rise_to(body, top, solids)
    sink_to(body, top, solids)
    return True
