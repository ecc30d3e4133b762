"""Which buttons do what in play. Menus keep fixed keys, so nobody can lock themselves out."""

from string import ascii_uppercase
from typing import Literal, TypeAlias

from game.input.actions import ACTIONS, touch_button

Device: TypeAlias = Literal["keys", "pad"]
Layout: TypeAlias = dict[str, list[str]]  # the buttons of each action, on one device

DEVICES: tuple[Device, ...] = ("keys", "pad")
MAX_BUTTONS = 4
# For an action whose default buttons the player has all given to others.
_SPARES: dict[Device, list[str]] = {
    "keys": [f"Key{letter}" for letter in ascii_uppercase],
    "pad": ["PadWest", "PadNorth", "PadR1", "PadL1", "PadR2", "PadL2", "PadEast", "PadDown", "PadUp"],
}
# Vietnamese input methods type Backspace by themselves. The rest belong to the system or the browser.
_RESERVED = ("Backspace", "Meta", "Alt", "Control", "F5", "F12")


def fixed_buttons() -> dict[str, str]:
    """The action of each button that cannot be bound."""
    fixed = {button: action.name for action in ACTIONS for button in action.fixed.split()}
    touch = {touch_button(action.name): action.name for action in ACTIONS if action.icon}
    return fixed | touch | {"F3": "debug", "F11": "fullscreen"}


def default_layout(device: Device) -> Layout:
    layout = {action.name: (action.keys if device == "keys" else action.pad).split() for action in ACTIONS}
    return {action: buttons for action, buttons in layout.items() if buttons}


def device_of(button: str) -> Device:
    return "pad" if button.startswith("Pad") else "keys"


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
