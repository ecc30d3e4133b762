"""The ghost that a player races, and the time gained or lost on it."""

from contextlib import suppress

from game.modes.courses import Course
from game.replays.ghost import Ghost
from game.replays.replay import ReplayError
from game.replays.verify import verify
from game.saves.profile import Profile

GAP_TIME = 2.5


class Pacer:
    def __init__(self, rival: Ghost | None) -> None:
        """`rival` replaces the usual ghost."""
        self.rival = self.ghost = rival
        self._source: object = None  # what the ghost was made from: that is too slow for every restart
        self._passed: set[str] = set()  # checkpoints, since only the first touch counts
        self._gap: tuple[int, float] | None = None  # steps behind the ghost, and when that was seen

    def begin(self) -> None:
        self._passed.clear()
        self._gap = None

    def pass_checkpoint(self, name: str, steps: int, now: float) -> None:
        if self.ghost and name in self.ghost.splits and name not in self._passed:
            self._gap = (steps - self.ghost.splits[name], now)
        self._passed.add(name)

    def pass_exit(self, steps: int, now: float) -> None:
        if self.ghost:
            self._gap = (steps - self.ghost.steps, now)

    def gap(self, now: float) -> int | None:
        """Steps behind the ghost, for as long as that is shown."""
        return self._gap[0] if self._gap and now - self._gap[1] < GAP_TIME else None

    def choose_ghost(self, profile: Profile, course: Course, character: str, assisted: bool) -> None:
        if self.rival:
            return
        wanted = profile.settings.ghost
        par = course.par_run(character) if wanted == "par" else None
        best = profile.best(course.record(character, assisted)) or profile.best(course.record(character))
        source = (wanted, character, par or best)
        if source == self._source:
            return
        self._source, self.ghost, self._gap = source, None, None
        if par:
            self.ghost = verify(par, course.level).ghost
        elif best and wanted != "off":
            with suppress(ReplayError):  # the run is damaged, but the time still stands
                self.ghost = best.ghost(course.level)
