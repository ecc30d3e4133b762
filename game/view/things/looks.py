"""The look of every kind of thing."""

from typing import Any

from game.sim.enemies.kinds import ENEMIES
from game.view.things.box import BoxLook
from game.view.things.checkpoint import CheckpointLook
from game.view.things.door import DoorLook
from game.view.things.exit import ExitLook
from game.view.things.flood import FloodLook
from game.view.things.friend import FriendLook
from game.view.things.hook import HookLook
from game.view.things.look import ActorLook, Look, PickupLook
from game.view.things.mover import MoverLook
from game.view.things.shrine import ShrineLook
from game.view.things.sign import SignLook
from game.view.things.spring import SpringLook
from game.view.things.switch import GateLook, SwitchLook
from game.view.things.trap import TrapLook
from game.view.things.wind import WindLook

# From back to front.
LOOKS: dict[str, type[Look[Any]]] = {
    **dict.fromkeys(("start", "boss", *ENEMIES), ActorLook),
    "wind": WindLook,
    "flood": FloodLook,
    "sign": SignLook,
    "shrine": ShrineLook,
    "friend": FriendLook,
    "checkpoint": CheckpointLook,
    "exit": ExitLook,
    "hook": HookLook,
    "mover": MoverLook,
    "door": DoorLook,
    "gate": GateLook,
    "switch": SwitchLook,
    "spring": SpringLook,
    "trap": TrapLook,
    "box": BoxLook,
    "key": PickupLook,
    "lotus": PickupLook,
    "gem": PickupLook,
}
