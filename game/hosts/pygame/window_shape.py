"""The window's size and whether it is fullscreen, kept from one run to the next."""

from contextlib import suppress
from typing import NamedTuple

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.hosts.pygame.storage import FileStorage

KEY = "window"  # apart from the save, which may be carried to a machine with another screen
MOST_OF_DESKTOP = 0.85
BARS = 80  # room for the title bar and the task bar


class Shape(NamedTuple):
    width: int  # when it is not fullscreen
    height: int
    fullscreen: bool = False


def opening_shape(desktop_width: int, desktop_height: int) -> Shape:
    """As it was left, but no larger than today's desktop. The first time, the largest whole zoom."""
    try:
        *size, mode = (FileStorage().read(KEY) or "").split()
        width, height = map(int, size)
    except (OSError, ValueError):
        zoom = max(1, int(min(desktop_width / VIEW_WIDTH, desktop_height / VIEW_HEIGHT) * MOST_OF_DESKTOP))
        return Shape(VIEW_WIDTH * zoom, VIEW_HEIGHT * zoom)
    width, height = min(width, desktop_width), min(height, desktop_height - BARS)
    return Shape(max(width, VIEW_WIDTH), max(height, VIEW_HEIGHT), mode == "fullscreen")


def remember(shape: Shape) -> None:
    with suppress(OSError):  # the save reports a data folder that cannot be written
        FileStorage().write(
            KEY, f"{shape.width} {shape.height} {'fullscreen' if shape.fullscreen else 'windowed'}"
        )
