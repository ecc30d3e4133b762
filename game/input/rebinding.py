"""Changing one action's buttons, a press at a time. Nothing changes but what the player asks for."""

from typing import Literal, NamedTuple

from game.input.bindings import MAX_BUTTONS, Device, can_bind, device_of, label_of, owner_of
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

    def offer(self, button: str) -> Answer:
        """After "changed" or "cancelled", this rebinding is over."""
        if button in ("Escape", "PadStart") or device_of(button) != self._device:
            return Answer("cancelled")
        own, owner = self.layout[self.action], owner_of(self.layout, button)
        if not can_bind(button):
            return Answer("refused", _("That button is reserved."))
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
        taken = owner and owner != self.action
        return Answer(
            "changed", _("Taken from: {action}").format(action=label_of(owner)) if owner and taken else ""
        )
