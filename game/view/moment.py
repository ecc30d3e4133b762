"""The instant that a frame shows: between the world's last step and the one before it."""

from math import inf
from typing import TypeVar, cast

from game.sim.clock import STEP
from game.sim.enemies.enemy import Enemy
from game.sim.events import Event
from game.sim.state import Variable
from game.sim.world import World

T = TypeVar("T")


class Moment:
    def __init__(self, world: World) -> None:
        self.world = world
        self.blend = 1.0  # 0 shows the step before, 1 the last
        self._times: dict[tuple[str, int], float] = {}
        self._latest: dict[str, int] = {}
        self.before_step()

    @property
    def now(self) -> float:
        """Seconds of play. It stands still in a pause, and slows with the game."""
        return (self.world.steps + self.blend) * STEP

    def before_step(self) -> None:
        self._player = (self.world.body.x, self.world.body.y)
        self._variables = self.world.variables
        self._enemies = {enemy.number: (enemy.x, enemy.y) for enemy in self.world.roster.near}

    def after_step(self, events: list[Event]) -> None:
        for event in events:
            self._times[event.name, event.thing] = self._times[event.name, -1] = self.world.steps * STEP
            self._latest[event.name] = event.thing
            if event.name == "appear":
                self.before_step()  # a respawn is a cut, not a slide

    def since(self, name: str, thing: int = -1) -> float:
        """Seconds since an event, for one thing or for any."""
        return self.now - self._times.get((name, thing), -inf)

    def latest(self, name: str) -> int | None:
        """The thing that an event last happened to."""
        return self._latest.get(name)

    def player(self) -> tuple[float, float]:
        return self.between(self._player, (self.world.body.x, self.world.body.y))

    def enemy(self, enemy: Enemy) -> tuple[float, float]:
        place = (enemy.x, enemy.y)
        return self.between(self._enemies.get(enemy.number, place), place)

    def before(self, variable: Variable[T]) -> T:
        """Its value before the last step."""
        return cast(T, self._variables.get(variable, variable.initial))

    def between(self, old: tuple[float, float], new: tuple[float, float]) -> tuple[float, float]:
        return old[0] + (new[0] - old[0]) * self.blend, old[1] + (new[1] - old[1]) * self.blend
