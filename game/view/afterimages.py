"""The fading shapes that a fast move leaves behind the hero."""

from typing import NamedTuple

from game.view.animation import AFTERIMAGES
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment

GAP = 1.4  # tiles from one to the next
LIFE = 0.22
FIRST_OPACITY = 170


class Afterimage(NamedTuple):
    clip: str
    born: float
    x: float
    y: float
    mirrored: bool


class Afterimages:
    def __init__(self) -> None:
        self._live: list[Afterimage] = []

    def update(self, moment: Moment) -> None:
        world = moment.world
        self._live = live = [image for image in self._live if moment.now - image.born < LIFE]
        if world.alive and (clip := AFTERIMAGES.get(world.move.phase)):
            x, y = moment.player()
            if not live or abs(x - live[-1].x) + abs(y - live[-1].y) >= GAP:
                live.append(Afterimage(clip, moment.now, x, y, world.motor.facing < 0))

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        for clip, born, x, y, mirrored in self._live:
            opacity = round(FIRST_OPACITY * max(1 - (moment.now - born) / LIFE, 0))
            canvas.sprite(clip, *lens.point(x, y), 0.0, mirrored, opacity)
