"""Ambient motion. Each mote's place is a function of the clock, so there is nothing to update."""

from math import sin, tau

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.art import Clip
from game.view.canvas import Canvas
from game.view.scenery.scatter import scatter
from game.view.scenery.theme import Flock

MARGIN = 64  # motes wrap round this far outside the view
FIELD_WIDTH = VIEW_WIDTH + 2 * MARGIN


class FlockView:
    def __init__(self, flock: Flock, clip: Clip) -> None:
        self._flock = flock
        self._clip = clip
        salt = sum(flock.clip.encode())
        self._motes = [
            [scatter(mote, trait, salt) % 1000 / 1000 for trait in range(4)] for mote in range(flock.number)
        ]

    def draw(self, canvas: Canvas, left: int, climb: int, seconds: float) -> None:
        _, _, parallax, (vx, vy), (sway_x, sway_y), sway_seconds, band = self._flock
        highest, lowest = band or (-MARGIN, VIEW_HEIGHT + MARGIN)
        span = lowest - highest
        follow = 0.0 if band else parallax
        for across, down, phase, haste in self._motes:
            time = seconds * (0.8 + 0.4 * haste)
            angle = tau * (time / sway_seconds + phase)
            x = across * FIELD_WIDTH + vx * time - left * parallax + sway_x * sin(angle)
            y = (down * span + vy * time + climb * follow) % span + highest + sway_y * sin(1.7 * angle)
            picture = self._clip.at(time + phase * sway_seconds)
            canvas.picture(picture, int(x % FIELD_WIDTH) - MARGIN, int(y), mirrored=vx < 0)
