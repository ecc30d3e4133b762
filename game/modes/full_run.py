"""A whole journey against the clock, with splits and no story. It is saved as it goes, and can be resumed."""

from game.language import _
from game.modes.courses import pack_course
from game.modes.destinations import Destination, ToFullRun, ToSplits
from game.modes.mode import Mode
from game.modes.outcome import Outcome
from game.replays.ghost import Ghost
from game.replays.recorder import Recorder
from game.replays.replay import is_assisted
from game.saves.profile import Profile
from game.view.hud import clock_text, gap_text


class FullRun(Mode):
    """One level of it. The clock runs on through restarts, except in the first level."""

    SHOWS_RESULTS = False

    def __init__(self, profile: Profile, so_far: ToFullRun) -> None:
        self._listing = so_far.journey.levels[len(so_far.splits)]
        super().__init__(
            profile, pack_course(self._listing.name), "" if so_far.assisted else so_far.character
        )
        self._so_far = so_far
        self._is_first = not so_far.splits
        self._clock_at_start = so_far.steps
        self._old_best: list[int] = []

    @property
    def clears(self) -> bool:
        return True

    @property
    def guarded(self) -> bool:
        return bool(self._so_far.splits)

    @property
    def cost_of_change(self) -> str:
        return "" if self._is_first or self._so_far.assisted else _("This full run will count as assisted.")

    def clock(self, run: Recorder) -> int:
        return run.steps if self._is_first else self._clock_at_start + self.played[0]

    def begin(self, run: Recorder) -> None:
        super().begin(run)
        setup, so_far = run.world.stage.setup, self._so_far
        assisted = is_assisted(setup, run.slowest_speed)
        if self._is_first:
            self._so_far = ToFullRun(so_far.journey, setup.character, assisted=assisted)
        elif assisted or setup.character != self._listing.hero_for(so_far.character):
            self._so_far = so_far._replace(assisted=True)

    def allow_restart(self, won: bool) -> bool:
        return not won  # it could only throw away a level just won

    def conclude(self, run: Recorder, ghost: Ghost | None) -> Outcome:
        journey, character, splits, _steps, assisted = self._so_far
        splits = (*splits, self.clock(run))
        self._so_far = self._so_far._replace(splits=splits, steps=splits[-1])
        self._old_best = self.profile.full_run(journey.id, character, assisted, len(journey.levels))
        if self._is_over:
            self.profile.note_full_run(journey.id, character, assisted, list(splits))
        self.save()
        return super().conclude(run, ghost)

    def save(self) -> None:
        super().save()
        so_far = self._so_far
        if self._is_over:
            self.profile.note_run_under_way({})
        elif so_far.splits and self._run:
            fields = {
                "journey": so_far.journey.id,
                "splits": list(so_far.splits),
                "steps": self.clock(self._run),
            }
            self.profile.note_run_under_way(so_far._asdict() | fields)

    def following(self) -> Destination:
        return ToSplits(self._so_far, self._old_best) if self._is_over else self._so_far

    def news(self) -> str:
        if self._is_over:
            return ""
        place, steps = len(self._so_far.splits) - 1, self._so_far.steps
        gap = f"  {gap_text(steps - self._old_best[place])}" if self._old_best else ""
        return f"{self._listing.number}  {clock_text(steps)}{gap}"

    @property
    def _is_over(self) -> bool:
        return len(self._so_far.splits) == len(self._so_far.journey.levels)
