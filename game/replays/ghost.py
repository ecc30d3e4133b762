"""Where a run went, step by step."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.buttons import Buttons
from game.sim.events import Event
from game.sim.stage import Stage
from game.sim.world import World

GRAIN = 16  # places are kept to the pixel
STEPS_AT_ONCE = 25  # so that a ghost chosen late in a run catches up without dropping a frame


class Footprint(NamedTuple):
    x: float
    y: float
    facing_left: bool
    grounded: bool
    sliding: bool
    air_jumped: bool
    alive: bool
    phase: str  # World.pose
    character: str


class Ghost:
    def __init__(self, character: str) -> None:
        self.character = character
        self.path: list[Footprint] = []  # from step 0
        self.splits: dict[str, int] = {}  # the step of first touching each checkpoint, by split_name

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
        self.path.append(
            Footprint(
                x,
                y,
                motor.facing < 0,
                world.grounded,
                motor.sliding,
                air_jumped,
                world.alive,
                world.pose,
                world.character,
            )
        )

    def keep_up(self, step: int) -> None:
        """Call every frame with the player's step. A recorded ghost already has its whole path."""


class ReplayGhost(Ghost):
    """Finds its path by playing a run's inputs as the player goes, so that a level opens at once."""

    def __init__(self, stage: Stage, inputs: Sequence[Buttons], splits: dict[str, int]) -> None:
        super().__init__(stage.setup.character)
        self.splits = dict(splits)
        self._world = World(stage)
        self._inputs = inputs
        self.follow(self._world, [])

    @property
    def steps(self) -> int:
        return len(self._inputs)

    def keep_up(self, step: int) -> None:
        done = len(self.path) - 1
        for buttons in self._inputs[done : min(step + 1, done + STEPS_AT_ONCE)]:
            self.follow(self._world, self._world.step(buttons))


def split_name(checkpoint: Event) -> str:
    return f"{checkpoint.x:g},{checkpoint.y:g}"
