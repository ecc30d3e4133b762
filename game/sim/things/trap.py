"""The trap: kills at a touch."""

from game.sim.shapes import Collider
from game.sim.things.thing import Thing


class Trap(Thing):
    kind = "trap"
    collider = Collider(2.0, 0.9, 0.5)
    deadly = True
