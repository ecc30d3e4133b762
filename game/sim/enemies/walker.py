"""Enemies that keep to a floor. They drop to it when the level loads, and fall if it goes."""

from typing import TYPE_CHECKING

from game.sim.clock import STEP, steps
from game.sim.enemies.enemy import Enemy
from game.sim.events import Event
from game.sim.level import PIT_DEPTH
from game.sim.shapes import SKIN

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

LEDGE_GAP = 0.2
WALL_GAP = 0.14
TURN_WAIT = steps(0.1)
LOOK_AHEAD = 1.0
GRAVITY = 80.0
TOP_FALL_SPEED = 30.0
DAZE = steps(2.5)


class Walker(Enemy):
    __slots__ = ("airborne", "fall_speed", "turn_wait")

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.turn_wait = 0
        self.airborne = False
        self.fall_speed = 0.0
        self._drop(stage)

    def fall(self, world: "World", events: list[Event]) -> bool:
        may_lack_floor = self.airborne or (
            (world.passable or world.fallen) and world.stage.index.near(self.x, self.y).changeable
        )
        if not (may_lack_floor and world.stage.rules.walkers_fall) or self.y < -PIT_DEPTH:
            return False
        speed = min(self.fall_speed + GRAVITY * STEP, TOP_FALL_SPEED)
        floor = self._floor_within(world, speed * STEP)
        if floor is None:
            self.airborne, self.fall_speed = True, speed
            self.y -= speed * STEP
            if self.y < -PIT_DEPTH and self.alive:
                self._die_in_pit(world, events)
        elif self.airborne:
            self.airborne, self.fall_speed, self.y = False, 0.0, floor
            self.land(world, events)
        return self.airborne

    def land(self, world: "World", events: list[Event]) -> None:
        """The end of a fall. Most kinds carry on as they were."""

    def feel_quake(self, world: "World", events: list[Event]) -> None:
        if not (self.IS_BOSS or self.airborne):
            self.enter(self.STATES[0], events)
            self.dazed = DAZE
            events.append(Event("dazed", self.x, self.y, self.number))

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

    def _floor_within(self, world: "World", depth: float) -> float | None:
        """The highest top under any part of its width. One that was placed inside a wall is held there."""
        x, feet, reach = self.x, self.y, self.COLLIDER.width / 2 - SKIN
        tops = []
        for block in world.solids_near(x, feet):
            if (
                feet - depth <= block.top <= feet + SKIN
                and block.left < x + reach
                and block.right > x - reach
            ):
                tops.append(block.top)
            elif block.solid and block.bottom <= feet < block.top and block.left <= x <= block.right:
                tops.append(feet)
        return max(tops, default=None)

    def _die_in_pit(self, world: "World", events: list[Event]) -> None:
        self.enter("dead", events)
        if self.IS_BOSS:
            world.note_boss_beaten(self.number, events)

    def _drop(self, stage: "Stage") -> None:
        """One placed a little into the ground comes up to it."""
        top = stage.floors.under(self.rect(), self.x, self.y + self.COLLIDER.centre)
        if top is None:
            self.airborne = True
        else:
            self.y = top
