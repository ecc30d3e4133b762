"""Short messages over any screen, which go away by themselves."""

from typing import NamedTuple

from game.view.canvas import Canvas
from game.view.nine_slice import draw_bubble_panel
from game.view.text import draw_text, text_width, wrap
from game.view.viewport import LEAST_MENU_ZOOM

WARNING = "ui/warning"
TEXT_WIDTH = 380
MAX_LINES = 6
MAX_NOTICES = 3
LINE = 15
MARGINS = 36  # beside the text, with the icon
READING_TIME, PER_LETTER = 1.2, 0.05


class _Notice(NamedTuple):
    text: str
    icon: str
    until: float


class Notices:
    def __init__(self) -> None:
        self._now = 0.0
        self._notices: list[_Notice] = []

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._notices]

    def post(self, text: str, icon: str = "ui/tick") -> None:
        """It replaces an older one with its icon, except that no warning hides another."""
        kept = [old for old in self._notices if old.text != text and (old.icon != icon or icon == WARNING)]
        notice = _Notice(text, icon, self._now + READING_TIME + PER_LETTER * len(text))
        self._notices = [*kept, notice][-MAX_NOTICES:]

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._notices = [notice for notice in self._notices if notice.until > self._now]

    def draw(self, canvas: Canvas) -> None:
        """At the bottom, or at the top of an upright phone, where the bottom is under the thumbs."""
        view = canvas.viewport
        y = view.safe.top + 4 if view.upright else view.safe.bottom - 4
        for notice in self._notices:
            height = draw_bubble(canvas, notice.text, notice.icon, y, upward=not view.upright) + 2
            y += height if view.upright else -height


def draw_bubble(canvas: Canvas, text: str, icon: str, y: int, upward: bool = False) -> int:
    """Centred, and large enough to read even over a level on an upright phone. Returns its height."""
    safe, zoom = canvas.viewport.safe, max(round(LEAST_MENU_ZOOM / canvas.viewport.zoom), 1)
    lines = wrap(canvas.art, text[:1000], min(TEXT_WIDTH, safe.width // zoom - MARGINS - 4))[:MAX_LINES]
    width = (max(text_width(canvas.art, line) for line in lines) + MARGINS) * zoom
    height = (len(lines) * LINE + 9) * zoom
    left, top = safe.centre[0] - width // 2, y - height if upward else y
    draw_bubble_panel(canvas, left, top, width, height)
    canvas.picture(canvas.art[icon].ticks[0], left + 14 * zoom, top + height // 2, zoom=zoom)
    for number, line in enumerate(lines, 1):
        draw_text(canvas, line, left + 27 * zoom, top + (number * LINE + 1) * zoom, zoom=zoom)
    return height
