"""Draws a door, which rolls up as it opens."""

from game.sim.things.door import Door
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.things.look import Look
from game.view.tiling import draw_stretched

OPENING_TIME = 0.3


class DoorLook(Look[Door]):
    def icon(self) -> tuple[str, ...]:
        return self.name, f"things/lock.{self.thing.colour}"

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        door, (panel, lock) = self.thing, self.icon()
        left, top, width, height = lens.box(door.bounds())
        shut = (
            max(1 - moment.since("door", door.number) / OPENING_TIME, 0) if door.is_met(moment.world) else 1
        )
        if height := round(height * shut):
            draw_stretched(canvas, lens, panel, (left, top, width, height), 4)
            if lens.shows(door.x, door.y + door.size[1] * (1 - shut / 2), 1):
                canvas.sprite(lock, left + width // 2, top + height // 2)
