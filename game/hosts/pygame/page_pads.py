"""Gamepads under pygbag. It has no controller module, but the browser maps every pad to one layout."""

from collections.abc import Iterator

import pygame

from game.hosts.protocol import Input

STANDARD_LAYOUT = "South East West North L1 R1 L2 R2 Back Start - - Up Down Left Right"
BUTTONS = {number: f"Pad{name}" for number, name in enumerate(STANDARD_LAYOUT.split()) if name != "-"}
STICK = (0, 1)


class PagePads:
    def __init__(self) -> None:
        pygame.joystick.init()
        self._pads: dict[int, pygame.joystick.JoystickType] = {}

    def translate(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.JOYDEVICEADDED:
                pad = pygame.Joystick(event.device_index)
                self._pads[pad.get_instance_id()] = pad
            case pygame.JOYDEVICEREMOVED if self._pads.pop(event.instance_id, None):
                yield Input("lost")
            case pygame.JOYBUTTONDOWN if event.button in BUTTONS:
                yield Input("down", BUTTONS[event.button])
            case pygame.JOYBUTTONUP if event.button in BUTTONS:
                yield Input("up", BUTTONS[event.button])
            case pygame.JOYAXISMOTION if event.axis in STICK and event.instance_id in self._pads:
                x, y = map(self._pads[event.instance_id].get_axis, STICK)
                yield Input("stick", x=x, y=y)

    def rumble(self, strength: float, seconds: float) -> None:
        """SDL cannot rumble a pad from a page."""

    def close(self) -> None:
        self._pads.clear()
