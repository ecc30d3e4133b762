"""Draws a flag."""

from game.sim.things.checkpoint import Checkpoint
from game.view.art import Art
from game.view.moment import Moment
from game.view.things.look import Look, playing


class CheckpointLook(Look[Checkpoint]):
    footing = "things/footing.checkpoint"

    def icon(self) -> tuple[str, ...]:
        return self.footing, "things/checkpoint.raised"

    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        if moment.world.checkpoint != self.thing.number:
            return "things/checkpoint.lowered", moment.now
        rising = playing(art, "things/checkpoint.rising", moment.since("checkpoint", self.thing.number))
        return rising or ("things/checkpoint.raised", moment.now)
