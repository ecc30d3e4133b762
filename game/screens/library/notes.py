"""Tells the player what is wrong with files."""

from collections.abc import Sequence

from game.language import _
from game.ui.dialog import Message
from game.ui.ui import Ui

MAX_NOTES = 60
LONGEST_NOTE = 400


def listed(notes: Sequence[str]) -> str:
    """One to a line, and then how many more there are."""
    more = [_("And {count} more.").format(count=len(notes) - MAX_NOTES)] if notes[MAX_NOTES:] else []
    return "\n".join([note[:LONGEST_NOTE] for note in notes[:MAX_NOTES]] + more)


def refuse(ui: Ui, title: str, notes: Sequence[str]) -> None:
    ui.play("menu_refuse")
    ui.push(Message(ui, title, listed(notes)))
