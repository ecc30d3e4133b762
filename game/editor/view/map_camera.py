"""Which part of the map is on the screen, and how large."""

from math import floor

from game.sim.shapes import Rect
from game.sim.things.properties import Point
from game.view.art import TILE
from game.view.viewport import Box

SCALES = (0.25, 0.5, 1.0, 2.0)
OVERSHOOT = 40  # view pixels that may show beyond the map, where its edges have their handles
KEEP_INSIDE = 24


class MapCamera:
    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y  # at the middle of the area, in the level's units
        self.scale = 1.0
        self.area = Box(0, 0, 1, 1)  # of the view, where the map is drawn

    @property
    def unit(self) -> int:
        """View pixels to a tile."""
        return round(TILE * self.scale)

    @property
    def corner(self) -> tuple[int, int]:
        """The area's top left corner, in view pixels right and down from the level's bottom left corner."""
        return floor(self.x * self.unit - self.area.width / 2), floor(
            -self.y * self.unit - self.area.height / 2
        )

    @property
    def seen(self) -> Rect:
        (left, top), unit = self.corner, self.unit
        return Rect(
            left / unit, -(top + self.area.height) / unit, (left + self.area.width) / unit, -top / unit
        )

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """Like `corner`, for any place."""
        return floor(x * self.unit + 0.5), -floor(y * self.unit + 0.5)

    def box(self, rect: Rect) -> Box:
        (left, top), (right, bottom) = self.pixel(rect.left, rect.top), self.pixel(rect.right, rect.bottom)
        return Box(left, top, right - left, bottom - top)

    def on_screen(self, x: float, y: float) -> tuple[int, int]:
        (across, down), (left, top) = self.pixel(x, y), self.corner
        return self.area.left + across - left, self.area.top + down - top

    def place(self, x: float, y: float) -> Point:
        """The place in the level under a point of the view."""
        left, top = self.corner
        return (left + x - self.area.left) / self.unit, -(top + y - self.area.top) / self.unit

    def pan(self, right: float, down: float) -> None:
        self.x += right / self.unit
        self.y -= down / self.unit

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """The place `about` stays where it is on the screen."""
        (x, y), old = about or (self.x, self.y), self.scale
        self.scale = SCALES[max(0, min(SCALES.index(old) + steps, len(SCALES) - 1))]
        self.x, self.y = x + (self.x - x) * old / self.scale, y + (self.y - y) * old / self.scale

    def reveal(self, x: float, y: float, margin: int = KEEP_INSIDE) -> None:
        across, up = (max(side / 2 - margin, 0) / self.unit for side in self.area[2:])
        self.x, self.y = max(x - across, min(self.x, x + across)), max(y - up, min(self.y, y + up))

    def keep_near(self, level: Rect) -> None:
        def within(at: float, low: float, high: float, side: int) -> float:
            half, middle = (side / 2 - OVERSHOOT) / self.unit, (low + high) / 2
            return max(min(low + half, middle), min(at, max(high - half, middle)))

        self.x = within(self.x, level.left, level.right, self.area.width)
        self.y = within(self.y, level.bottom, level.top, self.area.height)
