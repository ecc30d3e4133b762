"""Dust, sparks and debris. Each flies a fixed arc, so only its age changes."""

from random import Random
from typing import NamedTuple

from game.view.art import Art, Clip
from game.view.canvas import Canvas
from game.view.lens import Lens

GRAVITY = 45.0
MAX_PARTICLES = 120


class Particle(NamedTuple):
    clip: Clip
    born: float
    life: float
    x: float
    y: float
    mirrored: bool = False
    vx: float = 0.0
    vy: float = 0.0
    gravity: float = 0.0


class Particles:
    def __init__(self, art: Art, random: Random) -> None:
        self._art = art
        self._random = random
        self._now = 0.0
        self.live: list[Particle] = []

    def show(self, name: str, x: float, y: float, mirrored: bool) -> None:
        clip = self._art[name]
        self.live.append(Particle(clip, self._now, clip.seconds, x, y, mirrored))

    def scatter(self, name: str, x: float, y: float, count: int) -> None:
        between = self._random.uniform
        for number in range(count):
            vx, vy = between(-7, 7), between(5, 13 + count / 3)
            life = between(0.35, 0.6 + count / 40)
            self.live.append(
                Particle(self._art[name], self._now, life, x, y, number % 2 == 0, vx, vy, GRAVITY)
            )

    def toss(self, name: str, x: float, y: float, away: int) -> None:
        """Knock a beaten enemy off the screen."""
        self.live.append(Particle(self._art[name], self._now, 1.4, x, y, away > 0, 3.0 * away, 9.0, GRAVITY))

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.live = [p for p in self.live[-MAX_PARTICLES:] if self._now - p.born < p.life]

    def draw(self, canvas: Canvas, lens: Lens) -> None:
        for clip, born, _, x, y, mirrored, vx, vy, gravity in self.live:
            age = self._now - born
            canvas.picture(
                clip.at(age), *lens.point(x + vx * age, y + (vy - gravity * age / 2) * age), mirrored
            )
