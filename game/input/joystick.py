"""A joystick is a pad whose layout the system does not know. Each end of its axes acts as a button."""

from game.hosts.protocol import Input

PRESS, RELEASE = 0.6, 0.4  # apart, so that a trembling stick presses once
# Some browsers give a hat as one axis. Its eight directions run clockwise from up, from -1 to 1,
# and at rest it is above 1.
HAT_AT_REST = 1.1
HAT_DIRECTIONS = ("Y-", "Y- X+", "X+", "X+ Y+", "Y+", "Y+ X-", "X-", "X- Y-")


class JoystickAxes:
    """Those of one joystick."""

    def __init__(self) -> None:
        self._held: dict[str, set[str]] = {}  # the buttons that each axis holds down
        self._hats: set[str] = set()

    def move(self, axis: str, value: float) -> list[Input]:
        """An axis's first value presses nothing, since a trigger rests at one end."""
        if value > HAT_AT_REST:
            self._hats.add(axis)
        before = self._held.get(axis)
        if axis in self._hats:
            held = _hat_buttons(value)
        else:
            end = axis + ("+" if value > 0 else "-")
            held = {end} if abs(value) >= (RELEASE if before and end in before else PRESS) else set()
        self._held[axis] = held
        if before is None:
            return []
        releases = [Input("up", button) for button in sorted(before - held)]
        return releases + [Input("down", button) for button in sorted(held - before)]


def _hat_buttons(value: float) -> set[str]:
    if abs(value) > HAT_AT_REST:
        return set()
    direction = HAT_DIRECTIONS[round((value + 1) / 2 * (len(HAT_DIRECTIONS) - 1))]
    return {f"JoyHat{end}" for end in direction.split()}
