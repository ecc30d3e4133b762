"""Changing the buttons of actions, a press at a time. Nothing changes but what the player asks for."""

from typing import Literal, NamedTuple

from game.input.bindings import MAX_BUTTONS, UNKNOWN_LAYOUT, Device, can_bind, device_of, label_of, owner_of
from game.input.controls import Controls
from game.language import _


class Answer(NamedTuple):
    outcome: Literal["changed", "cancelled", "refused", "wants_another"]
    news: str = ""


class Rebinding:
    """The layout is saved only once every action has a button."""

    def __init__(self, controls: Controls, device: Device, action: str) -> None:
        self.action = action  # the one that the next button is for
        self.instruction = _("Press a new button to add it, or an old one to remove it.")
        self.layout = {name: buttons[:] for name, buttons in controls.layouts[device].items()}
        self._controls = controls
        self._device: Device = device

    @property
    def buttons(self) -> list[str]:
        return self.layout[self.action]

    def offer(self, button: str) -> Answer:
        """After "changed" or "cancelled", this rebinding is over."""
        if (self._device, device_of(button)) == ("pad", "joystick"):
            return Answer("cancelled", _(UNKNOWN_LAYOUT))
        if button in ("Escape", "PadStart") or device_of(button) != self._device:
            return Answer("cancelled")
        return self._take(button) if can_bind(button) else Answer("refused", _("That button is reserved."))

    def _take(self, button: str) -> Answer:
        own, owner = self.buttons, owner_of(self.layout, button)
        if own == [button]:
            return Answer("refused", _("Every action keeps one button."))
        if owner != self.action and len(own) >= MAX_BUTTONS:
            return Answer("refused", _("There is no room for another button. Remove one first."))
        if owner:
            self.layout[owner].remove(button)
        if owner != self.action:
            own.insert(0, button)
        if owner and not self.layout[owner]:
            self.action = owner
            self.instruction = _("That was the only button for {action}. Press a new one for it.").format(
                action=label_of(owner)
            )
            return Answer("wants_another")
        self._controls.bind(self._device, self.layout)
        if owner and owner != self.action:
            return Answer("changed", _("Taken from: {action}").format(action=label_of(owner)))
        return Answer("changed")


class SettingUp(Rebinding):
    """Asks for one button for each action in turn. An action that is skipped gets one that is free."""

    def __init__(self, controls: Controls, device: Device) -> None:
        self._waiting = iter(controls.layouts[device])
        super().__init__(controls, device, next(self._waiting))
        self.instruction = _("Press the button for this. To skip it, press one that you have already used.")
        self.layout = {name: [] for name in self.layout}

    def _take(self, button: str) -> Answer:
        if not owner_of(self.layout, button):
            self.buttons.append(button)
        if following := next(self._waiting, None):
            self.action = following
            return Answer("wants_another")
        self._controls.bind(self._device, self.layout)
        return Answer("changed")
