"""Which levels are open, and where the player goes next. It all follows from what has been passed."""

from collections.abc import Iterable

from game.levels.packs import Journey, Listing, current_pack
from game.modes.destinations import Destination, ToFullRun, ToLevel, ToMap, ToStory, ToTally
from game.saves.documents import fits
from game.saves.profile import Profile
from game.sim.characters import CHARACTERS

ENDING = "ending"  # noted as seen at the tally of a journey that has no story
_RUN_SHAPE = {"journey": str, "character": str, "splits": [int], "steps": int, "assisted": bool}


def is_passed(profile: Profile, name: str) -> bool:
    return profile.has("cleared", name) or profile.has("skipped", name)


def open_journeys(profile: Profile) -> list[Journey]:
    return [
        each for each in current_pack().journeys if not each.opened_by or is_passed(profile, each.opened_by)
    ]


def is_open(profile: Profile, listing: Listing) -> bool:
    journey = current_pack().journey_of(listing)
    if is_passed(profile, listing.name):
        return True
    if listing in journey.trials:
        found, hidden = lotuses(profile, current_pack().world_of(listing).road)
        return found == hidden
    place = journey.levels.index(listing)
    return is_passed(profile, journey.levels[place - 1].name) if place else journey in open_journeys(profile)


def open_side_roads(profile: Profile) -> list[Journey | Listing]:
    """The journeys and trials that are open. The results announce each one that a win adds."""
    journeys = open_journeys(profile)
    return [*journeys, *(trial for each in journeys for trial in each.trials if is_open(profile, trial))]


def lotuses(profile: Profile, levels: Iterable[Listing]) -> tuple[int, int]:
    """How many have been found in these levels, and how many there are."""
    found = [profile.has("lotuses", listing.name) for listing in levels if listing.has_bonus]
    return sum(found), len(found)


def has_ended(profile: Profile, journey: Journey) -> bool:
    return profile.has("seen", journey.ending or ENDING)


def has_begun(profile: Profile) -> bool:
    return bool(profile.last_journey) or is_passed(profile, current_pack().levels[0].name)


def place_in(profile: Profile, journey: Journey) -> Listing:
    """Its first level that has not been passed, or else its last."""
    return next((each for each in journey.levels if not is_passed(profile, each.name)), journey.levels[-1])


def next_level(profile: Profile) -> Listing | None:
    """The first that has not been passed: in the journey last played, or else in another."""
    journeys = sorted(open_journeys(profile), key=lambda journey: journey.id != profile.last_journey)
    places = (place_in(profile, journey) for journey in journeys)
    return next((listing for listing in places if not is_passed(profile, listing.name)), None)


def nearest_first(profile: Profile) -> list[Listing]:
    """Every level, in the order in which the player is likely to want them."""
    levels = current_pack().levels
    place = levels.index(next_level(profile) or levels[0])
    return levels[place:] + levels[:place][::-1]


def to_level(profile: Profile, listing: Listing) -> Destination:
    """A journey's first level comes after its opening, until that has been seen."""
    journey = current_pack().journey_of(listing)
    if listing == journey.levels[0] and journey.opening and not profile.has("seen", journey.opening):
        return ToStory(journey.opening, ToLevel(listing))
    return ToLevel(listing)


def after_tally(profile: Profile, journey: Journey) -> Destination:
    """Into another journey, if there is one that the player has not yet set out on."""
    for other in open_journeys(profile):
        if not is_passed(profile, other.levels[0].name):
            return to_level(profile, other.levels[0])
    return ToMap(journey.levels[-1])


def to_ending(journey: Journey) -> Destination:
    return ToStory(journey.ending, ToTally(journey)) if journey.ending else ToTally(journey)


def to_unseen_ending(profile: Profile) -> Destination | None:
    for journey in current_pack().journeys:
        if is_passed(profile, journey.levels[-1].name) and not has_ended(profile, journey):
            return to_ending(journey)
    return None


def to_continue(profile: Profile) -> Destination:
    profile.refresh()  # another window may have gone further
    listing = next_level(profile)
    return to_unseen_ending(profile) or (to_level(profile, listing) if listing else ToMap())


def full_run_under_way(profile: Profile) -> ToFullRun | None:
    stored = profile.run_under_way
    if fits(stored, _RUN_SHAPE) and stored["character"] in CHARACTERS:
        for journey in current_pack().journeys:
            if journey.id == stored["journey"] and len(stored["splits"]) < len(journey.levels):
                splits = tuple(stored["splits"])
                return ToFullRun(journey, stored["character"], splits, stored["steps"], stored["assisted"])
    return None
