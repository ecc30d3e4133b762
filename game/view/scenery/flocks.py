"""Ambient motion. Each mote's place is a function of the clock, so there is nothing to update."""

from math import sin, tau

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.art import TICKS_PER_SECOND, Clip
from game.view.canvas import Canvas
from game.view.scenery.scatter import scatter
from game.view.scenery.theme import Flock

MARGIN = 64  # motes wrap round this far outside the view
FIELD_WIDTH = VIEW_WIDTH + 2 * MARGIN


class FlockView:
    def __init__(self, flock: Flock, clip: Clip) -> None:
        self._flock = flock
        self._clip = clip
        self._reach = max(clip.ticks[0].width, clip.ticks[0].height)
        salt = sum(flock.clip.encode())
        self._motes = []
        for mote in range(flock.number):
            across, down, phase, haste = (scatter(mote, trait, salt) % 1000 / 1000 for trait in range(4))
            self._motes.append((across * FIELD_WIDTH, down, phase, 0.8 + 0.4 * haste))

    def draw(self, canvas: Canvas, left: int, climb: int, seconds: float, horizon: int = VIEW_HEIGHT) -> None:
        _, _, parallax, (vx, vy), (sway_x, sway_y), sway_seconds, band = self._flock
        highest, lowest = band or (-MARGIN, VIEW_HEIGHT + MARGIN)
        span = lowest - highest
        slid, risen = left * parallax, 0.0 if band else climb * parallax
        reach, (ticks, _), placed = self._reach, self._clip, []
        for across, down, phase, haste in self._motes:
            time = seconds * haste
            angle = tau * (time / sway_seconds + phase)
            x = int((across + vx * time - slid + sway_x * sin(angle)) % FIELD_WIDTH) - MARGIN
            if -reach < x < VIEW_WIDTH + reach:
                y = int((down * span + vy * time + risen) % span + highest + sway_y * sin(1.7 * angle))
                if -reach < y < horizon + reach:
                    tick = int((time + phase * sway_seconds) * TICKS_PER_SECOND)
                    placed.append((ticks[tick % len(ticks)], x, y))
        canvas.pictures(placed, mirrored=vx < 0)
