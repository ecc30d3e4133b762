"""The levels of a journey."""

from game.levels.packs import Listing, current_pack
from game.modes import progress
from game.modes.courses import Course, pack_course
from game.modes.destinations import Destination, ToLevel, ToMap
from game.modes.mode import Mode
from game.saves.profile import Profile


class JourneyLevel(Mode):
    """One on the road, which leads to the next."""

    CAN_SKIP = True

    def __init__(self, profile: Profile, listing: Listing, guest: str = "") -> None:
        super().__init__(profile, pack_course(listing.name), guest)
        self._listing = listing
        self._journey = current_pack().journey_of(listing)
        profile.note_journey(self._journey.id)

    @property
    def clears(self) -> bool:
        return True

    def following(self) -> Destination:
        listing = self._journey.after(self._listing)
        return ToLevel(listing) if listing else progress.to_ending(self._journey)

    def skip(self) -> Destination:
        self.profile.note("skipped", self._listing.name)
        return self.following()

    def leave(self) -> Destination:
        """An ending that has been earned but not seen comes before the map."""
        won = self._run and self._run.world.complete
        at = (self._journey.after(self._listing) if won else None) or self._listing
        return progress.to_unseen_ending(self.profile) or ToMap(at)


class Trial(Mode):
    """A world's hardest level, which leads only back to the map."""

    @property
    def clears(self) -> bool:
        return True

    def leave(self) -> Destination:
        return ToMap(self.course.listing)


def mode_for(profile: Profile, listing: Listing, guest: str = "") -> Mode:
    if listing in current_pack().journey_of(listing).trials:
        return Trial(profile, pack_course(listing.name), guest)
    return JourneyLevel(profile, listing, guest)


def visit(profile: Profile, course: Course, guest: str) -> Mode:
    """For `rainhop play`, which does not unlock levels."""
    if course.listing and progress.is_open(profile, course.listing):
        return mode_for(profile, course.listing, guest)
    return Mode(profile, course, guest)
