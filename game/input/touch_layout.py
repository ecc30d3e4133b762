"""Where the touch controls go. Lengths are CSS pixels, since a thumb is the same size at any zoom."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from game.view.viewport import Viewport

LEAST_SIZE = 46.0  # still 44 after rounding to the art's pixels
JUMP_SCALE = 1.2
GAP = 10.0
MARGIN = 16.0
CORNER = 52.0  # itch.io puts its fullscreen button in the bottom right corner


class TouchStyle(NamedTuple):
    """The player's choices, as percentages."""

    size: int = 100
    opacity: int = 50
    inset: int = 0  # of the room that there is to move in from the sides
    lift: int = 0  # and up from the bottom
    left_handed: bool = False


class TouchButton(NamedTuple):
    x: float
    y: float
    size: float
    reach: float  # how far outside it a touch still counts, since a thumb does not look

    def miss(self, x: float, y: float) -> float:
        return dist((x, y), (self.x, self.y)) - self.size / 2


def lay_out(viewport: Viewport, style: TouchStyle, actions: Sequence[str]) -> dict[str, TouchButton]:
    """One thumb steers and the other jumps. Any further actions go in a row above the jump button."""
    left, top, width, height = (length * viewport.zoom for length in viewport.safe)
    right, bottom = left + width, top + height
    if viewport.upright:
        usual, lowest = _between(64, 0.23 * width, 128), max(CORNER, 0.13 * height)
        ceiling = viewport.picture.bottom * viewport.zoom + GAP
    else:
        usual, lowest = _between(64, 0.2 * height, 104), MARGIN
        ceiling = top + MARGIN + LEAST_SIZE + GAP

    # Three buttons must fit across, and two above one another.
    across, above = width - 2 * MARGIN - 3 * GAP, bottom - CORNER - GAP - ceiling
    size = _between(
        LEAST_SIZE, usual * style.size / 100, min(across / (2 + JUMP_SCALE), above / (1 + JUMP_SCALE))
    )
    side = MARGIN + max(across - (2 + JUMP_SCALE) * size, 0) / 4 * style.inset / 100
    highest = CORNER + max(above - (1 + JUMP_SCALE) * size, 0)
    lift = min(lowest + (highest - lowest) * style.lift / 100, highest)

    def place(from_side: float, from_floor: float, size: float, on_right: bool) -> TouchButton:
        x = right - side - from_side - size / 2 if on_right else left + side + from_side + size / 2
        floor = bottom - (max(lift, CORNER) if on_right else lift)
        return TouchButton(x, floor - from_floor - size / 2, size, reach=size)

    steering = sorted(place(step * (size + GAP), 0, size, style.left_handed) for step in (0, 1))
    buttons = {"left": steering[0], "right": steering[1]}
    buttons["jump"] = place(0, 0, size * JUMP_SCALE, not style.left_handed)
    corner = GAP + LEAST_SIZE / 2
    buttons["pause"] = TouchButton(right - corner, top + corner, LEAST_SIZE, reach=2 * GAP)
    for number, action in enumerate([action for action in actions if action not in buttons]):
        buttons[action] = place(number * (size + GAP), size * JUMP_SCALE + GAP, size, not style.left_handed)
    return buttons


def _between(least: float, value: float, most: float) -> float:
    return max(least, min(value, most))
