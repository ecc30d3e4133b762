"""The places where enemies and bosses begin. An enemy is a thing with an actor, which moves and changes."""

from typing import TYPE_CHECKING, ClassVar

from game.sim.bosses.boss import Boss
from game.sim.enemies.enemy import Enemy
from game.sim.enemies.kinds import BOSSES
from game.sim.events import Event
from game.sim.shapes import Rect
from game.sim.things.properties import FACINGS, Choice, Flag, Point, Variant
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World


class Spawn(Thing):
    enemy: ClassVar[type[Enemy]]
    facing = Choice[int](FACINGS)

    @property
    def actor(self) -> type[Enemy]:
        return self.enemy

    @property
    def clearable(self) -> bool:
        return not (self.actor.IS_BOSS or self.actor.comes_back(self.values()))

    def spawn(self, stage: "Stage") -> Enemy:
        return self.actor(stage, self.number)

    def anchor(self, world: "World") -> Point | None:
        return next((enemy.lure(world.steps) for enemy in self._awake(world)), None)

    def on_latch(self, world: "World", events: list[Event]) -> None:
        for enemy in self._awake(world):
            enemy.take_tongue(world, events)

    def _awake(self, world: "World") -> list[Enemy]:
        return [enemy for enemy in world.roster.near if enemy.number == self.number and enemy.alive]


class BossSpawn(Spawn):
    kind = "boss"
    goal = "needed"
    boss = Variant[str](list(BOSSES), name="kind")
    heals = Flag(True)  # when the player dies

    @property
    def actor(self) -> type[Enemy]:
        return BOSSES[self.boss]

    @property
    def needs_moves(self) -> bool:
        return BOSSES[self.boss].NEEDS_MOVES

    def again(self, old: Enemy, stage: "Stage") -> Enemy:
        """Back at its post, after the player's death."""
        new = self.spawn(stage)
        if not self.heals and isinstance(old, Boss) and isinstance(new, Boss):
            new.health = old.health
        return new

    def is_met(self, world: "World") -> bool:
        return self.number in world.beaten

    def goal_area(self, stage: "Stage") -> Rect:
        return self.spawn(stage).goal_area()


def spawn_of(enemy: type[Enemy]) -> type[Spawn]:
    """The kind of thing that an enemy declares."""
    declared = {"kind": enemy.NAME, "enemy": enemy, "centred": enemy.FLIES, "may_be_buried": enemy.FLIES}
    return type(f"{enemy.__name__}Spawn", (Spawn,), {**declared, **enemy.PROPERTIES})
