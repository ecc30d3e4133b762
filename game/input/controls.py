"""Gives each button its meaning, and knows which device is in use."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.actions import extra_actions
from game.hosts.protocol import POINTER_KINDS, Host, Input
from game.input.bindings import DEVICES, UNKNOWN_LAYOUT, Device, Layout, device_of, fixed_buttons, read_layout
from game.input.glyphs import glyph_of, prompts_for, usual_label
from game.input.joystick import JoystickAxes
from game.input.latch import Latch
from game.input.touch import TouchControls
from game.input.touch_layout import TouchStyle
from game.language import _, current_language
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
JOYSTICK_MOVES = {move: move for move in ("up", "down", "left", "right", "back")} | {"jump": "choose"}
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
        self.device = "touch" if host.window.touch else "keys"  # or pad, joystick, mouse
        self.knows_touch = host.window.touch  # or the screen has been touched since
        self.news: list[str] = []  # for the player. The loop shows and clears it
        self.held: set[str] = set()  # the buttons that are down
        self.layouts: dict[Device, Layout] = {}
        self._host, self._art, self._profile = host, art, profile
        self._bindings: object = None  # as stored, when the layouts were read
        self._key_labels: dict[str, str] = {}
        self._prompts: dict[tuple[str, str], Prompts] = {}  # by device and language
        self._actions: dict[str, str] = {}
        self._joysticks: defaultdict[int, JoystickAxes] = defaultdict(JoystickAxes)
        self._held: Press | None = None  # the menu direction that repeats
        self._until_repeat = 0.0
        self._flick = ""
        self._tilt = 0.0
        self.apply_settings()

    def apply_settings(self) -> None:
        """Call after any input, which may have changed the profile."""
        chosen = self._profile.settings
        self.touch.style = TouchStyle(
            chosen.touch_size, chosen.touch_opacity, chosen.touch_inset, chosen.touch_lift, chosen.left_handed
        )
        if self._bindings != self._profile.bindings:
            self._bindings = stored = self._profile.bindings
            self._prompts.clear()
            self.layouts = {device: read_layout(device, stored.get(device)) for device in DEVICES}
            labels = stored["labels"] if isinstance(stored.get("labels"), dict) else {}
            self._key_labels = {key: label[:1] for key, label in labels.items() if isinstance(label, str)}
            self._actions = fixed_buttons()
            for layout in self.layouts.values():
                self._actions |= {button: action for action in layout for button in layout[action]}

    def bind(self, device: Device, layout: Layout) -> None:
        self._profile.bind(device, layout)
        self.apply_settings()

    def glyph(self, button: str) -> Glyph:
        return glyph_of(self._art, button, self._host.key_label(button) or self._key_labels.get(button))

    @property
    def knows_joystick(self) -> bool:
        """Whether one has been connected, or set up on an earlier visit."""
        return bool(self._joysticks) or "joystick" in self._profile.bindings

    def prompts(self) -> Prompts:
        """The pictures of the buttons of the device in use."""
        if (key := (self.device, current_language())) not in self._prompts:
            layout = self.layouts[self.device if self.device in DEVICES else "keys"]
            self._prompts[key] = prompts_for(self.device, layout, self.glyph)
        return self._prompts[key]

    def feed(self, given: Input, viewport: Viewport, playing: bool) -> Iterator[Press | Input]:
        """Turn a host's input into presses. What is no button comes back, with pointers in view pixels.

        Outside play a jump button is not latched, so that choosing "Resume" is not a jump too.
        """
        if not playing:
            self._prompts.clear()  # no host tells of a change of keyboard layout
        if given.kind in POINTER_KINDS:
            given = given._replace(x=given.x / viewport.zoom, y=given.y / viewport.zoom)
        if given.kind == "pointer_down":
            self.device = given.name
            self.knows_touch |= given.name == "touch"
        elif given.kind == "lost":
            self.latch.release_all()
            self.held.clear()
            self._held, self._flick, self._tilt = None, "", 0.0
        elif given.kind == "joystick":
            self._greet_joystick(given.pointer)
        if given.kind == "axis":
            inputs = self._joysticks[given.pointer].move(given.name, given.x)
        else:
            inputs = self.touch.feed(given, viewport, playing)
        for each in inputs:
            if each.kind == "down":
                yield self._down(each.name, playing)
            elif each.kind == "up":
                self._up(each.name)
            elif each.kind != "stick":
                yield each
            elif press := self._stick(each.x, each.y):
                yield press

    def rumble(self, strength: float, seconds: float) -> None:
        if not self._profile.settings.vibration:
            return
        if self.device in ("pad", "joystick"):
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

    def _greet_joystick(self, number: int) -> None:
        if not self.knows_joystick:
            self.news.append(_(UNKNOWN_LAYOUT))
        self._joysticks[number] = JoystickAxes()

    def _remember_label(self, key: str) -> None:
        """In another site's frame, a browser tells what is on a key only once it has been pressed."""
        label = self._host.key_label(key)
        if label and label != self._key_labels.get(key, usual_label(key)):
            self._profile.bind("labels", self._key_labels | {key: label})
            self.apply_settings()

    def _down(self, button: str, playing: bool) -> Press:
        self.device = "touch" if button.startswith("Touch") else device_of(button)
        if self.device == "keys":
            self._remember_label(button)
        self.held.add(button)
        action = self._actions.get(button, "")
        move = JOYSTICK_MOVES.get(action) if self.device == "joystick" else MENU_MOVES.get(button)
        press = Press(button, action, move or "")
        if press.action in ("left", "right"):
            self.latch.hold_direction(button, -1.0 if press.action == "left" else 1.0)
        elif playing and press.action in ("jump", *extra_actions()):
            self.latch.hold_action(button, press.action)
        if press.move in DIRECTIONS:
            self._held, self._until_repeat = press, FIRST_REPEAT
        return press

    def _up(self, button: str) -> None:
        self.latch.release(button)
        self.held.discard(button)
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
