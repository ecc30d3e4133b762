"""The transition between screens: the old picture runs down like rain on a window."""

from game.hosts.protocol import OPAQUE
from game.view.art import Art, Picture
from game.view.canvas import Canvas
from game.view.viewport import USUAL_VIEWPORT

DURATION = 0.32
STRIP = 16
LAGS = (0.0, 0.22, 0.08, 0.3, 0.14, 0.04, 0.26)  # of each strip, as a share of the duration
FALL = 1 - max(LAGS)


class Wipe:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._old: Picture | None = None
        self._age = 0.0
        self._fade = False
        self.viewport = USUAL_VIEWPORT  # of the old picture

    @property
    def active(self) -> bool:
        return self._old is not None

    @property
    def covers(self) -> bool:
        """Whether the old picture is still whole."""
        return self.active and not self._age

    def start(self, old: Canvas, fade: bool) -> None:
        picture = old.bake(old.viewport.width, old.viewport.height)
        self.viewport = old.viewport
        self._stop()
        self._old, self._age, self._fade = picture, 0.0, fade

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= DURATION:
            self._stop()

    def draw(self, canvas: Canvas) -> None:
        if not self._old:
            return
        progress = self._age / DURATION
        width, height = canvas.viewport.width, canvas.viewport.height
        # A picture made for another zoom cannot be shown, so darkness takes its place.
        old = self._old if canvas.viewport == self.viewport else None
        if self._fade:
            opacity = round(OPAQUE * (1 - progress))
            if old:
                canvas.picture(old, 0, 0, opacity=opacity)
            else:
                canvas.fill("ink", 0, 0, width, height, opacity)
            return
        for number, x in enumerate(range(0, width, STRIP)):
            top = round(height * max(progress - LAGS[number % len(LAGS)], 0.0) / FALL)
            if top < height:
                if old:
                    canvas.piece(old, x, top, min(STRIP, width - x), height - top, x, top)
                else:
                    canvas.fill("ink", x, top, STRIP, height - top)
                canvas.fill("rain", x, top - 8, STRIP, 6)
                canvas.fill("ice", x, top - 2, STRIP, 2)

    def _stop(self) -> None:
        if self._old:
            self._art.images.discard(self._old.image)
            self._old = None
