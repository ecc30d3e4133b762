"""Draws a spring."""

from game.sim.things.spring import Spring
from game.view.art import Art
from game.view.moment import Moment
from game.view.things.look import Look, playing


class SpringLook(Look[Spring]):
    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        bouncing = playing(art, "things/spring.bounce", moment.since("spring", self.thing.number))
        return bouncing or ("things/spring", moment.now)
