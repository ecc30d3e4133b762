"""The mover: a platform that goes to and fro along a path."""

from typing import TYPE_CHECKING

from game.sim.platforms import Platform
from game.sim.things.properties import TOP_SPEED, Length, Number, Path
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.stage import Stage


class Mover(Thing):
    kind = "mover"
    may_be_buried = True
    path = Path(())
    speed = Number(3.0, most=TOP_SPEED)
    width = Length(3.0, name="length")

    def place(self, stage: "Stage") -> None:
        stage.add_platform(self, Platform(self.path, self.speed, self.width))
