"""How the view fits a window. A view pixel is one pixel of the game's art."""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH, Window

LEAST_WHOLE_FILL = 0.9  # a whole zoom that fills less of the window gives way to one that fits
LEAST_MENU_ZOOM = 10 / 8  # the font's capitals are 8 pixels high, and must be 10 on the page
LEAST_MENU_SIDE = 256
MOST_WIDTH = 672  # of a level: 21 to 9. Enemies wake further away than this shows
MOST_HEIGHT = 320  # enough to fill what a whole zoom leaves over
ABOVE_WHEN_UPRIGHT = 0.3  # the share of the spare height above a level. The rest is for thumbs
ROUNDING = 6  # decimal places, so that 512.0000001 pixels are not 513


class Box(NamedTuple):
    left: int = 0
    top: int = 0
    width: int = 0
    height: int = 0

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def moved(self, right: int, down: int) -> "Box":
        return Box(self.left + right, self.top + down, self.width, self.height)

    def overlap(self, other: "Box") -> "Box":
        """The part that is in both. Its width or height is 0 if there is none."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, max(right - left, 0), max(bottom - top, 0))


class Viewport(NamedTuple):
    """The view starts at the window's top left corner, and covers all of the window."""

    width: int = VIEW_WIDTH
    height: int = VIEW_HEIGHT
    zoom: float = 2.0  # CSS pixels to a view pixel
    safe: Box = Box(0, 0, VIEW_WIDTH, VIEW_HEIGHT)  # clear of notches and the system's bars

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def upright(self) -> bool:
        return self.height > self.width

    @property
    def picture(self) -> Box:
        """Where a level is shown. A wide window shows more of it."""
        width, height = min(self.width, MOST_WIDTH), min(self.height, MOST_HEIGHT)
        top = (self.height - height) // 2
        if self.upright:
            height = min(height, VIEW_HEIGHT)
            top = self.safe.top + round(max(self.safe.height - height, 0) * ABOVE_WHEN_UPRIGHT)
        return Box((self.width - width) // 2, top, width, height)


USUAL_VIEWPORT = Viewport()


@lru_cache(1)
def play_viewport(window: Window, whole_zoom: bool = False) -> Viewport:
    """The largest zoom at which 512 x 288 fits. It is whole in device pixels unless that wastes too much."""
    _top, right, _bottom, left = window.insets
    width, height = (_device_pixels(window, side) for side in (window.width - left - right, window.height))
    zoom = min(width / VIEW_WIDTH, height / VIEW_HEIGHT)
    if zoom >= 1 and (whole_zoom or floor(zoom) >= zoom * LEAST_WHOLE_FILL):
        zoom = floor(zoom)
    return _covering(window, zoom / window.pixel_ratio)


@lru_cache(1)
def menu_viewport(window: Window, whole_zoom: bool = False) -> Viewport:
    """The same as in play, unless its text would be too small to read."""
    play = play_viewport(window, whole_zoom)
    if play.zoom >= LEAST_MENU_ZOOM:
        return play
    whole = _covering(window, ceil(LEAST_MENU_ZOOM * window.pixel_ratio) / window.pixel_ratio)
    if whole_zoom and min(whole.width, whole.height) >= LEAST_MENU_SIDE:
        return whole
    return _covering(window, LEAST_MENU_ZOOM)


def _device_pixels(window: Window, css_pixels: float) -> int:
    return max(round(css_pixels * window.pixel_ratio), 1)


def _covering(window: Window, zoom: float) -> Viewport:
    """The last row and column may be cut by the window's edge, and are then not safe."""

    def in_view(css_pixels: float) -> float:
        return round(css_pixels / zoom, ROUNDING)

    width, height = (
        _device_pixels(window, side) / window.pixel_ratio for side in (window.width, window.height)
    )
    top, right, bottom, left = window.insets
    x, y = ceil(in_view(left)), ceil(in_view(top))
    safe = Box(x, y, floor(in_view(width - right)) - x, floor(in_view(height - bottom)) - y)
    return Viewport(ceil(in_view(width)), ceil(in_view(height)), zoom, safe)
