"""A medal's line in a table."""

from game.language import _, later
from game.ui.widgets import Fact

NAMES = {"gold": later("Gold"), "silver": later("Silver"), "bronze": later("Bronze")}


def medal_fact(medal: str, value: str, colour: str = "white") -> Fact:
    return Fact(f"ui/medal.{medal}", _(NAMES[medal]), value, colour)
