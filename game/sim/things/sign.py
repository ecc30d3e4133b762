"""The sign: words that show while the player is near."""

from game.sim.things.properties import Text
from game.sim.things.thing import Thing


class Sign(Thing):
    kind = "sign"
    affects_play = False
    text = Text(())
