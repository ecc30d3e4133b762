"""Tells the player whenever progress is in danger."""

from collections.abc import Callable

from game.language import _, later
from game.modes.destinations import Destination
from game.modes.progress import full_run_under_way
from game.saves.profile import Profile
from game.ui.notices import WARNING
from game.ui.ui import Ui
from game.ui.widgets import Item

TROUBLES = {
    "unavailable": later(
        "Progress is not being kept: storage is blocked or full. You can export it in Options."
    ),
    "newer": later("Your save is from a newer Rainhop, so it is left alone. Progress is not being kept."),
    "restored": later("Your save was damaged. It has been set aside, and its backup is in use."),
    "lost": later("Your save and its backup were damaged. They have been set aside."),
    "fleeting": later("This browser will forget your progress when it quits. Export it before you leave."),
}


def export_items(ui: Ui, profile: Profile, go: Callable[[Destination], None]) -> list[Item]:
    """A button that exports at one tap, wherever progress will not last."""
    if profile.keeping and ui.host.storage.lasting:
        return []
    return [Item(_("Progress will not be kept: export it"), lambda: go("export"))]


class SaveWatch:
    def __init__(self, ui: Ui, profile: Profile) -> None:
        self._ui, self._profile = ui, profile
        self._trouble: str | None = None
        self._guarded = False
        self._lasting = ui.host.storage.lasting
        if full_run_under_way(profile):
            ui.notices.post(_("Your full run is waiting in Extras."), "ui/clock")

    def update(self, seconds: float) -> bool:
        """Retries failed writes too. Says whether the picture must be drawn again."""
        ui, profile = self._ui, self._profile
        profile.update(seconds)
        guarded = profile.unsaved or ui.stack[0].guarded
        if guarded != self._guarded:
            self._guarded = guarded
            ui.host.warn_before_leaving(guarded)
        if not ui.top.PLAYING:  # asking a page costs too much for every frame of play
            self._lasting = ui.host.storage.lasting
        trouble = profile.trouble or (None if self._lasting else "fleeting")
        changed, self._trouble = trouble != self._trouble, trouble
        if trouble and changed:
            ui.notices.post(_(TROUBLES[trouble]), WARNING)
        return changed
