"""Which levels of the campaign are open, and where Continue goes."""

from game.levels.campaign import campaign
from game.saves.profile import Profile
from game.saves.save import FIRST_JOURNEY


def is_open(profile: Profile, name: str) -> bool:
    place = campaign().index(name)
    near = campaign()[max(place - 1, 0) : place + 1]
    return place == 0 or any(profile.has(how, level) for how in ("cleared", "skipped") for level in near)


def last_level(profile: Profile) -> str | None:
    name = profile.place(FIRST_JOURNEY)
    return name if name in campaign() else None


def move_past(profile: Profile, name: str) -> None:
    """A race or a full run elsewhere does not move the place."""
    if profile.place(FIRST_JOURNEY) in ("", name):
        profile.note_place(FIRST_JOURNEY, campaign()[min(campaign().index(name) + 1, len(campaign()) - 1)])
