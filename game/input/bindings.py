"""Which buttons do what in play. Menus keep fixed keys, so nobody can lock themselves out."""

from string import ascii_uppercase
from typing import Literal, TypeAlias

from game.actions import ACTIONS, touch_button
from game.hosts.protocol import PAD_BUTTONS
from game.language import _, later

Device: TypeAlias = Literal["keys", "pad", "joystick"]
Layout: TypeAlias = dict[str, list[str]]  # the buttons of each action, on one device

DEVICE_LABELS: dict[Device, str] = {
    "keys": later("Keyboard"),
    "pad": later("Gamepad"),
    "joystick": later("Other gamepad"),
}
DEVICES = tuple(DEVICE_LABELS)
UNKNOWN_LAYOUT = later("This gamepad's layout is unknown. Set it in Options, under Other gamepad.")
MAX_BUTTONS = 5
# A joystick's layout is unknown, so its menu buttons can be bound too. Jump also chooses.
_MENU_ROWS = {
    "up": (later("Menu up"), "PadUp"),
    "down": (later("Menu down"), "PadDown"),
    "back": (later("Menu back"), "PadEast"),
}
# Where most joysticks have each of a pad's buttons.
_ON_JOYSTICK = {button: f"JoyButton{number}" for number, button in PAD_BUTTONS.items()} | {
    "PadLeft": "JoyAxis0- JoyHatX-",
    "PadRight": "JoyAxis0+ JoyHatX+",
    "PadUp": "JoyAxis1- JoyHatY-",
    "PadDown": "JoyAxis1+ JoyHatY+",
}
# For an action whose default buttons the player has all given to others.
_SPARES: dict[Device, list[str]] = {
    "keys": [f"Key{letter}" for letter in ascii_uppercase],
    "pad": ["PadWest", "PadNorth", "PadR1", "PadL1", "PadR2", "PadL2", "PadEast", "PadDown", "PadUp"],
    "joystick": [f"JoyButton{number}" for number in PAD_BUTTONS],
}
# Vietnamese input methods type Backspace by themselves. The rest belong to the system or the browser.
_RESERVED = ("Backspace", "Meta", "Alt", "Control", "F5", "F12")


def fixed_buttons() -> dict[str, str]:
    """The action of each button that cannot be bound."""
    fixed = {button: action.name for action in ACTIONS for button in action.fixed.split()}
    touch = {touch_button(action.name): action.name for action in ACTIONS if action.icon}
    return fixed | touch | {"F3": "debug", "F11": "fullscreen"}


def default_layout(device: Device) -> Layout:
    if device == "joystick":
        on_pad = {action.name: f"{action.pad} {action.fixed}" for action in ACTIONS}
        on_pad |= {name: button for name, (_label, button) in _MENU_ROWS.items()}
        names = {
            action: " ".join(_ON_JOYSTICK.get(b, "") for b in on_pad[action].split()) for action in on_pad
        }
    else:
        names = {action.name: action.keys if device == "keys" else action.pad for action in ACTIONS}
    return {action: buttons.split() for action, buttons in names.items() if buttons.strip()}


def label_of(name: str) -> str:
    """What the bindings screen calls a row of a layout."""
    labels = {action.name: action.label for action in ACTIONS}
    return _(labels.get(name) or _MENU_ROWS[name][0])


def device_of(button: str) -> Device:
    return "pad" if button.startswith("Pad") else "joystick" if button.startswith("Joy") else "keys"


def can_bind(button: str) -> bool:
    return bool(button) and button not in fixed_buttons() and not button.startswith(_RESERVED)


def owner_of(layout: Layout, button: str) -> str | None:
    return next((action for action, buttons in layout.items() if button in buttons), None)


def read_layout(device: Device, stored: object) -> Layout:
    """The player's own choices come first. An action that they leave out gets buttons that are free."""
    defaults = default_layout(device)
    layout: Layout = {action: [] for action in defaults}

    def free(buttons: object) -> list[str]:
        names = [name for name in buttons if isinstance(name, str)] if isinstance(buttons, list) else []
        usable = [name for name in dict.fromkeys(names) if can_bind(name) and device_of(name) == device]
        return [name for name in usable if not owner_of(layout, name)][:MAX_BUTTONS]

    for action in layout:
        layout[action] = free(stored.get(action)) if isinstance(stored, dict) else []
    for action in layout:
        layout[action] = layout[action] or free(defaults[action])
    for action in layout:
        layout[action] = layout[action] or free(_SPARES[device])[:1]
    return layout
