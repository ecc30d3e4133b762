"""What a step reports. The simulation never calls out: feedback listens to these."""

from typing import Literal, NamedTuple, TypeAlias

EventName: TypeAlias = Literal[
    "jump",
    "air_jump",
    "wall_jump",
    "land",
    "gem",
    "lotus",
    "key",
    "door",
    "spring",
    "checkpoint",
    "stomp",
    "box_cracked",
    "box_broken",
    "crumble",
    "collapse",
    "flood",
    "new_state",
    "enemy_killed",
    "shot",
    "ball_burst",
    "boss_hit",
    "death",
    "appear",
    "respawn",
    "exit_shut",
    "exit_open",
    "complete",
]


class Event(NamedTuple):
    name: EventName
    x: float
    y: float
    thing: int = -1  # its place in Stage.things, if the event concerns one
    speed: float = 0.0  # of a landing
    state: str = ""  # that an enemy has entered
