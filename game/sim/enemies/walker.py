"""Enemies that keep to a floor. They drop to it when the level loads, and have no gravity after."""

from typing import TYPE_CHECKING

from game.sim.clock import STEP, steps
from game.sim.enemies.enemy import Enemy
from game.sim.shapes import SKIN

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

LEDGE_GAP = 0.2
WALL_GAP = 0.14
TURN_WAIT = steps(0.1)
LOOK_AHEAD = 1.0


class Walker(Enemy):
    __slots__ = ("turn_wait",)

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.turn_wait = 0
        self._drop(stage)

    def patrol(self, world: "World", speed: float) -> None:
        wall, ledge = self.room_ahead(world)
        if self.turn_wait:
            self.turn_wait -= 1
        if (wall <= WALL_GAP or ledge < LEDGE_GAP) and not self.turn_wait:
            self.turn()
            wall, ledge = self.room_ahead(world)
        self.x += self.facing * min(speed * STEP, wall, ledge)

    def turn(self) -> None:
        self.facing = -self.facing
        self.turn_wait = TURN_WAIT

    def room_ahead(self, world: "World") -> tuple[float, float]:
        """The distances from its front edge to a wall and to the floor's end."""
        width, height, _ = self.COLLIDER
        x, feet, facing = self.x, self.y, self.facing
        front = floor_end = x + facing * width / 2
        wall = LOOK_AHEAD
        solids = world.solids_near(x, feet)
        for block in solids if facing > 0 else reversed(solids):
            if block.top > feet + SKIN:
                if block.bottom < feet + height - SKIN and block.solid:
                    face = block.left if facing > 0 else block.right
                    if (face - x) * facing > 0:
                        wall = min(wall, max((face - front) * facing, 0.0))
                    # Where a wall stands, the floor's end is out of reach.
                    if block.bottom < feet + SKIN and block.left <= floor_end <= block.right:
                        floor_end = block.right if facing > 0 else block.left
            elif block.top > feet - SKIN and block.left <= floor_end <= block.right:
                floor_end = block.right if facing > 0 else block.left
        return wall, (floor_end - front) * facing

    def _drop(self, stage: "Stage") -> None:
        """One placed a little into the ground comes up to it. One with no floor stays where it is."""
        top = stage.landings.under(self.rect(), self.x, self.y + self.COLLIDER.centre)
        if top is not None:
            self.y = top
