"""Draws a shrine, which is dark while its hero is out."""

from game.sim.things.shrine import Shrine
from game.view.art import Art
from game.view.moment import Moment
from game.view.things.look import Look


class ShrineLook(Look[Shrine]):
    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        return (f"{self.name}.empty", 0.0) if self.thing.is_met(moment.world) else super().clip(art, moment)
