"""The tuning of the three heroes, as one table."""

from math import sqrt
from typing import NamedTuple

from game.sim.clock import STEP, steps

SPRING_HEIGHT = 8.0


class Character(NamedTuple):
    """Lengths in tiles, times in seconds."""

    run_speed: float
    time_to_full_speed: float
    time_to_stop: float
    air_control: float
    jump_height: float
    time_to_apex: float
    fall_gravity_factor: float
    jump_cut: float
    top_fall_speed: float
    air_jumps: int
    air_jump_scale: float
    wall_slide_speed: float
    wall_jump_scale: float
    wall_jump_push: float
    steering_lock: float
    coyote: float
    buffer: float
    wall_coyote: float


# fmt: off
_TABLE = {
    #                      balanced  light  heavy
    "run_speed":           (9.0,     10.5,  7.5),
    "time_to_full_speed":  (0.12,    0.08,  0.20),
    "time_to_stop":        (0.08,    0.06,  0.15),
    "air_control":         (0.7,     0.9,   0.5),
    "jump_height":         (5.5,     6.5,   4.5),
    "time_to_apex":        (0.40,    0.42,  0.33),
    "fall_gravity_factor": (1.6,     1.4,   2.0),
    "jump_cut":            (0.4,     0.35,  0.5),
    "top_fall_speed":      (32.0,    30.0,  36.0),
    "air_jumps":           (1,       1,     0),
    "air_jump_scale":      (0.85,    1.0,   0.85),  # heavy has an air jump only by an assist
    "wall_slide_speed":    (4.0,     8.0,   2.5),
    "wall_jump_scale":     (0.9,     0.8,   1.0),
    "wall_jump_push":      (10.0,    8.0,   12.0),
    "steering_lock":       (0.15,    0.12,  0.20),
    "coyote":              (0.10,    0.12,  0.08),
    "buffer":              (0.10,    0.12,  0.10),
    "wall_coyote":         (0.10,    0.08,  0.12),
}
# fmt: on

CHARACTERS = {
    name: Character._make(_TABLE[setting][column] for setting in Character._fields)
    for column, name in enumerate(("balanced", "light", "heavy"))
}
HEROES = dict(zip(CHARACTERS, ("toad", "fox", "bear"), strict=True))


class Tuning:
    """A character in the motor's terms, worked out once: speeds, changes of speed per step, and steps."""

    def __init__(self, character: Character) -> None:
        gravity = 2 * character.jump_height / (character.time_to_apex * character.time_to_apex)
        self.rising_gravity = gravity * STEP
        self.falling_gravity = gravity * character.fall_gravity_factor * STEP
        self.top_fall_speed = character.top_fall_speed
        self.wall_slide_speed = character.wall_slide_speed

        self.run_speed = character.run_speed
        self.acceleration = character.run_speed / character.time_to_full_speed * STEP
        self.braking = character.run_speed / character.time_to_stop * STEP
        self.air_control = character.air_control

        self.jump_speed = sqrt(2 * gravity * character.jump_height)
        self.air_jump_speed = sqrt(2 * gravity * character.jump_height * character.air_jump_scale)
        self.wall_jump_speed = sqrt(2 * gravity * character.jump_height * character.wall_jump_scale)
        self.wall_jump_push = character.wall_jump_push
        self.jump_cut = character.jump_cut
        self.air_jumps = character.air_jumps

        # Stepped flight pays gravity before it moves, and so loses half a step of its launch speed.
        loss = self.rising_gravity / 2
        self.spring_speed = loss + sqrt(loss * loss + 2 * gravity * SPRING_HEIGHT)

        self.steering_lock = steps(character.steering_lock)
        self.coyote = steps(character.coyote)
        self.buffer = steps(character.buffer)
        self.wall_coyote = steps(character.wall_coyote)

    def raised(self, speed: float, height: float) -> float:
        """The launch speed that peaks `height` above where `speed` would."""
        loss = self.rising_gravity / 2
        return loss + sqrt((speed - loss) * (speed - loss) + 2 * self.rising_gravity / STEP * height)
