"""Draws a lantern, on a cord if there is a roof above it, and its light on any water below."""

from math import floor

from game.sim.level import SOLID, WATER
from game.sim.moves.tongue import Tongue
from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.hook import DARK, Hook
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.things.look import Look, playing

LONGEST_CORD = 4
HIGHEST_REFLECTED = 12
HALO_OPACITY, LIT_HALO_OPACITY = 34, 70


class HookLook(Look[Hook]):
    def areas(self, stage: Stage) -> list[Rect]:
        return [Rect(x, y, x, y) for x, y in stage.anchors[self.thing.number].track()]

    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        number, seconds = self.thing.number, super().clip(art, moment)[1]
        if number in moment.world[DARK] and not self._is_lit(moment):
            return "things/hook.dark", seconds
        swinging = playing(art, "things/hook.swing", moment.since("sling", number))
        return swinging or ("things/hook.lit" if self._is_lit(moment) else self.name, seconds)

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        world, track = moment.world, moment.world.stage.anchors[self.thing.number]
        x, y = moment.between(track.place(world.steps - 1), track.place(world.steps))
        if not lens.shows(x, y):
            return
        left, top = lens.point(x, y)
        if self._is_lit(moment) or self.thing.number not in world[DARK]:
            opacity = LIT_HALO_OPACITY if self._is_lit(moment) else HALO_OPACITY
            canvas.sprite("things/hook.halo", left, top, opacity=opacity)
            if surface := _water_under(world.stage, x, y):
                canvas.sprite("things/hook.reflection", *lens.point(x, surface), moment.now + x)
        rows = () if self.thing.path else range(floor(y) + 1, floor(y) + 1 + LONGEST_CORD)
        if roof := next((row for row in rows if world.stage.terrain.at(floor(x), row) == SOLID), None):
            end = lens.point(x, roof)[1]
            canvas.fill("clay", left, end, 1, top - end)
        self.draw_at(canvas, lens, moment, x, y)

    def _is_lit(self, moment: Moment) -> bool:
        tongue, number = moment.world.move, self.thing.number
        if not (isinstance(tongue, Tongue) and moment.world.alive):
            return False
        return number == (tongue.hook if tongue.is_holding else tongue.lit)


def _water_under(stage: Stage, x: float, y: float) -> int | None:
    """The height of the surface, if it is in sight and deep enough to hold a reflection."""
    column, top = floor(x), floor(y)
    for row in range(top, top - HIGHEST_REFLECTED, -1) if stage.water else ():
        if (cell := stage.terrain.at(column, row)) in (SOLID, WATER):
            return row + 1 if row < top and cell == stage.terrain.at(column, row - 2) == WATER else None
    return None
