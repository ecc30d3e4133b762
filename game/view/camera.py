"""Follows the player. Lengths are in tiles with y up, and it runs once for each drawn frame."""

from math import exp
from typing import NamedTuple

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.art import TILE

LOOK_AHEAD = 3.0
LOOK_TIME = 0.25
DEAD_ZONE_X, DEAD_ZONE_Y = 1.5, 1.0
SMOOTHING_X, SMOOTHING_Y = 0.12, 0.18
AIR_ZONE = 5.4
HOLD_ZONE = 2.5  # wide, so that the view stays level along a row of hooks
LONG_FALL = 3.0  # below the last footing
FALL_LEAD = 1.5  # for each further tile fallen
MAX_FALL_LEAD = 13.0
SHAKE_MARGIN = 0.35
KEEP_INSIDE = 3.0


class Subject(NamedTuple):
    x: float
    y: float  # of its centre
    facing: int
    footing: bool  # grounded or sliding
    falling: bool
    hold: float | None = None  # the height that a hook is taking it to


class Spring:
    """Critically damped, and solved exactly, so that it moves the same at any frame rate."""

    def __init__(self, smoothing_time: float) -> None:
        self._rate = 2 / smoothing_time
        self.value = self._speed = 0.0

    def put(self, value: float) -> None:
        self.value, self._speed = value, 0.0

    def chase(self, goal: float, seconds: float) -> None:
        offset = self.value - goal
        push = (self._speed + self._rate * offset) * seconds
        decay = exp(-self._rate * seconds)
        self.value = goal + (offset + push) * decay
        self._speed = (self._speed - self._rate * push) * decay


class Camera:
    def __init__(self, width: int, height: int, subject: Subject) -> None:
        self._width, self._height = width, height
        self._look, self._x, self._y = Spring(LOOK_TIME), Spring(SMOOTHING_X), Spring(SMOOTHING_Y)
        self.resize(VIEW_WIDTH, VIEW_HEIGHT)
        self.snap(subject)

    @property
    def centre(self) -> tuple[float, float]:
        return self._x.value, self._y.value

    def resize(self, width: int, height: int) -> None:
        """The size of the picture, in pixels."""
        self._half_x, self._half_y = width / TILE / 2, height / TILE / 2
        self._x.value, self._y.value = self._clamped(*self.centre, SHAKE_MARGIN)

    def snap(self, subject: Subject) -> None:
        self._look.put(subject.facing * LOOK_AHEAD)
        self._goal_x, self._goal_y = self._clamped(subject.x + self._look.value, subject.y, SHAKE_MARGIN)
        self._footing_y = subject.y
        self._x.put(self._goal_x)
        self._y.put(self._goal_y)

    def follow(self, subject: Subject, seconds: float) -> None:
        self._look.chase(subject.facing * LOOK_AHEAD, seconds)
        goal_x = _within(self._goal_x, subject.x + self._look.value, DEAD_ZONE_X)
        self._goal_x, self._goal_y = self._clamped(goal_x, self._vertical_goal(subject), SHAKE_MARGIN)
        self._x.chase(self._goal_x, seconds)
        self._y.chase(self._goal_y, seconds)
        self._x.value, self._y.value = self._clamped(
            _within(self._x.value, subject.x, self._half_x - KEEP_INSIDE),
            _within(self._y.value, subject.y, self._half_y - KEEP_INSIDE),
            SHAKE_MARGIN,
        )

    def shaken(self, dx: float, dy: float) -> tuple[float, float]:
        """The centre with a shake added. A level with no room for the margin does not shake that way."""
        return self._clamped(self._x.value + dx, self._y.value + dy, 0.0)

    def _vertical_goal(self, subject: Subject) -> float:
        if subject.hold is not None:
            self._footing_y = subject.hold
            return _within(self._goal_y, subject.hold, HOLD_ZONE)
        if subject.footing:
            self._footing_y = subject.y
            return _within(self._goal_y, subject.y, DEAD_ZONE_Y)
        goal = _within(self._goal_y, subject.y, AIR_ZONE)
        fallen = self._footing_y - subject.y - LONG_FALL
        if subject.falling and fallen > 0:
            return min(goal, subject.y + AIR_ZONE - min(fallen * FALL_LEAD, MAX_FALL_LEAD))
        return goal

    def _clamped(self, x: float, y: float, margin: float) -> tuple[float, float]:
        room_x = max(self._width / 2 - self._half_x - margin, 0.0)
        room_y = max(self._height / 2 - self._half_y - margin, 0.0)
        return _within(x, self._width / 2, room_x), _within(y, self._height / 2, room_y)


def _within(value: float, centre: float, reach: float) -> float:
    low, high = centre - reach, centre + reach
    return low if value < low else high if value > high else value
