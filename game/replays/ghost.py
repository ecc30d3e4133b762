"""Where a run went. Unlike inputs, a path still shows truly after the rules change."""

import struct
from typing import Any, NamedTuple

from game.codes import read_code, write_code
from game.replays.input_text import MAX_STEPS
from game.sim.events import Event
from game.sim.world import World

GRAIN = 16  # places are kept to the pixel
_STEP = struct.Struct("<iiB")  # the move since the last step, and the flags
_LABEL = "path"
_EFFORT = 6  # of zlib's 9, which takes several times as long over a path


class Footprint(NamedTuple):
    x: float
    y: float
    facing_left: bool
    grounded: bool
    sliding: bool
    air_jumped: bool
    alive: bool


class Ghost:
    def __init__(self, character: str) -> None:
        self.character = character
        self.path: list[Footprint] = []  # from step 0
        self.splits: dict[str, int] = {}  # the step of first touching each checkpoint, by split_name
        self._packed = bytearray()  # kept up step by step, since packing it all at the exit would drop frames

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    def follow(self, world: World, events: list[Event]) -> None:
        air_jumped = False
        for event in events:
            air_jumped |= event.name == "air_jump"
            if event.name == "checkpoint":
                self.splits.setdefault(split_name(event), world.steps)
        x, y = round(world.body.x * GRAIN) / GRAIN, round(world.body.y * GRAIN) / GRAIN
        motor = world.motor
        self._add(Footprint(x, y, motor.facing < 0, world.grounded, motor.sliding, air_jumped, world.alive))

    def to_fields(self) -> dict[str, Any]:
        return {"path": write_code(_LABEL, bytes(self._packed), _EFFORT), "splits": self.splits}

    @classmethod
    def from_fields(cls, character: str, fields: dict[str, Any]) -> "Ghost":
        """Raises ValueError if the path is damaged."""
        ghost = cls(character)
        ghost.splits = fields["splits"]
        packed = read_code(_LABEL, fields["path"], (MAX_STEPS + 1) * _STEP.size)
        if not packed or len(packed) % _STEP.size:
            raise ValueError("the path is damaged")
        ghost._packed += packed
        x = y = 0.0
        for dx, dy, flags in _STEP.iter_unpack(packed):
            x, y = x + dx / GRAIN, y + dy / GRAIN
            ghost.path.append(Footprint._make((x, y, *(bool(flags >> bit & 1) for bit in range(5)))))
        return ghost

    def _add(self, footprint: Footprint) -> None:
        x, y, facing_left, grounded, sliding, air_jumped, alive = footprint
        last_x, last_y = self.path[-1][:2] if self.path else (0.0, 0.0)
        flags = facing_left | grounded << 1 | sliding << 2 | air_jumped << 3 | alive << 4
        self._packed += _STEP.pack(round((x - last_x) * GRAIN), round((y - last_y) * GRAIN), flags)
        self.path.append(footprint)


def split_name(checkpoint: Event) -> str:
    return f"{checkpoint.x:g},{checkpoint.y:g}"
