"""Gives each button its meaning, and knows which device is in use."""

from collections.abc import Mapping
from typing import NamedTuple

from game.hosts.protocol import Input
from game.input.latch import Latch
from game.saves.bindings import FIXED, Device, Layout, device_of

_MENU_BUTTONS = {
    "up": "ArrowUp KeyW PadUp",
    "down": "ArrowDown KeyS PadDown",
    "left": "ArrowLeft KeyA PadLeft",
    "right": "ArrowRight KeyD PadRight",
    "choose": "Enter NumpadEnter Space KeyZ PadSouth",
    "back": "Escape PadEast",
}
MENU_MOVES = {button: move for move, buttons in _MENU_BUTTONS.items() for button in buttons.split()}
DIRECTIONS = ("up", "down", "left", "right")
STICK = "PadStick"
HALF_TILT, FULL_TILT = 0.3, 0.65
FLICK, FLICK_OVER = 0.6, 0.4  # apart, so that a trembling stick moves a menu once
FIRST_REPEAT, REPEAT = 0.4, 0.12


class Press(NamedTuple):
    button: str
    action: str = ""  # its meaning in play
    move: str = ""  # its meaning in a menu
    repeated: bool = False


class Controls:
    def __init__(self) -> None:
        self.latch = Latch()
        self.device = "keys"  # or pad, mouse, touch
        self._actions: dict[str, str] = {}
        self._held: Press | None = None  # the menu direction that repeats
        self._until_repeat = 0.0
        self._flick = ""
        self._tilt = 0.0

    def bind(self, layouts: Mapping[Device, Layout]) -> None:
        bound = {
            b: action for layout in layouts.values() for action, buttons in layout.items() for b in buttons
        }
        self._actions = bound | FIXED

    def feed(self, given: Input, playing: bool) -> Press | None:
        """Outside play a jump button is not latched, so that choosing "Resume" is not a jump too."""
        match given.kind:
            case "down":
                return self._down(given.name, playing)
            case "up":
                self._up(given.name)
            case "stick":
                return self._stick(given.x, given.y)
            case "click":
                self.device = given.name
            case "lost":
                self.latch.release_all()
                self._held, self._flick, self._tilt = None, "", 0.0
        return None

    def repeat(self, seconds: float) -> Press | None:
        """A held direction, again."""
        self._until_repeat -= seconds
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT
        return self._held._replace(action="", repeated=True)

    def stop_repeating(self) -> None:
        self._held = None

    def _down(self, button: str, playing: bool) -> Press:
        self.device = "touch" if button.startswith("Touch") else device_of(button)
        press = Press(button, self._actions.get(button, ""), MENU_MOVES.get(button, ""))
        if press.action in ("left", "right"):
            self.latch.hold_direction(button, -1.0 if press.action == "left" else 1.0)
        elif press.action == "jump" and playing:
            self.latch.hold_jump(button)
        if press.move in DIRECTIONS:
            self._held, self._until_repeat = press, FIRST_REPEAT
        return press

    def _up(self, button: str) -> None:
        self.latch.release(button)
        if self._held and self._held.button == button:
            self._held = None

    def _stick(self, x: float, y: float) -> Press | None:
        tilt = (0.0 if abs(x) < HALF_TILT else 0.5 if abs(x) < FULL_TILT else 1.0) * (1 if x > 0 else -1)
        if tilt * self._tilt <= 0:
            self.latch.release(STICK)
        if tilt:
            self.device = "pad"
            self.latch.hold_direction(STICK, tilt)
        self._tilt = tilt

        reach = max(abs(x), abs(y))
        if reach < FLICK_OVER:
            self._flick = ""
            if self._held and self._held.button == STICK:
                self._held = None
        flick = ("right" if x > 0 else "left") if abs(x) > abs(y) else ("down" if y > 0 else "up")
        if reach < FLICK or flick == self._flick:
            return None
        self.device, self._flick = "pad", flick
        self._held, self._until_repeat = Press(STICK, move=flick), FIRST_REPEAT
        return self._held
