"""What the heroes' own moves have in common. A move is a small state machine on the action button."""

from typing import TYPE_CHECKING, ClassVar, Self

from game.sim.buttons import Buttons
from game.sim.clock import steps
from game.sim.events import Event
from game.sim.state import State

if TYPE_CHECKING:
    from game.sim.enemies.enemy import Enemy
    from game.sim.touches import Touches
    from game.sim.world import World

ACTION = "action"  # its name in Buttons.actions


class Move(State):
    """The world makes a new one whenever it puts the player down, so a death forgets everything here."""

    __slots__ = ("age", "buffer", "held", "phase")

    PHASES: ClassVar[tuple[str, ...]] = ()  # each has a pose in game/view/animation.py
    BUFFER: ClassVar = steps(0.12)  # for so long, a press waits until the move can start
    # No less than it adds to any leap, across and up. With None, no height or gap is called impossible.
    GAIN: ClassVar[tuple[int, int] | None] = None

    def __init__(self) -> None:
        self.phase = ""  # at rest
        self.age = 0  # steps in this phase
        self.buffer = 0
        self.held = False

    def step(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        """Runs before the motor. True if the move has moved the body, so that the motor must not."""
        self.age += 1
        was_held, self.held = self.held, ACTION in buttons.actions
        self.buffer = self.BUFFER if self.held and not was_held else max(self.buffer - 1, 0)
        if self.buffer and self.start(world, buttons, events):
            self.buffer = 0
        return self.act(world, buttons, events)

    def enter(self, phase: str) -> None:
        self.phase, self.age = phase, 0

    def start(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        """There is a press. True if it is used, and False to keep it in the buffer."""
        raise NotImplementedError

    def act(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        """Every step, at rest too. To move the body, set its velocity, call Motor.coast and return True."""
        raise NotImplementedError

    def useful(self, world: "World") -> bool:
        """Whether a press now might do anything. It only spares the prover some tries."""
        return True

    def on_bounce(self, world: "World") -> None:
        """A spring or a stomp has thrown the player."""
        self.enter("")

    def beats(self, enemy: "Enemy", touch: "Touches") -> bool:
        """The player overlaps an enemy. True if the move deals with it, in place of a stomp or a hurt."""
        return False


class NoMove(Move):
    """For a level without `moves`. It is never stepped, so copies of a world can share it."""

    __slots__ = ()

    def copy(self) -> Self:
        return self
