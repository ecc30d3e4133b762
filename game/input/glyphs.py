"""The pictures of buttons, for the device in use."""

import re
from collections.abc import Callable

from game.actions import ACTIONS, touch_button
from game.input.bindings import Layout
from game.language import _
from game.view.art import Art
from game.view.prompts import Glyph, Prompts
from game.view.text import has_glyph

_ICONS = {f"Pad{name}": f"ui/pad.{name.lower()}" for name in ("South", "East", "West", "North", "Start")}
_LABELS = {
    **{"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "ShiftLeft": "← Shift", "ShiftRight": "Shift →"},
    **{"Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": "\\", "Slash": "/"},
    **{"Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": "."},
    **{"IntlBackslash": "<", "IntlRo": "Ro", "IntlYen": "Yen"},
    **{"NumAdd": "Num +", "NumSubtract": "Num -", "NumMultiply": "Num *", "NumDivide": "Num /"},
    **{"NumDecimal": "Num .", "PrintScreen": "PrtSc", "ScrollLock": "ScrLk", "ContextMenu": "Menu"},
    **{"Escape": "Esc", "Back": "Select", "HatX-": "←", "HatX+": "→", "HatY-": "↑", "HatY+": "↓"},
}
LONGEST_LABEL = 10


def usual_label(button: str) -> str:
    """As on an American keyboard. A joystick's buttons and axes are counted from 1, as is printed on them."""
    if numbered := re.fullmatch("Joy(Button|Axis)([0-9]{1,3})([+-]?)", button):
        kind, number, end = numbered.groups()
        return f"{'A' if kind == 'Axis' else ''}{int(number) + 1}{end}"
    name = re.sub("^(Key|Digit|Arrow|Pad|Joy)", "", button).replace("Numpad", "Num")
    return _LABELS.get(name, name[:LONGEST_LABEL])


def glyph_of(art: Art, button: str, printed: str | None) -> Glyph:
    """`printed` is what the player's own keyboard has on that key, if it is known."""
    icons = _ICONS | {touch_button(action.name): action.icon for action in ACTIONS}
    if button in icons:
        return Glyph(icon=icons[button])
    if button == "Space":
        return Glyph(_("Space"))
    if printed and all(has_glyph(art, letter) for letter in printed):
        return Glyph(printed)
    return Glyph(usual_label(button))


def prompts_for(device: str, layout: Layout, glyph: Callable[[str], Glyph]) -> Prompts:
    """`layout` is that of the device in use, or the keyboard's for the mouse and for touch."""
    buttons = {name: own[0] for name, own in layout.items() if own}
    if device == "touch":
        buttons = {action.name: touch_button(action.name) for action in ACTIONS if action.icon}
    elif device == "joystick":
        buttons["choose"] = buttons["jump"]
    elif device == "pad":
        buttons |= {"pause": "PadStart", "choose": "PadSouth", "back": "PadEast"}
    else:
        buttons |= {"pause": "Escape", "choose": "Enter", "back": "Escape"}
    # An action with no button on this device is reached through the pause menu.
    prompts = {action.name: (glyph(buttons["pause"]),) for action in ACTIONS}
    prompts |= {name: (glyph(button),) for name, button in buttons.items()}
    if device in ("mouse", "touch"):
        prompts["choose"] = (Glyph(icon="ui/mouse" if device == "mouse" else "ui/touch.tap"),)
    move = (Glyph(icon="ui/pad.stick"),) if device == "pad" else prompts["left"] + prompts["right"]
    return prompts | {"move": move}
