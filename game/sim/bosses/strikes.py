"""What bosses throw and strike. Each shows a warning, then moves in a straight line until its end."""

from typing import NamedTuple

from game.sim.clock import STEP
from game.sim.shapes import Rect


class Strike(NamedTuple):
    """Its place depends only on the step number, so it never changes and copies of a world share it."""

    name: str
    x: float  # where the middle of its bottom edge begins
    y: float
    width: float
    height: float
    shown: int  # the step in which the warning appears
    starts: int  # the first step in which it kills
    ends: int  # the first in which it is gone. One that ends as it starts only marks a place
    vx: float = 0.0
    vy: float = 0.0

    def is_live(self, step: int) -> bool:
        return self.starts <= step < self.ends

    def place(self, step: float) -> tuple[float, float]:
        seconds = max(step - self.starts, 0) * STEP
        return self.x + self.vx * seconds, self.y + self.vy * seconds

    def rect(self, step: float) -> Rect:
        x, y = self.place(step)
        return Rect(x - self.width / 2, y, x + self.width / 2, y + self.height)


class Weapon(NamedTuple):
    """A kind of strike."""

    name: str
    width: float
    height: float
    warning: int  # steps

    def aimed(self, step: int, x: float, y: float, lasts: int, vx: float = 0.0, vy: float = 0.0) -> Strike:
        """One whose warning appears in `step`."""
        starts = step + self.warning
        return Strike(self.name, x, y, self.width, self.height, step, starts, starts + lasts, vx, vy)

    def sent(self, step: int, x: float, y: float, vx: float, to: float) -> Strike:
        """One that flies level until its front reaches `to`."""
        lasts = int((to - x) / (vx * STEP) - self.width / 2 / abs(vx * STEP))
        return self.aimed(step, x, y, max(lasts, 0), vx)
