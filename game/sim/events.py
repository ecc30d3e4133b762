"""What a step reports. The simulation never calls out: feedback listens to these."""

from typing import NamedTuple


class Event(NamedTuple):
    name: str
    x: float
    y: float
    thing: int = -1  # its place in Stage.things, if the event concerns one
    speed: float = 0.0  # of a landing
    state: str = ""  # that an enemy has entered
