"""Suggests turning an upright phone, in the first level that is played on it and never again."""

from game.hosts.protocol import Window
from game.language import _
from game.saves.profile import Profile
from game.view.canvas import Canvas
from game.view.text import LINE_HEIGHT, draw_text, wrap

SECONDS = 8.0
ZOOM = 2  # upright, a view pixel is too small to read
MARGIN = 12


class TurnHint:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._seconds_left = 0.0

    def update(self, seconds: float, window: Window) -> None:
        self._seconds_left -= seconds
        if not window.touch or window.width >= window.height:
            self._seconds_left = 0.0
        elif not self._profile.settings.turn_suggested:
            self._profile.choose(turn_suggested=True)
            self._seconds_left = SECONDS

    def draw(self, canvas: Canvas) -> None:
        """In the space above the level, where no thumb is."""
        view = canvas.viewport
        if self._seconds_left > 0:
            text = _("Turn the screen sideways for a bigger picture.")
            lines = wrap(canvas.art, text, (view.safe.width - 2 * MARGIN) // ZOOM)
            for number, line in enumerate(reversed(lines)):
                baseline = view.picture.top - MARGIN - number * LINE_HEIGHT * ZOOM
                draw_text(canvas, line, view.width // 2, baseline, "gold", "centre", ZOOM)
