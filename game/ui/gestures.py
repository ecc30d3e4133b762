"""Turns the mouse and fingers into a screen's taps, hovers and scrolls."""

from math import dist
from typing import NamedTuple

from game.hosts.protocol import Input
from game.ui.screen import Screen

DRAG_PIXELS = 6  # a finger may slip this far in a tap
DOUBLE_TAP_SECONDS = 0.35
DOUBLE_TAP_PIXELS = 12


class _Contact(NamedTuple):
    y: float
    dragging: bool = False


class Gestures:
    def __init__(self) -> None:
        self._contacts: dict[int, _Contact] = {}  # by pointer
        self.zoom = 1.0  # of the view, which may differ from one screen to the next
        self._last_tap = (0.0, 0.0)  # in the window's pixels
        self._since_tap = DOUBLE_TAP_SECONDS
        self._screen_is_new = False

    def update(self, seconds: float) -> None:
        self._since_tap += seconds

    def note_new_screen(self) -> None:
        """A finger that landed on the old screen does nothing to the new one."""
        self._contacts.clear()
        self._screen_is_new = True

    def feed(self, given: Input, screen: Screen) -> None:
        contact = self._contacts.get(given.pointer)
        match given.kind:
            case _ if screen.EDITING:
                self._pass_on(given, screen)
            case "wheel":
                screen.scroll(given.y)
            case "pointer_down":
                self._contacts[given.pointer] = _Contact(given.y)
            case "pointer_move" if contact:
                moved = contact.y - given.y
                if (contact.dragging or abs(moved) > DRAG_PIXELS) and screen.scroll(moved):
                    self._contacts[given.pointer] = _Contact(given.y, dragging=True)
            case "pointer_move" if given.name == "mouse":
                screen.hover(given.x, given.y)
            case "pointer_up" | "pointer_cancel" if contact:
                del self._contacts[given.pointer]
                if given.kind == "pointer_up" and not contact.dragging:
                    self._tap(given.x, given.y, screen)

    def allows_tap(self, x: float, y: float) -> bool:
        """For a button that hears its own taps."""
        if allowed := not self._is_slip(x, y):
            self._note_tap(x, y)
        return allowed

    def _pass_on(self, given: Input, screen: Screen) -> None:
        if given.kind == "pointer_down":
            if self._is_slip(given.x, given.y):
                return
            self._contacts[given.pointer] = _Contact(given.y)
        elif given.kind == "pointer_up" and given.pointer in self._contacts:
            del self._contacts[given.pointer]
            self._note_tap(given.x, given.y)
        screen.point(given)

    def _tap(self, x: float, y: float, screen: Screen) -> None:
        if not self._is_slip(x, y) or screen.takes_double_taps:
            self._note_tap(x, y)
            screen.tap(x, y)

    def _is_slip(self, x: float, y: float) -> bool:
        """The second half of a double tap must not press whatever the first half brought up."""
        near = dist((x * self.zoom, y * self.zoom), self._last_tap) < DOUBLE_TAP_PIXELS * max(self.zoom, 1)
        return near and self._since_tap < DOUBLE_TAP_SECONDS and self._screen_is_new

    def _note_tap(self, x: float, y: float) -> None:
        self._last_tap, self._since_tap, self._screen_is_new = (x * self.zoom, y * self.zoom), 0.0, False
