"""The model player's hands: the presses in a plan, and how they slip."""

from collections.abc import Iterator
from math import atan, pi
from typing import Any, Literal, NamedTuple

from game.prover.runs import Inputs
from game.sim.buttons import RELEASED, Buttons
from game.sim.clock import STEP

TIMING_ERROR = 0.04 / STEP  # its standard deviation, in steps

Finger = Literal["move", "jump", "actions"]
FINGERS: tuple[Finger, ...] = ("move", "jump", "actions")


def chance_of_slip(steps: float) -> float:
    """Of being at least so many steps late, which is also the chance of being so early.

    This is Student's t with three degrees of freedom, since hands lapse more often than a bell curve says.
    """
    x = (steps - 0.5) / TIMING_ERROR
    return 0.5 - (x / (1 + x * x) + atan(x)) / pi


class Press(NamedTuple):
    """A change of one finger. A release counts too."""

    step: int
    finger: Finger


def presses(plan: Inputs) -> Iterator[Press]:
    """The plan ends by letting go. Its first direction is free, and so is letting go of the action button."""
    before = RELEASED._replace(move=plan[0].move) if plan else RELEASED
    for step, buttons in enumerate((*plan, RELEASED)):
        if buttons != before:
            for finger in FINGERS:
                now = getattr(buttons, finger)
                if now != getattr(before, finger) and (now or finger != "actions"):
                    yield Press(step, finger)
        before = buttons


def slipped(plan: Inputs, press: Press, by: int) -> Inputs:
    """The plan with that press so many steps later. A button's release comes along with its press."""
    step, finger = press
    up = getattr(RELEASED, finger)
    track = [getattr(buttons, finger) for buttons in plan] + [up] * (max(by, 0) + 1)
    value, before, end = track[step], track[step - 1] if step else up, _next_change(track, step)
    if finger != "move" and value:
        after, earliest = _next_change(track, end), _last_press(track, step)
        start = max(step + by, earliest)
        track[step:end] = [up] * (end - step)
        track[start : start + end - step] = [value] * (end - step)
        for gap in (start - 1, after - 1):  # a finger must come up between two presses
            if 0 <= gap != start:
                track[gap] = up
    elif by > 0:
        stop = step + by if finger == "move" else min(step + by, end - 1)
        track[step:stop] = [before] * (stop - step)
    else:
        start = max(step + by, 0 if finger == "move" else _last_press(track, step) + 1)
        track[start:step] = [value] * (step - start)
    return _with_track(plan, finger, track)


def without(plan: Inputs, press: Press) -> Inputs:
    """The plan with the finger left as it was, until its next change."""
    step, finger = press
    up = getattr(RELEASED, finger)
    track = [getattr(buttons, finger) for buttons in plan] + [up]
    end = min(_next_change(track, step), len(plan))
    track[step:end] = [track[step - 1] if step else up] * (end - step)
    return _with_track(plan, finger, track)


def _next_change(track: list[Any], step: int) -> int:
    return next((later for later in range(step, len(track)) if track[later] != track[step]), len(track))


def _last_press(track: list[Any], step: int) -> int:
    """The first step at which a new press would not swallow the one before this step."""
    starts = (at for at in reversed(range(step)) if track[at] and not (at and track[at - 1]))
    return next(starts, -2) + 2


def _with_track(plan: Inputs, finger: Finger, track: list[Any]) -> Inputs:
    padded: list[Buttons] = [*plan, *[RELEASED] * (len(track) - len(plan))]
    for step, (buttons, value) in enumerate(zip(padded, track, strict=True)):
        if getattr(buttons, finger) != value:
            padded[step] = buttons._replace(**{finger: value})
    while len(padded) > len(plan) and padded[-1] == RELEASED:
        padded.pop()
    return tuple(padded)
