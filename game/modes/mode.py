"""A way of playing a level. The play screen asks its mode, and so needs no branch for any of them."""

from collections.abc import Callable
from typing import ClassVar, TypeAlias

from game.language import localised
from game.levels.packs import current_pack
from game.modes.courses import Course
from game.modes.destinations import Destination
from game.modes.outcome import Outcome, conclude
from game.replays.ghost import Ghost
from game.replays.recorder import Recorder
from game.saves.profile import Profile
from game.sim.setup import Setup


class Mode:
    """Plain play: times count, no level is opened, and Leave goes to the title."""

    SHOWS_RESULTS: ClassVar = True  # or else it goes straight on to `following`
    PAUSES_WHEN_AWAY: ClassVar = True  # or else it stands still, with no menu in the way
    HAS_PAUSE_MENU: ClassVar = True  # or else pausing leaves
    CAN_SKIP: ClassVar = False

    def __init__(self, profile: Profile, course: Course, guest: str = "") -> None:
        """`guest` is the hero to play as, until the player chooses another."""
        self.profile = profile
        self.course = course
        self.guest = guest
        self.rival: Ghost | None = None  # replaces the usual ghost
        self.warning = ""  # shown over the level
        self._run: Recorder | None = None
        self._earlier = self._saved = (0, 0)  # steps and deaths: in earlier tries, and already in the tally

    @property
    def title(self) -> str:
        title = localised(self.course.level.titles)
        return f"{self.course.listing.number} · {title}" if self.course.listing else title

    @property
    def clears(self) -> bool:
        """Whether winning opens the next level."""
        return False

    @property
    def guarded(self) -> bool:
        """Whether a browser should ask before it closes the page."""
        return False

    @property
    def cost_of_change(self) -> str:
        """What another hero or an assist would cost beyond a restart, in words."""
        return ""

    @property
    def played(self) -> tuple[int, int]:
        """Steps and deaths, in all tries."""
        steps, deaths = self._earlier
        return (steps + self._run.steps, deaths + self._run.world.deaths) if self._run else (steps, deaths)

    def setup(self) -> Setup:
        setup = self.profile.settings.setup()
        return setup._replace(character=self.course.level.hero_for(self.guest or setup.character))

    def clock(self, run: Recorder) -> int | None:
        """The steps to show, if any."""
        return run.steps if self.profile.settings.timer or self.rival else None

    def begin(self, run: Recorder) -> None:
        """A try begins."""
        self._earlier, self._run = self.played, run

    def allow_restart(self, won: bool) -> bool:
        """The player has asked to start again."""
        return True

    def poll(self, run: Recorder, seconds: float) -> bool:
        """Called every frame. Says whether `course` or `warning` has changed."""
        return False

    def conclude(self, run: Recorder, ghost: Ghost | None) -> Outcome:
        return conclude(self.profile, self.course, run, ghost, self.clears)

    def save(self) -> None:
        """Add to the journey's totals. A restart does not call this, so that it need not wait for storage."""
        (steps, deaths), (saved_steps, saved_deaths) = self.played, self._saved
        self._saved = steps, deaths
        if self.course.listing and steps > saved_steps:
            journey = current_pack().journey_of(self.course.listing)
            self.profile.note_try(journey.id, steps - saved_steps, deaths - saved_deaths)

    def following(self) -> Destination | None:
        """What comes after a win, if anything does."""
        return None

    def skip(self) -> Destination:
        raise NotImplementedError

    def leave(self) -> Destination:
        return "title"

    def news(self) -> str:
        """For a mode with no results, a line about the level just won."""
        return ""


Go: TypeAlias = Callable[[Destination | Mode], None]
