"""A world that writes down its run."""

import hashlib
import struct
from collections.abc import Iterable

from game.levels.identity import level_hash
from game.replays.ghost import Ghost
from game.replays.input_text import MAX_STEPS
from game.replays.replay import FULL_SPEED, Replay
from game.sim.buttons import Buttons
from game.sim.events import Event
from game.sim.stage import Stage
from game.sim.world import World

# The digest covers only what a trace shows, so that stored runs outlive changes to the code's insides.
_PLAYER = struct.Struct("<4d2?I")


class Recorder:
    """Live play steps through this, so the game consumes exactly the input that it records."""

    def __init__(self, stage: Stage) -> None:
        self.world = World(stage)
        self.inputs: list[Buttons] = []
        self.ghost = Ghost(stage.setup.character)
        self.ghost.follow(self.world, [])
        self.slowest_speed = FULL_SPEED
        self.steps = 0  # from the start to the exit
        self._states = hashlib.sha256()

    @property
    def overran(self) -> bool:
        """Play goes on past an hour, but is no longer recorded."""
        return self.steps > MAX_STEPS

    def step(self, buttons: Buttons) -> list[Event]:
        world = self.world
        if world.complete:
            return world.step(buttons)
        events = world.step(buttons)
        self.steps += 1
        if not self.overran:
            self.inputs.append(buttons)
            self.ghost.follow(world, events)
            self._digest(world)
        return events

    def replay(self) -> Replay:
        stage = self.world.stage
        digest = self._states.hexdigest()[:16]
        return Replay(
            stage.level.name,
            level_hash(stage.level),
            stage.setup,
            tuple(self.inputs),
            digest,
            self.slowest_speed,
        )

    def _digest(self, world: World) -> None:
        body = world.body
        self._states.update(
            _PLAYER.pack(
                body.x, body.y, body.vx + 0.0, body.vy + 0.0, world.grounded, world.alive, world.gems
            )
        )
        if world.complete:
            enemies = sorted((float(e.x), float(e.y), e.state) for e in world.roster.everyone())
            self._states.update(repr(enemies).encode())


def record(stage: Stage, inputs: Iterable[Buttons]) -> Recorder:
    """The run that these inputs make, whether or not it wins."""
    run = Recorder(stage)
    for buttons in inputs:
        run.step(buttons)
    return run
