"""What happens to the player at the place where a step has put it."""

from typing import TYPE_CHECKING

from game.sim.collision import rise_to
from game.sim.crumbling import tread_on
from game.sim.enemies.cannon import BALL_RADIUS
from game.sim.enemies.enemy import Enemy
from game.sim.events import Event
from game.sim.index import REACH
from game.sim.level import PIT_DEPTH
from game.sim.shapes import SKIN, Rect
from game.sim.solids import Block
from game.sim.things import PICKUP_RADIUS, PICKUPS, Zone

if TYPE_CHECKING:
    from game.sim.world import World

STOMP_TOLERANCE = 0.35
BOX_BOUNCE = 20.0
DOOR_REACH = 1e-6
ARMS_LENGTH = 4.0  # no enemy further than this sideways can be touching the player


def may_bounce_soon(world: "World") -> bool:
    """A quick test that errs towards yes. It spares most presses a look into the future."""
    body = world.body
    for y in (body.y, body.y - REACH):
        nearby = world.stage.index.near(body.x, y)
        if any(zone.kind == "spring" for zone in nearby.zones) or any(b.kind == "box" for b in nearby.blocks):
            return True
    return any(enemy.alive and abs(enemy.x - body.x) < ARMS_LENGTH for enemy in world.roster.near)


class Touches:
    """Every contact of a step is judged from the same place. Only then does the player bounce or die."""

    __slots__ = ("at_exit", "bounces", "events", "falling", "hurt", "old_feet", "player", "world")

    def __init__(self, world: "World", old_feet: float, events: list[Event]) -> None:
        self.world = world
        self.events = events
        self.player = world.body.rect()
        self.old_feet = old_feet
        self.falling = world.motor.meant_vy <= 0
        self.bounces: list[tuple[float, float]] = []  # the speed, and the height to leave from
        self.hurt = False
        self.at_exit: Zone | None = None

    def resolve(self, floors: list[Block]) -> None:
        world, body = self.world, self.world.body
        for floor in floors:
            if floor.id is not None:
                self._stand_on(floor)
        if world.keys:
            self._try_doors()
        for zone in world.stage.index.near(body.x, body.y).zones:
            if zone.overlaps(self.player):
                self._enter(zone)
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
            self._bounce()
        if self.at_exit:
            self._use_exit(self.at_exit)
        world.at_exit = self.at_exit is not None

    def _stand_on(self, floor: Block) -> None:
        world = self.world
        if floor.kind == "crumble":
            tread_on(world, floor, self.events)
        elif floor.kind == "box" and floor.id is not None and self._landed_on(floor):
            self._stomp(floor.id, BOX_BOUNCE, floor.top)
            if floor.id in world.cracked:
                world.gone |= {floor.id}
                self.events.append(world.event("box_broken", floor.id))
            else:
                world.cracked |= {floor.id}
                self.events.append(world.event("box_cracked", floor.id))

    def _landed_on(self, floor: Block) -> bool:
        """By falling, or by riding a mover down."""
        return self.world.motor.meant_vy < 0 or self.old_feet > floor.top + SKIN

    def _try_doors(self) -> None:
        world, motor = self.world, self.world.motor
        sideways = self.player.moved(motor.meant_vx * DOOR_REACH, 0.0)
        upright = self.player.moved(0.0, -DOOR_REACH if self.falling else DOOR_REACH)
        for door in world.solids_near(world.body.x, world.body.y):
            if (
                door.kind == "door"
                and door.id is not None
                and (door.overlaps(sideways) or door.overlaps(upright))
            ):
                self._unlock(door.id)

    def _unlock(self, door: int) -> None:
        world, things = self.world, self.world.stage.things
        for key in world.keys:
            if things[key].colour == things[door].colour:
                world.keys = tuple(other for other in world.keys if other != key)
                world.gone |= {door}
                self.events.append(world.event("door", door))
                return

    def _enter(self, zone: Zone) -> None:
        world = self.world
        if zone.kind in ("trap", "spikes"):
            self.hurt = True
        elif zone.kind in PICKUPS:
            thing = world.stage.things[zone.id]
            if zone.id not in world.gone and self.player.overlaps_circle(thing.x, thing.y, PICKUP_RADIUS):
                self._take(zone)
        elif zone.kind == "spring" and self.falling:
            self.bounces.append((world.stage.tuning.spring_speed, zone.top))
            self.events.append(world.event("spring", zone.id))
        elif zone.kind == "checkpoint":
            self._raise_flag(zone)
        elif zone.kind == "exit":
            self.at_exit = zone

    def _take(self, pickup: Zone) -> None:
        world = self.world
        world.gone |= {pickup.id}
        if pickup.kind == "key":
            world.keys += (pickup.id,)
            self.events.append(world.event("key", pickup.id))
        elif pickup.kind == "lotus":
            world.lotuses += 1
            self.events.append(world.event("lotus", pickup.id))
        else:
            world.gems += 1
            self.events.append(world.event("gem", pickup.id))
            world.announce_exit(self.events)

    def _raise_flag(self, checkpoint: Zone) -> None:
        """Between two flags that stand together, the one already raised stays so."""
        world = self.world
        zones = world.stage.index.near(world.body.x, world.body.y).zones
        if not any(zone.id == world.checkpoint and zone.overlaps(self.player) for zone in zones):
            world.checkpoint = checkpoint.id
            self.events.append(world.event("checkpoint", checkpoint.id))

    def _meet(self, enemy: Enemy) -> None:
        collider = enemy.rect()
        growth = self.world.stage.hazard_growth
        if not self.player.overlaps(collider.grown(growth) if growth else collider):
            return
        if not (enemy.stompable and self._came_down_on(collider)):
            self.hurt |= enemy.harmful
        elif self.player.overlaps(collider):
            self._stomp(enemy.number, enemy.BOUNCE, collider.top)
            enemy.take_stomp(self.events)
            if enemy.IS_BOSS and not enemy.alive:
                self.world.note_boss_beaten(self.events)

    def _came_down_on(self, target: Rect) -> bool:
        return self.falling and self.old_feet + SKIN >= target.top - STOMP_TOLERANCE

    def _stomp(self, thing: int, speed: float, top: float) -> None:
        self.bounces.append((speed, top))
        self.events.append(Event("stomp", self.world.body.x, top, thing))

    def _bounce(self) -> None:
        world, body = self.world, self.world.body
        top = max(top for _, top in self.bounces)
        if top > body.y:
            # A low ceiling may stop it short. The lift can be longer than any step, so look from half way.
            rise_to(body, top, world.solids_near(body.x, (body.y + top) / 2))
        world.motor.bounce(body, max(speed for speed, _ in self.bounces))

    def _use_exit(self, exit: Zone) -> None:
        world = self.world
        if world.exit_open:
            world.complete = True
            self.events.append(world.event("complete", exit.id))
        elif not world.at_exit:
            self.events.append(world.event("exit_shut", exit.id))
