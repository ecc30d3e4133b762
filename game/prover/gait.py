"""A hero's moves in whole tiles. Time is in ticks: a tick is how long it takes to run one tile."""

from math import floor, sqrt

from game.sim.characters import SPRING_HEIGHT, Tuning
from game.sim.clock import STEP
from game.sim.enemies.enemy import Enemy
from game.sim.world import World

HIGHEST = int(SPRING_HEIGHT)
FALLING = HIGHEST + 1  # the first phase of a fall
FALL_PHASES = 4
PHASES = FALLING + FALL_PHASES


class Gait:
    """A phase up to HIGHEST is the number of tiles still to rise. Phase 0 stands, or hangs at the apex."""

    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self.tick = 1 / (tuning.run_speed * STEP)  # in steps
        self.air_jumps = tuning.air_jumps

        first, second = self._height(tuning.jump_speed), self._height(tuning.air_jump_speed)
        self.jump = floor(first)
        self.air_jump = floor(first + second) - self.jump
        self.bounce = round(self._height(Enemy.BOUNCE))

        slowing = sqrt(tuning.rising_gravity * STEP / 2) * self.tick
        self.rise_left = [0] + [
            min(rise - 1, round(max(sqrt(rise) - slowing, 0) ** 2)) for rise in range(1, FALLING)
        ]
        speeds = (tuning.falling_gravity * self.tick * (phase + 0.5) for phase in range(FALL_PHASES))
        self.drops = [max(1, round(min(speed, tuning.top_fall_speed) * STEP * self.tick)) for speed in speeds]

        # A wall jump commits the hero to fly some way out, which is why Bear cannot climb a single wall.
        push = tuning.wall_jump_push
        drift = push * push / (4 * tuning.acceleration * tuning.air_control)
        self.kick_out = round((push * tuning.steering_lock + drift) * STEP)
        self.kick_ticks = max(1, round(self.kick_out / ((push + tuning.run_speed) / 2 * STEP * self.tick)))
        self.kick_phase = height = round(self._height(tuning.wall_jump_speed))
        for _ in range(self.kick_ticks):
            self.kick_phase = self.rise_left[self.kick_phase]
        self.kick_up = height - self.kick_phase

    def pose(self, world: World) -> tuple[int, int]:
        """The row and the phase that are nearest to the real hero. Each air jump left adds PHASES."""
        body = world.body
        row = floor(body.y + 0.5)
        if world.grounded:
            return row, self.air_jumps * PHASES
        if body.vy > 0:
            phase = min(max(floor(body.y + self._height(body.vy) + 0.3) - row, 0), HIGHEST)
        else:
            phase = FALLING + min(int(-body.vy / (self.tuning.falling_gravity * self.tick)), FALL_PHASES - 1)
        return row, world.motor.air_jumps * PHASES + phase

    def run_up(self, world: World, direction: int) -> float:
        """The steps lost in getting up to full speed."""
        tuning = self.tuning
        lack = max(tuning.run_speed - world.body.vx * direction, 0.0)
        rate = tuning.acceleration * (1.0 if world.grounded else tuning.air_control)
        return lack * lack / (2 * rate * tuning.run_speed)

    def highest_after(self, world: World, steps: int) -> float:
        """About the highest that the feet can be so many steps from now, with nothing to land on."""
        y, vy, tuning = world.body.y, world.body.vy, self.tuning
        highest = y + self._flight(vy, steps)
        if world.motor.coyote or world.motor.wall_coyote:
            vy = tuning.jump_speed
            highest = y + self._flight(vy, steps)
        if world.motor.air_jumps:
            for delay in (0, steps // 3, steps // 2):
                second = self._flight(tuning.air_jump_speed, steps - delay)
                highest = max(highest, y + self._flight(vy, delay) + second)
        return highest

    def _flight(self, speed: float, steps: float) -> float:
        tuning = self.tuning
        rising = min(max(speed, 0.0) / tuning.rising_gravity, steps)
        falling = steps - rising
        rise = (speed - tuning.rising_gravity * rising / 2) * rising
        return (rise + (min(speed, 0.0) - tuning.falling_gravity * falling / 2) * falling) * STEP

    def _height(self, speed: float) -> float:
        gravity = self.tuning.rising_gravity
        return speed * (speed - gravity) / (2 * gravity) * STEP
