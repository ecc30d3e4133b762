"""Pads whose layout is unknown. Their buttons, axes and hats go by number."""

from collections.abc import Iterator

import pygame

from game.hosts.protocol import Input


class Joysticks:
    def __init__(self) -> None:
        self._open: dict[int, pygame.joystick.JoystickType] = {}

    def add(self, joystick: pygame.joystick.JoystickType) -> Iterator[Input]:
        number = joystick.get_instance_id()
        self._open[number] = joystick
        yield Input("joystick", pointer=number)
        for axis in range(joystick.get_numaxes()):
            yield Input("axis", f"JoyAxis{axis}", joystick.get_axis(axis), pointer=number)
        yield from _hat(number, 0, 0)

    def translate(self, event: pygame.Event) -> Iterator[Input]:
        if (number := getattr(event, "instance_id", -1)) not in self._open:
            return
        match event.type:
            case pygame.JOYDEVICEREMOVED:
                del self._open[number]
                yield Input("lost")
            case pygame.JOYBUTTONDOWN:
                yield Input("down", f"JoyButton{event.button}")
            case pygame.JOYBUTTONUP:
                yield Input("up", f"JoyButton{event.button}")
            case pygame.JOYAXISMOTION:
                yield Input("axis", f"JoyAxis{event.axis}", event.value, pointer=number)
            case pygame.JOYHATMOTION:
                yield from _hat(number, *event.value)

    def close(self) -> None:
        self._open.clear()


def _hat(joystick: int, right: int, up: int) -> Iterator[Input]:
    yield Input("axis", "JoyHatX", right, pointer=joystick)
    yield Input("axis", "JoyHatY", -up, pointer=joystick)
