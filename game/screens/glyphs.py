"""The pictures of buttons, for the device in use."""

import re
from collections.abc import Mapping

from game.hosts.protocol import Host
from game.language import _
from game.saves.bindings import Device, Layout
from game.view.art import Art
from game.view.prompts import Glyph, Prompts
from game.view.text import has_glyph

_ICONS = {f"Pad{name}": f"ui/pad.{name.lower()}" for name in ("South", "East", "West", "North", "Start")}
_ICONS |= {f"Touch{name}": f"ui/touch.{name.lower()}" for name in ("Left", "Right", "Jump")}
_ICONS["TouchPause"] = "ui/pause"
_LABELS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Escape": "Esc", "Back": "Select"}
_LABELS |= {"ShiftLeft": "← Shift", "ShiftRight": "Shift →"}


def glyph_of(host: Host, art: Art, button: str) -> Glyph:
    if button in _ICONS:
        return Glyph(icon=_ICONS[button])
    if button == "Space":
        return Glyph(_("Space"))
    printed = host.key_label(button)
    if printed and all(has_glyph(art, letter) for letter in printed):
        return Glyph(printed)
    name = re.sub("^(Key|Digit|Arrow|Pad)", "", button).replace("Numpad", "Num")
    return Glyph(_LABELS.get(name, name[:8]))


def prompts_for(host: Host, art: Art, device: str, layouts: Mapping[Device, Layout]) -> Prompts:
    buttons: dict[str, list[str]]
    if device == "touch":
        buttons = {"move": ["TouchLeft", "TouchRight"], "jump": ["TouchJump"], "pause": ["TouchPause"]}
    else:
        layout = layouts["pad" if device == "pad" else "keys"]
        pause, choose, back = (
            ("PadStart", "PadSouth", "PadEast") if device == "pad" else ("Escape", "Enter", "Escape")
        )
        buttons = {"move": [layout["left"][0], layout["right"][0]], "jump": layout["jump"][:1]}
        buttons |= {"restart": layout["restart"][:1], "pause": [pause], "choose": [choose], "back": [back]}
    prompts = {name: tuple(glyph_of(host, art, button) for button in each) for name, each in buttons.items()}
    if device == "pad":
        prompts["move"] = (Glyph(icon="ui/pad.stick"),)
    elif device in ("mouse", "touch"):
        prompts["choose"] = (Glyph(icon="ui/mouse" if device == "mouse" else "ui/touch.tap"),)
    return prompts
