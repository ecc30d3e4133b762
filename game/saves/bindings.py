"""Which buttons do what in play. Menus keep fixed buttons, so nobody can lock themselves out."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

Device: TypeAlias = Literal["keys", "pad"]
Layout: TypeAlias = dict[str, list[str]]  # the buttons of each action, on one device

MAX_BUTTONS = 4
DEFAULTS: dict[Device, Layout] = {
    "keys": {
        "left": ["ArrowLeft", "KeyA"],
        "right": ["ArrowRight", "KeyD"],
        "jump": ["Space", "ArrowUp", "KeyW", "KeyZ"],
        "pause": ["KeyP"],
        "restart": ["KeyR"],
        "mute": ["KeyM"],
    },
    "pad": {
        "left": ["PadLeft"],
        "right": ["PadRight"],
        "jump": ["PadSouth"],
        "restart": ["PadBack"],
    },
}
FIXED = {
    "Escape": "pause",
    "PadStart": "pause",
    "F3": "debug",
    "F11": "fullscreen",
    "TouchLeft": "left",
    "TouchRight": "right",
    "TouchJump": "jump",
    "TouchPause": "pause",
}
# Vietnamese input methods type Backspace by themselves. The rest belong to the system or the browser.
_RESERVED = ("Backspace", "Meta", "Alt", "Control", "F5", "F12")


def device_of(button: str) -> Device:
    return "pad" if button.startswith("Pad") else "keys"


def can_bind(button: str) -> bool:
    return bool(button) and button not in FIXED and not button.startswith(_RESERVED)


def read_layout(device: Device, stored: Mapping[str, Any]) -> Layout:
    """The stored layout if it gives every action buttons of its own, or else the default."""
    layout = stored.get(device)
    if not isinstance(layout, dict) or not all(isinstance(layout.get(a), list) for a in DEFAULTS[device]):
        return DEFAULTS[device]
    layout = {action: layout[action][:MAX_BUTTONS] for action in DEFAULTS[device]}
    buttons = [button for buttons in layout.values() for button in buttons]
    sound = all(isinstance(b, str) and can_bind(b) and device_of(b) == device for b in buttons)
    return (
        layout if sound and all(layout.values()) and len(set(buttons)) == len(buttons) else DEFAULTS[device]
    )


def owner_of(layout: Layout, button: str) -> str | None:
    return next((action for action, buttons in layout.items() if button in buttons), None)


def toggled(layout: Layout, action: str, button: str) -> Layout:
    """Give an action a button, or take away one that it has. No action is ever left with none.

    A button in use leaves its old action. If it was that action's last, the two actions trade.
    """
    result = {name: [other for other in buttons if other != button] for name, buttons in layout.items()}
    owner = owner_of(layout, button)
    if owner == action:
        return result if result[action] else layout
    if owner and not result[owner]:
        result[owner].append(result[action].pop())
    result[action] = [button, *result[action]][:MAX_BUTTONS]
    return result
