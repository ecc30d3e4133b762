"""What happens to the player at the place where a step has put it."""

from typing import TYPE_CHECKING

from game.sim.balls import BALL_RADIUS
from game.sim.crumbling import tread_on
from game.sim.enemies.enemy import ARMS_LENGTH, Enemy
from game.sim.events import Event
from game.sim.level import PIT_DEPTH
from game.sim.moves.bouncing import bounce
from game.sim.shapes import SKIN, Rect
from game.sim.solids import Block
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

STOMP_TOLERANCE = 0.35
PUSH_REACH = 1e-6


class Touches:
    """Every contact of a step is judged from the same place. Only then does the player bounce or die."""

    __slots__ = ("bounces", "ending", "events", "falling", "hurt", "old_feet", "player", "touching", "world")

    def __init__(self, world: "World", old_feet: float, events: list[Event]) -> None:
        self.world = world
        self.events = events
        self.player = world.body.rect()
        self.old_feet = old_feet
        self.falling = world.motor.meant_vy <= 0
        self.touching: tuple[int, ...] = ()  # the things overlapped now. The world has the last step's
        self.bounces: list[tuple[float, float]] = []  # the speed, and the height to leave from
        self.hurt = False
        self.ending: Thing | None = None  # an end to meet, if the player survives the step

    def resolve(self, floors: list[Block]) -> None:
        world, body = self.world, self.world.body
        things, nearby = world.stage.things, world.stage.index.near(body.x, body.y)
        for floor in floors:
            if floor.id is None:
                continue
            if floor.kind == "crumble":
                tread_on(world, floor, self.events)
            elif floor.kind == "thing":
                things[floor.id].on_stand(self)
        if nearby.barriers:
            self._push(nearby.barriers)
        for zone in nearby.zones:
            if zone.overlaps(self.player):
                self.hurt |= zone.deadly
                if zone.thing:
                    self.touching += (zone.thing.number,)
        for number in self.touching:
            things[number].on_touch(self)
        for enemy in world.roster.near:
            if -ARMS_LENGTH < enemy.x - body.x < ARMS_LENGTH and enemy.alive:
                self._meet(enemy)
            if enemy.strikes:
                self.hurt |= enemy.strikes_in(self.player.grown(world.stage.hazard_growth), world.steps)
        for ball in world.balls:
            self.hurt |= self.player.overlaps_circle(ball.x, ball.y, BALL_RADIUS + world.stage.hazard_growth)

        if body.y < -PIT_DEPTH or (self.hurt and not world.protected):
            world.die(self.events)
            return
        if self.bounces:
            bounce(world, self.bounces)
        if self.ending:
            self.ending.meet(world, self.events)
        world.touching = self.touching

    def stomp(self, thing: int, speed: float, top: float) -> None:
        self.bounces.append((speed, top))
        self.events.append(Event("stomp", self.world.body.x, top, thing))

    def hit(self, enemy: Enemy) -> None:
        enemy.take_stomp(self.events)
        if enemy.IS_BOSS:
            self.world.boss_hits += 1
            if not enemy.alive:
                self.world.note_boss_beaten(enemy.number, self.events)

    def _push(self, barriers: list[tuple[Block, Thing]]) -> None:
        body = self.world.body
        for block, barrier in barriers:
            if block.left - 1 < body.x < block.right + 1 and barrier.number not in self.world.passable:
                sideways = self.player.moved(self.world.motor.meant_vx * PUSH_REACH, 0.0)
                upright = self.player.moved(0.0, -PUSH_REACH if self.falling else PUSH_REACH)
                if block.overlaps(sideways) or block.overlaps(upright):
                    barrier.on_push(self)

    def _meet(self, enemy: Enemy) -> None:
        collider = enemy.rect()
        growth = self.world.stage.hazard_growth
        if not self.player.overlaps(collider.grown(growth) if growth else collider):
            return
        if self.world.move.beats(enemy, self):
            return
        vulnerable = enemy.stompable or enemy.dazed
        if not ((vulnerable or enemy.SPRINGY) and self._came_down_on(collider)):
            self.hurt |= enemy.harmful and not enemy.dazed
        elif self.player.overlaps(collider):
            self.stomp(enemy.number, enemy.BOUNCE, collider.top)
            if vulnerable:
                self.hit(enemy)

    def _came_down_on(self, target: Rect) -> bool:
        return self.falling and self.old_feet + SKIN >= target.top - STOMP_TOLERANCE
