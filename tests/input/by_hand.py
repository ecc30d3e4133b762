"""Raw input for a level that is being played, and what the simulation recorded of it."""

from game.hosts.protocol import Input
from game.modes.courses import custom_course
from game.modes.mode import Mode
from game.replays.input_text import write
from tests.stand_in_host import Player


def playing(level, **host):
    return Player(lambda profile: Mode(profile, custom_course(level)), **host)


def recorded(player):
    return write(player.ui.stack[0].playback.run.inputs)


def down(button):
    return Input("down", button)


def up(button):
    return Input("up", button)


def finger(kind, place, number=1):
    return Input(kind, "touch", *place, pointer=number)


def target(player, label):
    """The middle of what can be tapped, in CSS pixels."""
    box = next(each for each in player.host.targets() if each["label"] == label)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
