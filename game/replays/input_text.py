"""Inputs as text: `R*50 RJ*20 .*10` runs for a second, jumps while running, then lets go."""

import re
from collections.abc import Iterable
from itertools import groupby

from game.actions import extra_actions
from game.sim.buttons import Buttons
from game.sim.clock import STEPS_PER_SECOND

MAX_STEPS = 3600 * STEPS_PER_SECOND

_MOVES = {"L": -1.0, "l": -0.5, "r": 0.5, "R": 1.0}
_LETTERS = {move: letter for letter, move in _MOVES.items()}
_TOKEN = re.compile(r"(\.|[A-Za-z]+)(?:\*([0-9]{1,18}))?")


class InputTextError(ValueError):
    pass


class TooLongError(InputTextError):
    pass


def parse(text: str) -> list[Buttons]:
    """The buttons of each step."""
    inputs: list[Buttons] = []
    extras = extra_actions()
    letters = [*"LRlrJK", *extras.values()]
    for number, token in enumerate(text.split(), 1):
        match = _TOKEN.fullmatch(token)
        if not match or not set(match[1]) <= {".", *letters}:
            raise InputTextError(
                f"token {number}, {token[:20]!r}, is not buttons ({' '.join(letters)} or .) "
                "with optional *steps"
            )
        held, count = match[1], int(match[2] or 1)
        moves = [move for letter, move in _MOVES.items() if letter in held]
        if len(moves) > 1:
            raise InputTextError(f"token {number}, {token[:20]!r}, holds more than one direction")
        if len(inputs) + count > MAX_STEPS:
            raise TooLongError("the inputs last more than an hour")
        actions = frozenset(name for name, letter in extras.items() if letter in held)
        inputs += [Buttons(moves[0] if moves else 0.0, "J" in held, "K" in held, actions)] * count
    return inputs


def write(inputs: Iterable[Buttons]) -> str:
    tokens, extras = [], extra_actions()
    for (move, jump, give_up, actions), run in groupby(inputs):
        held = _LETTERS.get(move, "") + "J" * jump + "K" * give_up
        held += "".join(letter for name, letter in extras.items() if name in actions)
        count = len(list(run))
        tokens.append((held or ".") + (f"*{count}" if count > 1 else ""))
    return " ".join(tokens)
