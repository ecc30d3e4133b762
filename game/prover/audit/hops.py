"""Cuts a route into hops, each from one safe place to the next, where a player can stop and look."""

from math import copysign

from game.prover.runs import Inputs, play
from game.sim.buttons import RELEASED, Buttons
from game.sim.clock import steps
from game.sim.roster import Roster
from game.sim.world import World
from game.work import Work

CALM = steps(0.3)  # a place is safe if the player can let go of everything for this long
LONGEST_FALL = steps(3.0)
LONG_WALK = steps(1.2)  # a walk or a wait is cut after this long, unless a jump is coming
RUN_UP = steps(0.5)
WALK = steps(1.2)  # the furthest from its end that a hop may land
LONG_CLIMB = steps(0.8)  # a hop is cut on a wall only after this long
CLING = 4  # steps that such a hop ends with
SLIDE = 2.5  # tiles above or below its end
NEAR = 0.6  # tiles
ACROSS, UP = 18.0, 10.0  # tiles from a hop, within which an enemy may matter


def is_supported(world: World) -> bool:
    return world.grounded or world.wet


def is_safe(world: World) -> bool:
    if world.complete or not (world.alive and is_supported(world)):
        return world.complete
    later = world.copy()
    play(later, RELEASED, CALM)
    return later.complete or (later.alive and is_supported(later))


def can_cling(world: World) -> bool:
    """A slide down a wall is a place to stop and look, too."""
    if not (world.alive and world.motor.sliding) or is_supported(world):
        return False
    later = world.copy()
    play(later, Buttons(world.motor.wall_side), CALM)
    return later.alive and later.motor.sliding


def land(world: World) -> None:
    """Let go of everything until the body is down."""
    for _ in range(LONGEST_FALL):
        if world.complete or not world.alive or is_supported(world):
            break
        world.step(RELEASED)


def after(world: World, inputs: Inputs) -> World:
    """A copy that has played them, as far as a death or the exit."""
    world = world.copy()
    for buttons in inputs:
        if world.complete or not world.alive:
            break
        world.step(buttons)
    return world


class Hop:
    def __init__(self, start: World, plan: Inputs, end: World) -> None:
        self.whole_start = start
        self.start = _without_far_enemies(start, plan)
        self.plan = plan
        self.end = end
        self.on_wall = not (end.complete or is_supported(end))
        self._idle = end.copy()
        self._places = [(end.body.x, end.body.y)]

    @property
    def has_company(self) -> bool:
        """Whether something near it moves, so that waiting can help."""
        world = self.start
        tops = (platform.place(world.steps) for platform in world.stage.platforms.values())
        near = (abs(x - world.body.x) < ACROSS and abs(y - world.body.y) < UP for x, y in tops)
        return any(enemy.alive for enemy in world.roster.everyone()) or any(near)

    def target(self, step: int) -> tuple[float, float]:
        """Where it ends for a player who gets there at that step, since a platform may carry it."""
        late = min(max(step - self.end.steps, 0), LONGEST_FALL) if self.end.stage.platforms else 0
        while len(self._places) <= late:
            self._idle.step(RELEASED)
            body = self._idle.body
            self._places.append(
                (body.x, body.y) if self._idle.alive and self._idle.grounded else self._places[-1]
            )
        return self._places[late]

    def is_at_wall(self, world: World) -> bool:
        """Whether it ends on a wall, and the player is sliding down that one."""
        return self.on_wall and world.motor.sliding and abs(world.body.x - self.end.body.x) < NEAR

    def is_done(self, world: World) -> bool:
        """Whether a player who has played a plan can stop, and walk to the end. Changes the world."""
        if self.on_wall:
            near = self.is_at_wall(world) and abs(world.body.y - self.end.body.y) < SLIDE
            return near and world.progress() == self.end.progress() and can_cling(world)
        if world.complete or not is_safe(world):
            return world.complete
        for _ in range(WALK):
            x, y = self.target(world.steps)
            gap, speed = x - world.body.x, world.body.vx
            if world.complete or not (world.alive and is_supported(world)):
                return world.complete
            if abs(gap) < NEAR and not self.end.complete:
                height = 3 * NEAR if world.wet else NEAR
                # A hop that goes nowhere is a dodge or a wait, and is not done any sooner.
                if abs(y - world.body.y) < height and world.progress() == self.end.progress():
                    if world.steps >= self.end.steps or abs(x - self.start.body.x) > 3:
                        return True
                    world.step(RELEASED)
                    continue
            world.step(Buttons(copysign(1.0, gap if abs(gap) > 0.1 else speed)))
        return False


def cut(start: World, inputs: Inputs) -> Work[list[Hop]]:
    worlds = [start]
    for step, buttons in enumerate(inputs):
        worlds.append(worlds[-1].copy())
        worlds[-1].step(buttons)
        if not step % CALM:
            yield
    hops, first, begun, flown = [], 0, start, False
    for step, world in enumerate(worlds[1:-1], 1):
        flown |= not world.grounded
        walked = step - first >= LONG_WALK and all(w.grounded for w in worlds[step : step + RUN_UP])
        due = (step - first >= RUN_UP if world.wet else flown) or walked
        if due and is_supported(world) and (resting := _at_rest(world, inputs[step])):
            hops.append(Hop(begun, _fresh(begun, inputs[first:step]), resting))
            first, begun, flown = step, resting, False
            yield
        elif step - first >= LONG_CLIMB and not world.motor.buffer and can_cling(world):
            hold = (Buttons(world.motor.wall_side),) * CLING
            hops.append(Hop(begun, _fresh(begun, inputs[first:step]) + hold, world))
            first, begun = step, world
    return [*hops, Hop(begun, _fresh(begun, inputs[first:]), worlds[-1])]


def _without_far_enemies(start: World, plan: Inputs) -> World:
    """They cannot matter in one hop, and stepping them is most of a level's cost."""
    world, way = start.copy(), [start.body.rect()]
    for step, buttons in enumerate(plan):
        world.step(buttons)
        if not step % CALM:
            way.append(world.body.rect())
    near = [
        enemy.copy()
        for enemy in start.roster.everyone()
        if enemy.IS_BOSS or any(abs(enemy.x - r.left) < ACROSS and abs(enemy.y - r.bottom) < UP for r in way)
    ]
    world = start.copy()
    world.roster = Roster(near)
    return world


def _at_rest(world: World, coming: Buttons) -> World | None:
    """A jump that waits in the buffer is moved to the next hop, where it has the same effect."""
    if world.move.phase or world.move.buffer:
        return None
    if world.motor.buffer > 1:
        if not coming.jump:
            return None
        world = world.copy()
        world.motor.buffer, world.motor.jump_held = 0, False
    return world if is_safe(world) else None


def _fresh(start: World, plan: Inputs) -> Inputs:
    """Without a jump button that is still held from the hop before."""
    stale = next((step for step, buttons in enumerate(plan) if not buttons.jump), len(plan))
    if start.motor.jump_held and (start.grounded or start.motor.sliding):
        return tuple(buttons._replace(jump=False) for buttons in plan[:stale]) + plan[stale:]
    return plan
