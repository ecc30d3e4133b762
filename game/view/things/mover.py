"""Draws a mover: as a boat if it keeps to the water."""

from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.mover import Mover
from game.view.art import TILE
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.things.look import Look
from game.view.tiling import draw_stretched

SAMPAN = ("things/mover.sampan", 3, 16)  # the pixels of its prows above its deck, and of each end
JUNK_LENGTH, SAIL_HEIGHT = 9, 7.0  # a boat this long carries sails


class MoverLook(Look[Mover]):
    def areas(self, stage: Stage) -> list[Rect]:
        platform = stage.platforms[self.thing.number]
        sails = SAIL_HEIGHT if self._is_junk(stage) else 0.0
        decks = [platform.rect_at(x, y) for x, y in platform.track()]
        return [Rect(deck.left, deck.bottom, deck.right, deck.top + sails) for deck in decks]

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        platform, step = moment.world.stage.platforms[self.thing.number], moment.world.steps
        x, top = lens.point(*moment.between(platform.place(step - 1), platform.place(step)))
        if self._is_junk(moment.world.stage):
            astern = platform.place(step)[0] < platform.place(step - 1)[0]
            canvas.sprite("things/mover.sails", x, top, mirrored=astern)
        clip, lift, border = SAMPAN if self._is_afloat(moment.world.stage) else (self.name, 0, 8)
        width, height = round(self.thing.width * TILE), canvas.art[clip].ticks[0].height
        draw_stretched(canvas, lens, clip, (x - width // 2, top - lift, width, height), border, moment.now)

    def _is_junk(self, stage: Stage) -> bool:
        return self.thing.width >= JUNK_LENGTH and self._is_afloat(stage)

    def _is_afloat(self, stage: Stage) -> bool:
        """Whether its path is level, and its ends are just above water."""
        water, (_, deck) = stage.water, self.thing.path[0]
        return bool(water and self.thing.width >= 3) and all(
            y == deck and water and water.covers(x, y - 1.5) and not water.covers(x, y - 0.5)
            for x, y in (self.thing.path[0], self.thing.path[-1])
        )
