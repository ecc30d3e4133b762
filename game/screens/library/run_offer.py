"""Offers someone's run to watch or to race, once it has been played through."""

from collections.abc import Iterator

from game.language import _, localised
from game.levels.packs import current_pack
from game.modes.courses import Course, FindCourse
from game.modes.destinations import ToWatch
from game.modes.heroes import hero_name
from game.modes.mode import Go
from game.modes.race import Race
from game.replays.ghost import Ghost
from game.replays.replay import Replay, ReplayError
from game.replays.verify import stage_for, verify_in_slices
from game.saves.profile import Profile
from game.screens.library.checking import check_then
from game.screens.library.notes import refuse
from game.ui.dialog import Dialog, leave_by
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget
from game.view.hud import clock_text

LONGEST_NAME = 60


def offer_run(ui: Ui, profile: Profile, go: Go, find: FindCourse, file: str, replay: Replay) -> None:
    if not (course := find(replay.level_hash)):
        refuse(ui, _("That run cannot be opened"), [f"{file}: {_missing(profile, replay.level)}"])
        return
    try:
        stage_for(replay, course.level)
    except ReplayError:
        refuse(ui, _("That run cannot be opened"), [f"{file}: " + _("it is damaged or cut short")])
    else:
        offer = RunOffer(ui, profile, go, course, replay)
        check_then(ui, offer.check(), lambda: ui.push(offer))


def _missing(profile: Profile, name: str) -> str:
    if current_pack().find(name) or any(level.name == name for level in profile.library.levels()):
        words = _("it is for another version of the level “{level}”, so open that version first")
    else:
        words = _("it is for the level “{level}”, which you do not have, so open that level first")
    return words.format(level=name[:LONGEST_NAME])


class RunOffer(Dialog):
    NAME = "run"
    WIDTH = 280

    def __init__(self, ui: Ui, profile: Profile, go: Go, course: Course, replay: Replay) -> None:
        super().__init__(ui)
        self._profile, self._go = profile, go
        self._course = course
        self._replay = replay
        self._ghost: Ghost | None = None  # once the run is known to finish as it says

    def check(self) -> Iterator[float]:
        try:
            for run in verify_in_slices(self._replay, self._course.level):
                yield run.steps / self._replay.steps
        except ReplayError:
            return
        self._ghost = run.ghost

    def title(self) -> str:
        return localised(self._course.level.titles)

    def words(self) -> str:
        replay, hero = self._replay, hero_name(self._replay.setup.character)
        lines = [f"{hero} · {clock_text(replay.steps)}" if self._ghost else hero]
        if replay.setup.is_practice:
            lines.append(_("A practice run, with another start or other rules. It cannot be raced."))
        elif not self._ghost:
            lines.append(_("This run does not finish the level as it says, so it has no time."))
        elif replay.assisted:
            lines.append(_("Cleared with assists"))
        return "\n".join(lines)

    def entries(self) -> list[Widget]:
        watch = Item(_("Watch"), lambda: self._go(ToWatch(self._course, self._replay)))
        if not self._ghost or self._replay.setup.is_practice:
            return [watch]
        race = Race(self._profile, self._course, self._ghost)
        return [watch, Item(_("Race"), lambda: leave_by(self.ui, lambda: self._go(race)))]
