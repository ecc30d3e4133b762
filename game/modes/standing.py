"""The player's times and medals, found without loading a level."""

from functools import cache
from typing import NamedTuple

from game.language import _
from game.levels.packs import Listing
from game.modes.heroes import hero_name
from game.paths import LEVELS, in_game
from game.replays.medals import ParTimes
from game.saves.profile import Profile
from game.saves.records import Best, Record
from game.sim.characters import CHARACTERS
from game.view.hud import clock_text


class Time(NamedTuple):
    record: Record
    best: Best


@cache
def par_times() -> ParTimes:
    return ParTimes(in_game(LEVELS / "pars"))


def times_of(profile: Profile, level_hash: str, custom: bool = False) -> list[Time]:
    """The chosen hero's come first, and unassisted ones before assisted."""
    characters = sorted(CHARACTERS, key=lambda character: character != profile.settings.character)
    records = [
        Record(level_hash, each, assisted, custom) for each in characters for assisted in (False, True)
    ]
    return [Time(record, best) for record in records if (best := profile.best(record))]


def runner_text(character: str, assisted: bool) -> str:
    hero = hero_name(character)
    return _("{hero}, with assists").format(hero=hero) if assisted else hero


def best_text(profile: Profile, level_hash: str, custom: bool = False) -> str:
    """It says whose time it is, unless that is the chosen hero with no assists."""
    if not (times := times_of(profile, level_hash, custom)):
        return _("No time yet")
    record, best = times[0]
    text = _("Best: {time}").format(time=clock_text(best.steps))
    usual = record.character == profile.settings.character and not record.assisted
    return text if usual else f"{text} ({runner_text(record.character, record.assisted)})"


def earlier_times(profile: Profile, listing: Listing) -> list[Time]:
    """On the versions of a level that have been replaced."""
    return [time for version in listing.earlier for time in times_of(profile, version)]


def medal_of(profile: Profile, listing: Listing, character: str) -> str | None:
    def best_steps(level_hash: str) -> int | None:
        best = profile.best(Record(level_hash, character))
        return best.steps if best else None

    return par_times().medal(listing.name, character, best_steps)
