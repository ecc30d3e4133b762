"""Works out what a dropped file or a pasted code is, and offers what can be done with it."""

from contextlib import suppress

from game.language import _, later, localised
from game.levels.campaign import campaign
from game.levels.level_bundle import from_code
from game.replays.replay import Replay, ReplayError, read_replay
from game.replays.verify import stage_for, verify
from game.saves.documents import DamagedError, NewerError
from game.saves.save import GAME
from game.saves.save_file import OtherGameError, SaveFile
from game.saves.transfer import import_save
from game.screens.courses import Course, campaign_course, custom_course
from game.screens.custom_levels import open_library
from game.screens.dialog import Dialog, Message, Question, leave_by
from game.screens.game import Game
from game.screens.heroes import HERO_NAMES
from game.screens.level_intake import has_levels, take_in_levels
from game.screens.menu import Item
from game.screens.play import Play
from game.screens.watch import Watch
from game.sim.level import LevelError
from game.view.hud import clock_text

REFUSALS = {
    "damaged": later("It is damaged or cut short, or it is not from Rainhop."),
    "too_long": later("It lasts more than an hour."),
    "newer": later("It is from a newer Rainhop. Update the game to open it."),
    "other_level": later("It is for a level that you do not have, or another version of one."),
    "differs": later("It does not finish the level as it says."),
}


def take_in(game: Game, files: dict[str, bytes]) -> None:
    game.top.lose_focus()
    data = next(iter(files.values()))
    if has_levels(files):
        leave_by(game, lambda: take_in_levels(game, files))
    elif GAME.encode() in data.replace(b"\0", b""):  # whichever Unicode form an editor has saved it in
        _offer_save(game, data)
    else:
        _offer_run(game, data)


def _offer_save(game: Game, data: bytes) -> None:
    try:
        save = SaveFile(data, game.profile.pack)
    except (DamagedError, NewerError) as error:
        why = REFUSALS["newer" if isinstance(error, NewerError) else "damaged"]
        game.push(Message(game, _("That save cannot be opened"), _(why)))
        return
    except OtherGameError:
        game.push(Message(game, _("That save cannot be opened"), _("It is for another set of levels.")))
        return

    def take() -> None:
        import_save(game.profile, save.document)
        game.notices.post(_("Progress imported"))

    words = _("Its progress is added to yours, keeping the better of each time. Its settings replace yours.")
    game.push(Question(game, _("Import"), words, take))


def _offer_run(game: Game, data: bytes) -> None:
    try:
        replay = read_replay(data)
        course = _course_of(game, replay)
        stage_for(replay, course.level)
    except ReplayError as error:
        _refuse_run(game, error)
    else:
        game.push(RunOffer(game, course, replay))


def _course_of(game: Game, replay: Replay) -> Course:
    courses = [screen.course for screen in game.stack if isinstance(screen, Play)]
    courses += [campaign_course(replay.level)] if replay.level in campaign() else []
    for course in courses:
        if course.hash == replay.level_hash:
            return course
    for kept in open_library(game).levels():
        if kept.hash == replay.level_hash:
            with suppress(LevelError):
                return custom_course(from_code(kept.code).open().playable())
    raise ReplayError("other_level", "it is for another level")


def _refuse_run(game: Game, error: ReplayError) -> None:
    game.play("menu_refuse")
    game.push(Message(game, _("That run cannot be opened"), _(REFUSALS[error.cause])))


class RunOffer(Dialog):
    NAME = "run"
    WIDTH = 280

    def __init__(self, game: Game, course: Course, replay: Replay) -> None:
        super().__init__(game)
        self._course = course
        self._replay = replay
        self._practice = replay.setup.is_practice

    def title(self) -> str:
        return localised(self._course.level.titles)

    def words(self) -> str:
        replay = self._replay
        lines = [f"{_(HERO_NAMES[replay.setup.character])} · {clock_text(replay.steps)}"]
        if self._practice:
            lines.append(_("A practice run, with another start or other rules. It cannot be raced."))
        elif replay.assisted:
            lines.append(_("Cleared with assists"))
        return "\n".join(lines)

    def entries(self) -> list[Item]:
        game = self.game
        watch = Item(_("Watch"), lambda: game.push(Watch(game, self._course, self._replay)))
        return [watch, *([] if self._practice else [Item(_("Race"), self._race)]), self.back_item()]

    def _race(self) -> None:
        game, course = self.game, self._course
        try:
            ghost = verify(self._replay, course.level).ghost
        except ReplayError as error:
            _refuse_run(game, error)
            return
        leave_by(game, lambda: game.go(Play(game, course.as_outing(game.profile), ghost, ghost.character)))
