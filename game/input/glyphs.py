"""The pictures of buttons, for the device in use."""

import re
from collections.abc import Callable

from game.hosts.protocol import Host
from game.input.actions import ACTIONS, touch_button
from game.input.bindings import Layout, device_of
from game.language import _
from game.view.art import Art
from game.view.prompts import Glyph, Prompts
from game.view.text import has_glyph

_ICONS = {f"Pad{name}": f"ui/pad.{name.lower()}" for name in ("South", "East", "West", "North", "Start")}
_LABELS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Escape": "Esc", "Back": "Select"}
_LABELS |= {"ShiftLeft": "← Shift", "ShiftRight": "Shift →"}


def glyph_of(host: Host, art: Art, button: str) -> Glyph:
    icons = _ICONS | {touch_button(action.name): action.icon for action in ACTIONS}
    if button in icons:
        return Glyph(icon=icons[button])
    if button == "Space":
        return Glyph(_("Space"))
    printed = host.key_label(button)
    if printed and all(has_glyph(art, letter) for letter in printed):
        return Glyph(printed)
    name = re.sub("^(Key|Digit|Arrow|Pad)", "", button).replace("Numpad", "Num")
    return Glyph(_LABELS.get(name, name[:8]))


def prompts_for(device: str, layout: Layout, glyph: Callable[[str], Glyph]) -> Prompts:
    """`layout` is the pad's if that is in use, and otherwise the keyboard's."""
    pad = device == "pad"
    buttons = {}
    for action in ACTIONS:
        if device == "touch":
            own = [touch_button(action.name)] if action.icon else []
        else:
            own = [b for b in action.fixed.split() if pad == (device_of(b) == "pad")] + layout.get(action.name, [])
        if own:
            buttons[action.name] = own[0]
    # An action with no button on this device is reached through the pause menu.
    prompts = {action.name: (glyph(buttons.get(action.name, buttons["pause"])),) for action in ACTIONS}
    choose = {"mouse": Glyph(icon="ui/mouse"), "touch": Glyph(icon="ui/touch.tap")}
    return prompts | {
        "move": (Glyph(icon="ui/pad.stick"),) if pad else prompts["left"] + prompts["right"],
        "choose": (choose.get(device) or glyph("PadSouth" if pad else "Enter"),),
        "back": (glyph("PadEast" if pad else "Escape"),),
    }
