"""Where the level falls on the screen in one frame."""

from math import floor

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.shapes import Rect
from game.view.art import TILE


def nearest(value: float) -> int:
    """Unlike round(), takes every half the same way, so that neighbours stay in step."""
    return floor(value + 0.5)


class Lens:
    def __init__(
        self, x: float, y: float, level_height: int, width: int = VIEW_WIDTH, height: int = VIEW_HEIGHT
    ) -> None:
        """Centred on x, y, in tiles."""
        self.width, self.height = width, height
        self._exact_left = x * TILE - width / 2
        # The view's corner, in pixels from the level's top left corner.
        self.left = nearest(self._exact_left)
        self.top = nearest((level_height - y) * TILE - height / 2)
        self._floor_line = level_height * TILE - self.top
        left, top = self.left, self._floor_line
        self.seen = Rect(left / TILE, (top - height) / TILE, (left + width) / TILE, top / TILE)

    def point(self, x: float, y: float) -> tuple[int, int]:
        return floor(x * TILE + 0.5) - self.left, self._floor_line - floor(y * TILE + 0.5)

    def tracked_x(self, x: float) -> int:
        """For what moves along with the camera: rounding the two apart would make it shiver."""
        return nearest(x * TILE - self._exact_left)

    def box(self, rect: Rect) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        left, top = self.point(rect.left, rect.top)
        right, bottom = self.point(rect.right, rect.bottom)
        return left, top, right - left, bottom - top

    def shows(self, x: float, y: float, reach: float = 4.0) -> bool:
        seen = self.seen
        return seen.left - reach < x < seen.right + reach and seen.bottom - reach < y < seen.top + reach
