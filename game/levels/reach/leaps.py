"""The most that a hero can do between two footholds, measured by running the motor in empty space."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, count
from math import ceil
from typing import NamedTuple

from game.sim.body import HALF_WIDTH, Body
from game.sim.buttons import Buttons
from game.sim.characters import Tuning
from game.sim.clock import STEP, steps
from game.sim.motor import Motor
from game.sim.rules import NEWEST_RULES, RULES

FALL = steps(1.0)  # how long a leap is followed after its last rise
SLACK = 2 * HALF_WIDTH + 0.5  # a body's width, and a slip round a corner


class Leap(NamedTuple):
    rows: tuple[int, ...]  # by the columns crossed: how far above the foothold the feet can still be
    sink: int  # rows lost for each column after those
    turn: int = 0  # columns in which the hero cannot yet have turned round

    def heights(self) -> Iterator[int]:
        yield from self.rows
        yield from count(self.rows[-1] - self.sink, -self.sink)

    def boosted(self, across: int, up: int) -> "Leap":
        return self._replace(rows=tuple(row + up for row in self.rows[:1] * across + self.rows))


class Leaps(NamedTuple):
    jump: Leap
    drop: Leap  # letting go of a wall
    kick: Leap | None  # a wall jump. None for a hero who may climb one wall, so that it counts as a floor

    def with_move(self, across: int, up: int) -> "Leaps":
        """A move that goes further than a wall jump does may bring the hero back to the wall."""
        kick = self.kick.boosted(across, 0) if self.kick and across < self.kick.turn else None
        return Leaps(self.jump.boosted(across, up), self.drop.boosted(across, 0), kick)


@lru_cache(maxsize=6)
def leaps_of(tuning: Tuning) -> Leaps:
    first = max(tuning.jump_speed, tuning.wall_jump_speed)
    in_air = [tuning.air_jump_speed] * tuning.air_jumps
    late = max(tuning.coyote, tuning.wall_coyote) + 1
    length = ceil((first + sum(in_air)) / tuning.rising_gravity) + late + FALL
    across = [SLACK, *(x + SLACK for x in accumulate(vx * STEP for vx, _ in _fly(tuning, 0.0, 1.0, length)))]
    turn = min(sum(vx > 0 for vx, _ in _fly(tuning, 0.0, move, length)) for move in (0.0, -1.0))

    def climb(*speeds: float, late: int = 0) -> list[float]:
        """However the jumps are timed, none is higher than one that makes all their best steps first."""
        rises = [vy * STEP for speed in speeds for _, vy in _fly(tuning, speed, 0.0, length)] + [0.0] * late
        return [0.0, *accumulate(sorted(rises, reverse=True)[:length])]

    def leap(heights: list[float]) -> Leap:
        rows = (ceil(max(heights[bisect_left(across, column) :])) for column in range(int(across[-1]) + 1))
        return Leap(tuple(rows), int((heights[-2] - heights[-1]) / (across[-1] - across[-2])))

    jump = leap(climb(first, *in_air, late=late))
    falls_away = max(climb(first, *in_air)[turn:]) < 0
    kick = jump._replace(turn=int(across[turn])) if falls_away else None
    return Leaps(jump, leap(climb(0.0, *in_air)), kick)


def _fly(tuning: Tuning, speed: float, move: float, length: int) -> Iterator[tuple[float, float]]:
    """Each step's velocity. It begins with a wall jump's push, since a hero can land and jump with that."""
    body, motor = Body(0.0, 0.0), Motor(tuning, RULES[NEWEST_RULES])
    body.vx, body.vy = max(tuning.wall_jump_push, tuning.run_speed), speed
    motor.steering_lock = tuning.steering_lock
    for _ in range(length):
        motor.step(body, Buttons(move), (), [])
        yield body.vx, body.vy
