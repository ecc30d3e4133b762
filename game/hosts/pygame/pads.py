"""Gamepads, through SDL's mapping of every model that it knows to one layout."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.hosts.protocol import Input
from game.hosts.pygame.joysticks import Joysticks

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "PadSouth",
    pygame.CONTROLLER_BUTTON_B: "PadEast",
    pygame.CONTROLLER_BUTTON_X: "PadWest",
    pygame.CONTROLLER_BUTTON_Y: "PadNorth",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "PadL1",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "PadR1",
    pygame.CONTROLLER_BUTTON_BACK: "PadBack",
    pygame.CONTROLLER_BUTTON_START: "PadStart",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "PadUp",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "PadDown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "PadLeft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "PadRight",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "PadL2", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "PadR2"}
STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
AXIS_RANGE = 32767
TRIGGER_PRESS, TRIGGER_RELEASE = 0.5, 0.3  # apart, so that a trembling finger presses once
STICK_IN_USE = 0.5


class Pads:
    def __init__(self) -> None:
        controller.init()
        self._pads: dict[int, controller.Controller] = {}
        self._pulled: set[tuple[int, str]] = set()
        self._in_use: int | None = None
        self._joysticks = Joysticks()

    def translate(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may have gone again already
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._pads:
                self._pads.pop(event.instance_id).quit()
                yield Input("lost")
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self._in_use = event.instance_id
                yield Input("down", BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                yield Input("up", BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in TRIGGERS:
                yield from self._trigger(event.instance_id, TRIGGERS[event.axis], event.value / AXIS_RANGE)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK and event.instance_id in self._pads:
                yield from self._stick(event.instance_id)
            case pygame.JOYDEVICEADDED if not controller.is_controller(event.device_index):
                with suppress(pygame.error):
                    yield from self._joysticks.add(pygame.Joystick(event.device_index))
            case _:
                yield from self._joysticks.translate(event)

    def rumble(self, strength: float, seconds: float) -> None:
        if self._in_use in self._pads:
            # To SDL, a duration of 0 is for ever.
            self._pads[self._in_use].rumble(strength, strength, max(1, round(seconds * 1000)))

    def close(self) -> None:
        self._pads.clear()
        self._joysticks.close()
        controller.quit()  # pygame.quit leaves it believing that it still runs

    def _trigger(self, pad: int, name: str, pull: float) -> Iterator[Input]:
        if pull >= TRIGGER_PRESS and (pad, name) not in self._pulled:
            self._pulled.add((pad, name))
            self._in_use = pad
            yield Input("down", name)
        elif pull <= TRIGGER_RELEASE and (pad, name) in self._pulled:
            self._pulled.remove((pad, name))
            yield Input("up", name)

    def _stick(self, pad: int) -> Iterator[Input]:
        x, y = (max(-1.0, self._pads[pad].get_axis(axis) / AXIS_RANGE) for axis in STICK)
        if max(abs(x), abs(y)) >= STICK_IN_USE or self._in_use not in self._pads:
            self._in_use = pad
        if pad == self._in_use:  # the drift of a pad on the sofa must not stop the player
            yield Input("stick", x=x, y=y)
