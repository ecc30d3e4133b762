"""Where the player begins."""

from game.sim.things.thing import Thing


class Start(Thing):
    kind = "start"
    respawn = unique = True
