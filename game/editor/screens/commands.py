"""Every button of the editor, with its keys. The bars, the keyboard, the pad and the help all read this."""

from typing import NamedTuple

from game.editor.desk import Tool
from game.input.glyphs import usual_label
from game.language import _, later


class Command(NamedTuple):
    label: str
    keys: str = ""
    pad: str = ""

    @property
    def tip(self) -> str:
        return f"{_(self.label)} ({usual_label(self.keys.split()[0])})" if self.keys else _(self.label)


TOOLS: dict[Tool, Command] = {
    "brush": Command(later("Brush"), "KeyB"),
    "line": Command(later("Line"), "KeyL"),
    "rectangle": Command(later("Rectangle"), "KeyR"),
    "fill": Command(later("Fill"), "KeyF"),
    "eraser": Command(later("Eraser"), "KeyE"),
    "select": Command(later("Select"), "KeyS"),
    "hand": Command(later("Move the view"), "KeyH"),
    "pick": Command(later("Pick up"), "KeyI"),
}
# By name, which is also that of its icon.
COMMANDS: dict[str, Command] = {
    **{str(name): command for name, command in TOOLS.items()},
    "palette": Command(later("Everything to place"), "KeyA", "PadWest"),
    "play": Command(later("Play"), "KeyP", "PadStart"),
    "play_here": Command(later("Play from here"), "KeyO", "PadBack"),
    "findings": Command(later("Can it be won?"), "KeyW"),
    "arc": Command(later("Show the jump"), "KeyJ"),
    "undo": Command(later("Undo"), "Ctrl+Z", "PadL1"),
    "redo": Command(later("Redo"), "Ctrl+Y Ctrl+Shift+Z", "PadR1"),
    "zoom_out": Command(later("Zoom out"), "Minus NumpadSubtract", "PadL2"),
    "zoom_in": Command(later("Zoom in"), "Equal NumpadAdd", "PadR2"),
    "edit": Command(later("Settings"), "KeyD"),
    "turn": Command(later("Turn"), "KeyT"),
    "lengthen": Command(later("Add a point to its path")),
    "shorten": Command(later("Remove its last point")),
    "select_all": Command(later("Select all"), "Ctrl+A"),
    "cut": Command(later("Cut"), "Ctrl+X"),
    "copy": Command(later("Copy"), "Ctrl+C"),
    "paste": Command(later("Paste"), "Ctrl+V"),
    "delete": Command(later("Delete"), "Delete Backspace"),
    "save": Command(later("Save now"), "Ctrl+S"),
    "focus": Command(later("Go to the buttons"), "Tab", "PadNorth"),
    "menu": Command(later("Menu"), "Escape"),
}
BY_BUTTON = {button: name for name, each in COMMANDS.items() for button in f"{each.keys} {each.pad}".split()}
