"""Buttons that step through a setting's values."""

from collections.abc import Callable, Sequence
from typing import Any

from game.language import _, languages, later
from game.saves.profile import Profile
from game.saves.settings import CHOICES, SWITCH
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item

GHOSTS = {"best": later("My best"), "par": later("Par"), "off": later("Off")}


class SettingsPage(Dialog):
    WIDTH = 300

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile


def setting(
    profile: Profile, label: str, name: str, show: Callable[[Any], str] | None = None, current: object = None
) -> Item:
    """`current` is for a setting that follows the system until it is chosen."""
    choices: Sequence[Any] = languages() if name == "language" else CHOICES.get(name, SWITCH)
    value = getattr(profile.settings, name) if current is None else current

    def adjust(change: int) -> None:
        index = choices.index(value) + change
        # A volume stops at its ends, and never leaps from silent to full.
        index = max(0, min(index, len(choices) - 1)) if isinstance(choices, range) else index % len(choices)
        profile.choose(**{name: choices[index]})

    return Item(label, adjust=adjust, value=(show or _plain)(value))


def ghost_setting(profile: Profile) -> Item:
    return setting(profile, _("Ghost"), "ghost", lambda ghost: _(GHOSTS[ghost]))


def _plain(value: object) -> str:
    return (_("On") if value else _("Off")) if isinstance(value, bool) else f"{value}%"
