"""Draws a trap, which hangs if it has a ceiling and no floor."""

from math import floor

from game.sim.level import SOLID
from game.sim.things.trap import Trap
from game.view.art import Art
from game.view.moment import Moment
from game.view.things.look import Look


class TrapLook(Look[Trap]):
    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        terrain, x, y = moment.world.stage.terrain, floor(self.thing.x), self.thing.y
        hangs = terrain.at(x, floor(y + 1.5)) == SOLID and not terrain.at(x, floor(y - 0.5))
        clip, seconds = super().clip(art, moment)
        return "things/trap.hanging" if hangs else clip, seconds
