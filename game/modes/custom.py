"""A level from the player's library."""

from game.modes.destinations import Destination
from game.modes.mode import Mode


class CustomLevel(Mode):
    def leave(self) -> Destination:
        return "library"
