"""Where the view goes in a window."""

from pygame import Rect

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH

LEAST_WHOLE_FILL = 0.9
MOST_OF_DESKTOP = 0.85  # leaves room for the title bar and the task bar


def largest_zoom(width: float, height: float) -> float:
    return min(width / VIEW_WIDTH, height / VIEW_HEIGHT)


def opening_size(desktop_width: int, desktop_height: int) -> tuple[int, int]:
    zoom = max(1, int(largest_zoom(desktop_width, desktop_height) * MOST_OF_DESKTOP))
    return VIEW_WIDTH * zoom, VIEW_HEIGHT * zoom


def place_view(width: int, height: int, force_whole: bool) -> Rect:
    """Centred at a whole zoom, or fitted where that would waste too much. In device pixels."""
    zoom = largest_zoom(width, height)
    if zoom >= 1 and (force_whole or int(zoom) >= zoom * LEAST_WHOLE_FILL):
        zoom = int(zoom)
    view_width, view_height = max(1, round(VIEW_WIDTH * zoom)), max(1, round(VIEW_HEIGHT * zoom))
    return Rect((width - view_width) // 2, (height - view_height) // 2, view_width, view_height)
