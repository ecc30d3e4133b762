"""Tells when a click is the second half of one that has already changed the screen."""

from math import dist

WITHIN_SECONDS = 0.35
WITHIN_PIXELS = 12


class DoubleTap:
    """Without it, a double tap on "Erase progress" would also answer the question that comes up."""

    def __init__(self) -> None:
        self._place = (0.0, 0.0)
        self._age = WITHIN_SECONDS
        self._screen_changed = False

    def update(self, seconds: float) -> None:
        self._age += seconds

    def note_new_screen(self) -> None:
        self._screen_changed = True

    def is_stray(self, x: float, y: float) -> bool:
        """Call once for each click."""
        if self._screen_changed and self._age < WITHIN_SECONDS and dist((x, y), self._place) < WITHIN_PIXELS:
            return True
        self._place, self._age, self._screen_changed = (x, y), 0.0, False
        return False
