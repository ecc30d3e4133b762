"""Works out what a dropped file or a pasted code is, and offers what can be done with it."""

from collections.abc import Sequence
from contextlib import suppress

from game.hosts.protocol import Input
from game.language import _, later, localised
from game.levels.campaign import campaign
from game.levels.level_bundle import from_code
from game.modes.courses import Course, custom_course, pack_course
from game.modes.destinations import ToWatch
from game.modes.heroes import hero_name
from game.modes.mode import Go
from game.modes.race import Race
from game.replays.replay import Replay, ReplayError, read_replay
from game.replays.verify import stage_for, verify
from game.saves.documents import DamagedError, NewerError
from game.saves.profile import Profile
from game.saves.save import GAME
from game.saves.save_file import OtherGameError, SaveFile
from game.saves.transfer import import_save
from game.screens.library.custom_levels import open_library
from game.screens.library.level_intake import has_levels, take_in_levels
from game.sim.level import LevelError
from game.ui.dialog import Dialog, Message, Question, leave_by
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget
from game.view.hud import clock_text

REFUSALS = {
    "damaged": later("It is damaged or cut short, or it is not from Rainhop."),
    "too_long": later("It lasts more than an hour."),
    "newer": later("It is from a newer Rainhop. Update the game to open it."),
    "other_level": later("It is for a level that you do not have, or another version of one."),
    "differs": later("It does not finish the level as it says."),
}


def take_in(ui: Ui, profile: Profile, go: Go, inputs: Sequence[Input]) -> None:
    files = {given.name: given.data for given in inputs if given.kind != "text"} or {
        "": inputs[0].name.encode(errors="replace")
    }
    ui.top.lose_focus()
    data = next(iter(files.values()))
    if has_levels(files):
        leave_by(ui, lambda: take_in_levels(ui, profile, go, files))
    elif GAME.encode() in data.replace(b"\0", b""):  # whichever Unicode form an editor has saved it in
        _offer_save(ui, profile, data)
    else:
        _offer_run(ui, profile, go, data)


def _offer_save(ui: Ui, profile: Profile, data: bytes) -> None:
    try:
        save = SaveFile(data, profile.pack)
    except (DamagedError, NewerError) as error:
        why = REFUSALS["newer" if isinstance(error, NewerError) else "damaged"]
        ui.push(Message(ui, _("That save cannot be opened"), _(why)))
        return
    except OtherGameError:
        ui.push(Message(ui, _("That save cannot be opened"), _("It is for another set of levels.")))
        return

    def take() -> None:
        import_save(profile, save.document)
        ui.notices.post(_("Progress imported"))

    words = _("Its progress is added to yours, keeping the better of each time. Its settings replace yours.")
    ui.push(Question(ui, _("Import"), words, take))


def _offer_run(ui: Ui, profile: Profile, go: Go, data: bytes) -> None:
    try:
        replay = read_replay(data)
        course = _course_of(ui, profile, replay)
        stage_for(replay, course.level)
    except ReplayError as error:
        _refuse_run(ui, error)
    else:
        ui.push(RunOffer(ui, profile, go, course, replay))


def _course_of(ui: Ui, profile: Profile, replay: Replay) -> Course:
    courses: list[Course] = [mode.course for screen in ui.stack if (mode := getattr(screen, "mode", None))]
    courses += [pack_course(replay.level)] if replay.level in campaign() else []
    for course in courses:
        if course.hash == replay.level_hash:
            return course
    for kept in open_library(ui, profile).levels():
        if kept.hash == replay.level_hash:
            with suppress(LevelError):
                return custom_course(from_code(kept.code).open().playable())
    raise ReplayError("other_level", "it is for another level")


def _refuse_run(ui: Ui, error: ReplayError) -> None:
    ui.play("menu_refuse")
    ui.push(Message(ui, _("That run cannot be opened"), _(REFUSALS[error.cause])))


class RunOffer(Dialog):
    NAME = "run"
    WIDTH = 280

    def __init__(self, ui: Ui, profile: Profile, go: Go, course: Course, replay: Replay) -> None:
        super().__init__(ui)
        self._profile, self._go = profile, go
        self._course = course
        self._replay = replay
        self._practice = replay.setup.is_practice

    def title(self) -> str:
        return localised(self._course.level.titles)

    def words(self) -> str:
        replay = self._replay
        lines = [f"{hero_name(replay.setup.character)} · {clock_text(replay.steps)}"]
        if self._practice:
            lines.append(_("A practice run, with another start or other rules. It cannot be raced."))
        elif replay.assisted:
            lines.append(_("Cleared with assists"))
        return "\n".join(lines)

    def entries(self) -> list[Widget]:
        watch = Item(_("Watch"), lambda: self._go(ToWatch(self._course, self._replay)))
        return [watch, *([] if self._practice else [Item(_("Race"), self._race)])]

    def _race(self) -> None:
        ui, course = self.ui, self._course
        try:
            ghost = verify(self._replay, course.level).ghost
        except ReplayError as error:
            _refuse_run(ui, error)
            return
        leave_by(ui, lambda: self._go(Race(self._profile, course, ghost)))
