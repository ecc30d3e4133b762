"""A race against someone's run, with their hero."""

from game.modes.courses import Course
from game.modes.destinations import Destination, ToMap
from game.modes.mode import Mode
from game.modes.progress import is_open
from game.replays.ghost import Ghost
from game.saves.profile import Profile


class Race(Mode):
    def __init__(self, profile: Profile, course: Course, rival: Ghost) -> None:
        super().__init__(profile, course, rival.character)
        self.rival = rival

    @property
    def clears(self) -> bool:
        """A race on a locked level keeps its time, but unlocks nothing."""
        return self.course.listing is not None and is_open(self.profile, self.course.listing)

    def leave(self) -> Destination:
        return ToMap(self.course.listing) if self.course.listing else "library"
