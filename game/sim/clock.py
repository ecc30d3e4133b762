"""Time in the simulation is a count of steps."""

from math import ceil

STEPS_PER_SECOND = 50
STEP = 0.02  # seconds


def steps(seconds: float) -> int:
    """How many steps a duration lasts, rounded up."""
    return ceil(seconds * STEPS_PER_SECOND - 1e-9)  # 0.14 * 50 is a hair over 7
