"""Draws a mover."""

from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.mover import Mover
from game.view.art import TILE
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.things.look import Look
from game.view.tiling import draw_stretched


class MoverLook(Look[Mover]):
    def areas(self, stage: Stage) -> list[Rect]:
        platform = stage.platforms[self.thing.number]
        return [platform.rect_at(x, y) for x, y in platform.track()]

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        platform, step = moment.world.stage.platforms[self.thing.number], moment.world.steps
        x, top = lens.point(*moment.between(platform.place(step - 1), platform.place(step)))
        width, height = round(self.thing.width * TILE), canvas.art[self.name].ticks[0].height
        draw_stretched(canvas, lens, self.name, (x - width // 2, top, width, height), 8, moment.now)
