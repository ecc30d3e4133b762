"""A short message over any screen, which goes away by itself."""

from game.view.art import Art
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.text import draw_text, text_width, wrap

TEXT_WIDTH = 380
MAX_LINES = 4
LINE = 15
READING_TIME, PER_LETTER = 1.2, 0.05


class Notices:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._icon = ""
        self._left = 0.0
        self.lines: list[str] = []

    def post(self, text: str, icon: str = "ui/tick") -> None:
        self.lines = wrap(self._art, text, TEXT_WIDTH)[:MAX_LINES]
        self._icon = icon
        self._left = READING_TIME + PER_LETTER * len(text)

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.lines = []

    def draw(self, canvas: Canvas) -> None:
        if not self.lines:
            return
        width = max(text_width(self._art, line) for line in self.lines) + 36
        height = len(self.lines) * LINE + 9
        left, top = (canvas.viewport.width - width) // 2, canvas.viewport.picture.bottom - height - 4
        draw_panel(canvas, "ui/bubble", left, top, width, height, 4)
        canvas.sprite(self._icon, left + 14, top + height // 2)
        for number, line in enumerate(self.lines, 1):
            draw_text(canvas, line, left + 27, top + number * LINE + 1)
