"""The options, a page to a subject."""

from collections.abc import Callable, Iterator
from functools import partial

from game.input.bindings import DEVICE_LABELS, Device
from game.language import _, current_language, language_name
from game.modes.destinations import Destination
from game.saves.profile import Profile
from game.screens.menus.rebind import Rebind
from game.screens.menus.settings import SettingsPage, ghost_setting, setting
from game.screens.menus.touch_settings import TouchSettings
from game.ui.ui import Ui
from game.ui.widgets import Item, Text, Widget


class Options(SettingsPage):
    NAME = "options"

    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        go: Callable[[Destination], None],
        open_assists: Callable[[], None] | None = None,
    ) -> None:
        """A level has its own way to open the assists, which says what a change would cost."""
        super().__init__(ui, profile)
        self._go = go
        self._open_assists = open_assists or (lambda: ui.push(Assists(ui, profile)))

    def title(self) -> str:
        return _("Options")

    def entries(self) -> list[Widget]:
        ui, profile = self.ui, self.profile
        return [
            setting(profile, _("Language"), "language", language_name, current_language()),
            setting(profile, _("Timer"), "timer"),
            ghost_setting(profile),
            Item(_("Sound and picture"), lambda: ui.push(SoundAndPicture(ui, profile))),
            *self._devices(),
            Item(_("Assists"), self._open_assists),
            Item(_("Saved progress"), lambda: self._go("saved progress")),
        ]

    def _devices(self) -> Iterator[Item]:
        ui = self.ui
        if ui.controls.knows_touch:
            yield Item(_("Touch controls"), lambda: ui.push(TouchSettings(ui, self.profile)))
        for device, label in DEVICE_LABELS.items():
            if device != "joystick" or ui.controls.knows_joystick:
                yield Item(_(label), partial(self._rebind, device))

    def _rebind(self, device: Device) -> None:
        self.ui.push(Rebind(self.ui, device))


class SoundAndPicture(SettingsPage):
    NAME = "sound and picture"

    def title(self) -> str:
        return _("Sound and picture")

    def entries(self) -> list[Widget]:
        profile, comfort, host = self.profile, self.ui.comfort, self.ui.host
        return [
            setting(profile, _("Music"), "music"),
            setting(profile, _("Effects"), "effects"),
            setting(profile, _("Mute"), "muted"),
            setting(profile, _("Screen shake"), "shake"),
            setting(profile, _("Vibration"), "vibration"),
            setting(profile, _("Reduce flashing"), "reduced_flashing", current=comfort.reduced_flashing),
            setting(profile, _("Reduce motion"), "reduced_motion", current=comfort.reduced_motion),
            setting(profile, _("Whole-number zoom"), "whole_zoom"),
            *([Item(_("Fullscreen"), host.toggle_fullscreen)] if host.can_fullscreen else []),
        ]


class Assists(SettingsPage):
    NAME = "assists"

    def __init__(
        self, ui: Ui, profile: Profile, cost: str = "", skip: Callable[[], None] | None = None
    ) -> None:
        """`cost` is what a change would lose, in words."""
        super().__init__(ui, profile)
        self._cost, self._skip = cost, skip

    def title(self) -> str:
        return _("Assists")

    def words(self) -> str:
        return _("Play your way. Assisted runs keep best times of their own.")

    def entries(self) -> list[Widget]:
        return [
            Text(self._cost and _("If you change one: {cost}").format(cost=self._cost), "gold"),
            setting(self.profile, _("Game speed"), "speed"),
            setting(self.profile, _("Invincible"), "invincible"),
            setting(self.profile, _("Extra air jump"), "extra_jump"),
            *([Item(_("Skip this level"), self._skip)] if self._skip else []),
        ]
