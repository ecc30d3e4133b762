"""Draws a crate."""

from game.sim.things.box import CRACKED, Box
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.things.look import Look


class BoxLook(Look[Box]):
    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        cracked = self.thing.number in moment.world[CRACKED]
        return ("things/box.cracked", 0.0) if cracked else super().clip(art, moment)

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        if self.thing.number not in moment.world.passable:
            super().draw(canvas, lens, moment)
