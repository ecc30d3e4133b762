"""The player's best runs, to watch or share again."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.language import _
from game.levels.packs import Listing
from game.modes.courses import Course, pack_course
from game.modes.destinations import ToWatch
from game.modes.mode import Go
from game.modes.standing import Time, earlier_times, runner_text, times_of
from game.replays.replay import ReplayError
from game.replays.verify import stage_for
from game.saves.profile import Profile
from game.screens.library.share import Share
from game.sim.level import LevelError
from game.ui.dialog import Dialog, Message
from game.ui.ui import Ui
from game.ui.waiting import when_arrived
from game.ui.widgets import Item, Widget
from game.view.hud import clock_text


class BestRun(NamedTuple):
    level: str  # as it is shown
    time: Time
    load: Callable[[], Course]
    files: Sequence[Path] = ()  # what `load` reads

    @property
    def label(self) -> str:
        return f"{self.level} {runner_text(self.time.record.character, self.time.record.assisted)}".strip()


def best_runs_in(profile: Profile, levels: Sequence[Listing]) -> list[BestRun]:
    runs = []
    for listing in levels:
        for time in times_of(profile, listing.hash) + earlier_times(profile, listing):
            version = time.record.level_hash
            name = ("{level}" if version == listing.hash else _("Old {level}")).format(level=listing.number)
            load = partial(pack_course, listing.name, version)
            runs.append(BestRun(name, time, load, [listing.path_of(version)]))
    return runs


class BestRuns(Dialog):
    NAME = "best runs"
    WIDTH = 300

    def __init__(self, ui: Ui, go: Go, runs: Sequence[BestRun]) -> None:
        super().__init__(ui)
        self._go, self._runs = go, runs

    def title(self) -> str:
        return _("Best runs")

    def words(self) -> str:
        return "" if self._runs else _("Win a level here, and you can watch or share your best run.")

    def entries(self) -> list[Widget]:
        return [
            Item(
                run.label,
                partial(when_arrived, self.ui, run.files, partial(self._open, run)),
                value=clock_text(run.time.best.steps),
            )
            for run in self._runs
        ]

    def _open(self, run: BestRun) -> None:
        try:
            watch = ToWatch(run.load(), run.time.best.replay())
            stage_for(watch.replay, watch.course.level)
        except (ReplayError, LevelError):
            self.ui.push(Message(self.ui, run.label, _("The time still stands, but its run is damaged.")))
        else:
            self.ui.push(_WatchOrShare(self.ui, self._go, run.label, watch))


class _WatchOrShare(Message):
    NAME = "best run"
    WIDTH = 240

    def __init__(self, ui: Ui, go: Go, title: str, watch: ToWatch) -> None:
        super().__init__(ui, title, clock_text(watch.replay.steps))
        self._go, self._watch = go, watch

    def entries(self) -> list[Widget]:
        return [
            Item(_("Watch"), lambda: self._go(self._watch)),
            Item(_("Share"), lambda: self.ui.push(Share(self.ui, self._watch.replay))),
        ]
