"""Pads are SDL's own virtual devices, so its mapping and hot-plugging really run."""

import ctypes
import sys

import pygame
import pytest

from game.hosts.protocol import Input

pytestmark = pytest.mark.skipif(
    sys.platform == "win32", reason="SDL's symbols are not reachable via pygame's"
)

UNKNOWN, GAME_CONTROLLER = 0, 1
AXES, BUTTONS, HATS = 6, 15, 1
HAT_UP_LEFT = 9
LEFT_X, LEFT_Y, LEFT_TRIGGER, RIGHT_TRIGGER = 0, 1, 4, 5


class VirtualPad:
    def __init__(self, kind=GAME_CONTROLLER):
        self.sdl = ctypes.CDLL(pygame.joystick.__file__)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(kind, AXES, BUTTONS, HATS)
        self.device = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.pull(LEFT_TRIGGER, 0)
        self.pull(RIGHT_TRIGGER, 0)

    def press(self, button, down=True):
        self.sdl.SDL_JoystickSetVirtualButton(self.device, button, down)

    def tilt(self, axis, amount):
        self.sdl.SDL_JoystickSetVirtualAxis(self.device, axis, round(amount * 32767))

    def pull(self, trigger, amount):
        self.tilt(trigger, 2 * amount - 1)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)


@pytest.fixture
def plug_in(send):
    def plug_in():
        pad = VirtualPad()
        send()
        send()
        return pad

    return plug_in


@pytest.mark.parametrize(
    ("button", "name"), [(0, "PadSouth"), (3, "PadNorth"), (6, "PadStart"), (14, "PadRight")]
)
def test_a_pad_plugged_in_during_play_works(plug_in, send, button, name):
    pad = plug_in()
    pad.press(button)
    assert send() == [Input("down", name)]
    pad.press(button, down=False)
    assert send() == [Input("up", name)]


def test_a_trembling_trigger_presses_once(plug_in, send):
    pad, given = plug_in(), []
    for amount in (0.2, 0.55, 0.45, 0.55, 1, 0):
        pad.pull(RIGHT_TRIGGER, amount)
        given += send()
    assert given == [Input("down", "PadR2"), Input("up", "PadR2")]


def test_the_stick_reads_right_and_down_as_positive(plug_in, send):
    pad = plug_in()
    pad.tilt(LEFT_X, -1)
    pad.tilt(LEFT_Y, 0.5)
    assert send()[-1][:4] == ("stick", "", pytest.approx(-1, abs=0.01), pytest.approx(0.5, abs=0.01))


def test_an_idle_pad_that_drifts_does_not_stop_the_player(plug_in, send):
    held, idle = plug_in(), plug_in()
    held.tilt(LEFT_X, 1)
    assert send()[-1].x == 1
    idle.tilt(LEFT_X, -0.1)
    assert send() == []


def test_unplugging_releases_everything_and_another_pad_can_take_over(host, plug_in, send):
    pad = plug_in()
    pad.press(0)
    send()
    pad.unplug()
    host.rumble(1, 0.1)
    assert Input("lost") in send()
    plug_in().press(1)
    assert send() == [Input("down", "PadEast")]


def test_a_pad_that_sdl_does_not_know_is_reported_by_number(send):
    pad = VirtualPad(UNKNOWN)
    assert "joystick" in [given.kind for given in send() + send()]
    pad.press(11)
    pad.tilt(2, 1)
    pad.sdl.SDL_JoystickSetVirtualHat(pad.device, 0, HAT_UP_LEFT)
    assert {(kind, name, round(x)) for kind, name, x, *_ in send()} == {
        ("down", "JoyButton11", 0),
        ("axis", "JoyAxis2", 1),
        ("axis", "JoyHatX", -1),
        ("axis", "JoyHatY", -1),
    }
    pad.unplug()
    assert Input("lost") in send()
