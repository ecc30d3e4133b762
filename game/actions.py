"""Everything that a player can do in a level. docs/adding-an-action.md shows how to add a row."""

from typing import NamedTuple

from game.language import later


class Action(NamedTuple):
    name: str  # in saves and code. A sign shows its button with {name}
    label: str  # on the bindings screen
    keys: str  # its default keys, by position. Prompts show the first
    pad: str = ""  # its default buttons on a pad
    icon: str = ""  # the clip on its touch control, if it has one
    letter: str = ""  # in input text. With one, the simulation finds its name in `Buttons.actions`
    fixed: str = ""  # buttons that do it whatever the player binds


ACTIONS = [
    Action("left", later("Left"), "ArrowLeft KeyA", "PadLeft", "ui/touch.left"),
    Action("right", later("Right"), "ArrowRight KeyD", "PadRight", "ui/touch.right"),
    Action("jump", later("Jump"), "Space ArrowUp KeyW KeyZ", "PadSouth", "ui/touch.jump"),
    Action("action", later("Special move"), "KeyX KeyK", "PadWest", "ui/touch.action", "A"),
    Action("pause", later("Pause"), "KeyP", icon="ui/pause", fixed="Escape PadStart"),
    Action("restart", later("Restart"), "KeyR", "PadBack"),
    Action("mute", later("Mute"), "KeyM"),
]


def touch_button(action: str) -> str:
    return f"Touch{action.title()}"


def extra_actions() -> dict[str, str]:
    """The letters of the actions that the simulation hears of besides running and jumping, by name."""
    return {action.name: action.letter for action in ACTIONS if action.letter}
