"""The versions of the rules, as one table. A run always plays under the version that recorded it."""

from typing import NamedTuple


class Rules(NamedTuple):
    keeps_bounces: bool  # no jump takes height from a spring, a stomp or an updraft
    walkers_fall: bool


# Add a row whenever the same inputs could give another run. Never change a released one.
RULES = {
    1: Rules(keeps_bounces=False, walkers_fall=False),
    2: Rules(keeps_bounces=True, walkers_fall=True),
}
NEWEST_RULES = max(RULES)
