"""Ambient motion. Each mote's place is a function of the clock, so there is nothing to update."""

from array import array
from math import floor, hypot, sin, tau, trunc

from game.hosts.protocol import VIEW_HEIGHT, DrawList
from game.view.art import TICKS_PER_SECOND, Clip
from game.view.canvas import Canvas, Stamp, stamp
from game.view.scenery.scatter import scatter
from game.view.scenery.theme import Flock

MARGIN = 64  # motes wrap round this far outside the view
SLOW = 10  # pixels a second; a slower flock moves once a tick, which is under a pixel at a time


class FlockView:
    def __init__(self, flock: Flock, clip: Clip) -> None:
        self._flock = flock
        self._stamps = [stamp(picture, flock.velocity[0] < 0) for picture in clip.ticks]
        self._reach = max(clip.ticks[0].width, clip.ticks[0].height)
        salt = sum(flock.clip.encode())
        highest, lowest = flock.band or (-MARGIN, VIEW_HEIGHT + MARGIN)
        self._highest, self._span = highest, lowest - highest
        self._slow = hypot(*flock.velocity) + tau * max(flock.sway) / flock.sway_seconds < SLOW
        self._last: tuple[object, DrawList] = (None, array("i"))  # what was drawn, and for which view
        self._motes = []
        for mote in range(flock.number):
            across, down, phase, haste = (scatter(mote, trait, salt) % 1000 / 1000 for trait in range(4))
            lead = phase * flock.sway_seconds
            self._motes.append((across, down * self._span, lead, 0.8 + 0.4 * haste))

    def draw(self, canvas: Canvas, left: int, climb: int, seconds: float, horizon: int) -> None:
        parallax = self._flock.parallax
        if self._slow:
            seconds = floor(seconds * TICKS_PER_SECOND) / TICKS_PER_SECOND
        view = (
            left * parallax,
            0.0 if self._flock.band else climb * parallax,
            seconds,
            horizon,
            canvas.viewport.width,
        )
        if view != self._last[0]:
            start = len(canvas.draws)
            canvas.stamps(self._place(*view))
            self._last = view, canvas.draws[start:]
        else:
            canvas.draws.extend(self._last[1])

    def _place(
        self, slid: float, risen: float, seconds: float, horizon: int, width: int
    ) -> list[tuple[Stamp, int, int]]:
        _, _, _, (vx, vy), (sway_x, sway_y), sway_seconds, _ = self._flock
        least, most_x, most_y = -self._reach, width + self._reach, horizon + self._reach
        highest, span, rate, ticks = self._highest, self._span, tau / sway_seconds, self._stamps
        placed, period, field = [], len(ticks), width + 2 * MARGIN
        for across, down, lead, haste in self._motes:
            time = seconds * haste
            age = time + lead
            across = across * field + vx * time - slid
            if sway_x:
                across += sway_x * sin(rate * age)
            x = floor(across % field) - MARGIN
            if least < x < most_x:
                down = (down + vy * time + risen) % span + highest
                if sway_y:
                    down += sway_y * sin(1.7 * rate * age)
                y = trunc(down)
                if least < y < most_y:
                    placed.append((ticks[floor(age * TICKS_PER_SECOND) % period], x, y))
        return placed
