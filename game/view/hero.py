"""Draws the player, the keys that trail after it, and a ghost."""

from math import exp, inf, sin

from game.hosts.protocol import OPAQUE
from game.replays.ghost import Footprint, Ghost
from game.sim.clock import STEP, steps
from game.sim.world import APPEAR_AFTER
from game.view.afterimages import Afterimages
from game.view.animation import DOUBLE_JUMP_TIME, Animator, Motion, hero_state
from game.view.art import Art, Picture
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.nine_slice import draw_squashed
from game.view.tongue import TongueView

HIT_STEPS = steps(0.35)
HIDDEN_STEPS = range(HIT_STEPS, APPEAR_AFTER + steps(0.1))  # while the vanish and appear effects play
KEY_GAP = 1.4
KEY_CHASE = 7.0
KEYS_SHOWN = 6
GHOST_OPACITY = 110


class HeroView:
    def __init__(self, art: Art) -> None:
        self._animator = Animator(art)
        self._afterimages = Afterimages()
        self._tongue = TongueView()
        self._keys: dict[int, tuple[float, float]] = {}

    def update(self, moment: Moment, seconds: float) -> None:
        world = moment.world
        self._afterimages.update(moment)
        x, y = moment.player()
        y += 1.5
        pull = 1 - exp(-KEY_CHASE * seconds)
        trail = {}
        for number in world.carried[:KEYS_SHOWN]:
            thing = world.stage.things[number]
            old_x, old_y = self._keys.get(number, (thing.x, thing.y))
            x, y = old_x + (x - world.motor.facing * KEY_GAP - old_x) * pull, old_y + (y - old_y) * pull
            trail[number] = (x, y)
        self._keys = trail

    def draw(
        self, canvas: Canvas, lens: Lens, moment: Moment, opacity: int = OPAQUE, squash: int = 0
    ) -> None:
        world, body = moment.world, moment.world.body
        for number, (x, y) in self._keys.items():
            key = f"things/{world.stage.things[number].label}"
            canvas.sprite(key, *lens.point(x, y + 0.12 * sin(5 * moment.now + number)))
        self._afterimages.draw(canvas, lens, moment)
        if not world.alive and world.dead_for in HIDDEN_STEPS:
            return
        x, y = moment.player()
        left, top = lens.point(x, y)
        picture = self._animator.picture(world.character, self._state(moment), moment.now)
        left = lens.tracked_x(x) if body.vx else left
        draw_squashed(canvas, picture, left, top, world.motor.facing < 0, opacity, squash)
        self._tongue.draw(canvas, lens, moment)

    def _state(self, moment: Moment) -> str:
        world = moment.world
        if world.complete and world.grounded:
            return "cheer"
        if not world.alive and world.dead_for >= APPEAR_AFTER:
            return "idle"
        body, since = world.body, moment.since("air_jump")
        sliding, phase = world.motor.sliding, world.pose
        return hero_state(Motion(world.alive, world.grounded, sliding, body.vx, body.vy, since, phase))


class GhostView:
    def __init__(self, art: Art, ghost: Ghost) -> None:
        self._path = ghost.path
        self._steps = ghost.steps
        self._animator = Animator(art)

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        step = moment.world.steps
        if min(step, self._steps) >= len(self._path):  # it is still catching up
            return
        old, new = self._footprints(step)
        x, y = moment.between(old[:2], new[:2]) if new.alive else new[:2]
        if lens.shows(x, y):
            canvas.picture(self.picture(step, moment.now), *lens.point(x, y), new.facing_left, GHOST_OPACITY)

    def picture(self, step: int, now: float) -> Picture:
        old, new = self._footprints(step)
        spinning = any(
            past.air_jumped for past in self._path[max(step - steps(DOUBLE_JUMP_TIME), 0) : step + 1]
        )
        vx, vy = (new.x - old.x) / STEP, (new.y - old.y) / STEP
        since = 0.0 if spinning else inf
        state = hero_state(Motion(new.alive, new.grounded, new.sliding, vx, vy, since, new.phase))
        return self._animator.picture(new.character, "cheer" if step >= len(self._path) else state, now)

    def _footprints(self, step: int) -> list[Footprint]:
        """Of the step before, and of this one."""
        return [self._path[max(min(n, len(self._path) - 1), 0)] for n in (step - 1, step)]
