"""Gamepads under pygbag. It has no controller module, but the browser maps most pads to one layout."""

import json
from collections.abc import Iterator

import pygame

from game.hosts.protocol import PAD_BUTTONS, Input
from game.hosts.pygame.joysticks import Joysticks
from game.hosts.pygame.page import page

# SDL names a pad by the start of the browser's id for it, but does not pass on its mapping.
MAPPED_PADS = (
    "JSON.stringify(navigator.getGamepads().filter((p) => p?.mapping === 'standard').map((p) => p.id))"
)
STICK = (0, 1)


class PagePads:
    def __init__(self) -> None:
        pygame.joystick.init()
        self._pads: dict[int, pygame.joystick.JoystickType] = {}
        self._joysticks = Joysticks()

    def translate(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.JOYDEVICEADDED:
                pad = pygame.Joystick(event.device_index)
                if any(name.startswith(pad.get_name()) for name in json.loads(page.eval(MAPPED_PADS))):
                    self._pads[pad.get_instance_id()] = pad
                else:
                    yield from self._joysticks.add(pad)
            case _ if getattr(event, "instance_id", None) not in self._pads:
                yield from self._joysticks.translate(event)
            case pygame.JOYDEVICEREMOVED:
                del self._pads[event.instance_id]
                yield Input("lost")
            case pygame.JOYBUTTONDOWN if event.button in PAD_BUTTONS:
                yield Input("down", PAD_BUTTONS[event.button])
            case pygame.JOYBUTTONUP if event.button in PAD_BUTTONS:
                yield Input("up", PAD_BUTTONS[event.button])
            case pygame.JOYAXISMOTION if event.axis in STICK:
                x, y = map(self._pads[event.instance_id].get_axis, STICK)
                yield Input("stick", x=x, y=y)

    def rumble(self, strength: float, seconds: float) -> None:
        """SDL cannot rumble a pad from a page."""

    def close(self) -> None:
        self._pads.clear()
        self._joysticks.close()
