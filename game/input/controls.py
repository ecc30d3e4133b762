"""Gives each button its meaning, and knows which device is in use."""

from collections.abc import Iterator
from typing import NamedTuple

from game.hosts.protocol import POINTER_KINDS, Host, Input
from game.input.actions import extra_actions
from game.input.bindings import DEVICES, Device, Layout, device_of, fixed_buttons, read_layout
from game.input.glyphs import glyph_of, prompts_for
from game.input.latch import Latch
from game.input.touch import TouchControls
from game.saves.profile import Profile
from game.view.art import Art
from game.view.prompts import Glyph, Prompts
from game.view.viewport import Viewport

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
    def __init__(self, host: Host, art: Art, profile: Profile) -> None:
        self.latch = Latch()
        self.touch = TouchControls(art)
        self.device = "touch" if host.window.touch else "keys"  # or pad, mouse
        self.news: list[str] = []  # for the player. The loop shows and clears it
        self.layouts: dict[Device, Layout] = {}
        self._host, self._art, self._profile = host, art, profile
        self._bindings: object = None  # as stored, when the layouts were read
        self._prompts: Prompts | None = None
        self._actions: dict[str, str] = {}
        self._held: Press | None = None  # the menu direction that repeats
        self._until_repeat = 0.0
        self._flick = ""
        self._tilt = 0.0
        self.apply_settings()

    def apply_settings(self) -> None:
        """Call after any input, which may have changed the profile or the device in use."""
        self._prompts = None
        if self._bindings != self._profile.bindings:
            self._bindings = stored = self._profile.bindings
            self.layouts = {device: read_layout(device, stored.get(device)) for device in DEVICES}
            self._actions = fixed_buttons()
            for layout in self.layouts.values():
                self._actions |= {button: action for action in layout for button in layout[action]}

    def bind(self, device: Device, layout: Layout) -> None:
        self._profile.bind(device, layout)
        self.apply_settings()

    def glyph(self, button: str) -> Glyph:
        return glyph_of(self._host, self._art, button)

    def prompts(self) -> Prompts:
        """The pictures of the buttons of the device in use."""
        if self._prompts is None:
            layout = self.layouts["pad" if self.device == "pad" else "keys"]
            self._prompts = prompts_for(self.device, layout, self.glyph)
        return self._prompts

    def feed(self, given: Input, viewport: Viewport, playing: bool) -> Iterator[Press | Input]:
        """Turn a host's input into presses. What is no button comes back, with pointers in view pixels.

        Outside play a jump button is not latched, so that choosing "Resume" is not a jump too.
        """
        if given.kind in POINTER_KINDS:
            given = given._replace(x=given.x / viewport.zoom, y=given.y / viewport.zoom)
        if given.kind == "pointer_down":
            self.device = given.name
        elif given.kind == "lost":
            self.latch.release_all()
            self._held, self._flick, self._tilt = None, "", 0.0
        for each in self.touch.feed(given, viewport, playing):
            if each.kind == "down":
                yield self._down(each.name, playing)
            elif each.kind == "up":
                self._up(each.name)
            elif each.kind != "stick":
                yield each
            elif press := self._stick(each.x, each.y):
                yield press

    def rumble(self, strength: float, seconds: float) -> None:
        if self.device == "pad":
            self._host.rumble(strength, seconds)
        elif self.device == "touch":
            self._host.vibrate(strength * seconds)  # a phone has one strength, so a weak one is short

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
        elif playing and press.action in ("jump", *extra_actions()):
            self.latch.hold_action(button, press.action)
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
