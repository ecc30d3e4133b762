"""The player's choices, and the values that each can take."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.sim.characters import CHARACTERS
from game.sim.setup import Setup


class Settings(NamedTuple):
    character: str = "balanced"
    language: str = ""  # empty follows the system
    music: int = 80
    effects: int = 80
    muted: bool = False
    shake: int = 100
    reduced_flashing: bool | None = None  # None follows the system
    reduced_motion: bool | None = None
    whole_zoom: bool = False
    timer: bool = False
    ghost: str = "best"
    speed: int = 100
    invincible: bool = False
    extra_jump: bool = False
    touch_size: int = 100
    touch_opacity: int = 50
    touch_inset: int = 0
    touch_lift: int = 0
    left_handed: bool = False
    vibration: bool = True
    turn_suggested: bool = False

    def setup(self) -> Setup:
        return Setup(self.character, self.invincible, self.extra_jump)


CHOICES: dict[str, Sequence[Any]] = {
    "character": tuple(CHARACTERS),
    "music": range(0, 101, 10),
    "effects": range(0, 101, 10),
    "shake": range(0, 101, 25),
    "ghost": ("best", "par", "off"),
    "speed": range(50, 101, 10),
    "touch_size": range(70, 151, 10),
    "touch_opacity": range(20, 101, 10),
    "touch_inset": range(0, 101, 10),
    "touch_lift": range(0, 101, 10),
}
SWITCH = (False, True)
SETUP = ("character", "speed", "invincible", "extra_jump")  # changing one of these restarts a level
TOUCH = ("touch_size", "touch_opacity", "touch_inset", "touch_lift", "left_handed", "vibration")


def read_settings(stored: Mapping[str, Any]) -> Settings:
    """A value that this version does not know gives the default, and stays in the save."""
    return Settings(**{name: value for name, value in stored.items() if _is_allowed(name, value)})


def _is_allowed(name: str, value: object) -> bool:
    if name == "language":
        return isinstance(value, str)
    choices = CHOICES.get(name, SWITCH)
    return name in Settings._fields and type(value) is type(choices[0]) and value in choices
