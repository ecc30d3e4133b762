"""The list of levels that the player has been sent, or has made."""

from contextlib import suppress
from functools import partial

from game.language import _, localised
from game.levels.checks import errors
from game.levels.level_bundle import LevelBundle
from game.levels.load import Draft
from game.modes.courses import Course, custom_course
from game.modes.custom import CustomLevel
from game.modes.mode import Go
from game.modes.standing import best_text, times_of
from game.replays.shared_runs import CheckedRuns, runs_in
from game.saves.level_library import LevelLibrary, LibraryLevel
from game.saves.profile import Profile
from game.screens.library.best_runs import BestRun, BestRuns
from game.screens.library.checking import check_then
from game.screens.library.notes import listed, refuse
from game.screens.library.share import save_file, show_code
from game.sim.level import LevelError
from game.ui.dialog import Dialog, Message, Question
from game.ui.notices import WARNING
from game.ui.ui import Receiver, Ui
from game.ui.widgets import Item, Widget
from game.view.art import Art
from game.view.hud import clock_text
from game.view.text import shorten, text_width

TITLE_WIDTH = 230


def open_library(ui: Ui, profile: Profile) -> LevelLibrary:
    """Up to date with what other windows have done."""
    library = profile.library
    if library.store.trouble not in ("restored", "lost"):
        library.store.sync()
    if library.store.trouble in ("restored", "lost"):
        ui.notices.post(_("The list of custom levels was damaged, and has been set aside."), WARNING)
        library.store.sync()
    return library


def play_custom(ui: Ui, profile: Profile, go: Go, draft: Draft, bundle: LevelBundle) -> None:
    """Against its maker's ghost, if that came with it. What is wrong with it is said first, in a panel."""
    level, runs = draft.playable(), CheckedRuns()

    def play() -> None:
        mode = CustomLevel(profile, custom_course(level)._replace(pars=runs.pars))
        if runs.ghost and profile.settings.ghost != "off":
            mode.rival, mode.guest = runs.ghost, runs.ghost.character
        go(mode)
        if mode.rival:
            words = _("Race the ghost. The time to beat is {time}.")
            ui.notices.post(words.format(time=clock_text(mode.rival.steps)), "ui/ghost")
        if mistakes := errors(draft):
            ui.push(Mistakes(ui, _("This level has mistakes"), listed(mistakes)))

    check_then(ui, runs.check(runs_in(bundle), level), play)


def level_name(art: Art, kept: LibraryLevel) -> str:
    version = f" ({kept.version})" if kept.version > 1 else ""
    return (
        shorten(art, " ".join(localised(kept.titles).split()), TITLE_WIDTH - text_width(art, version))
        + version
    )


class Mistakes(Message):
    def footer(self) -> list[Widget]:
        return [Item(_("Continue"), self.back)]


class CustomLevels(Dialog):
    NAME = "custom levels"
    WIDTH = 360

    def __init__(self, ui: Ui, profile: Profile, go: Go, receiver: Receiver) -> None:
        super().__init__(ui)
        self._profile, self._go, self._receiver = profile, go, receiver
        self.resume()

    def title(self) -> str:
        return _("Custom levels")

    def words(self) -> str:
        return "" if self._levels else _("Drop a .tmx file or a zip on the game, open one, or paste a code.")

    def entries(self) -> list[Widget]:
        return [
            Item(level_name(self.ui.art, each), partial(self._open, each), value=self._time(each))
            for each in self._levels
        ]

    def footer(self) -> list[Widget]:
        ui = self.ui
        return [
            Item(_("Open a file"), lambda: ui.ask_for_files(self._receiver)),
            Item(_("Paste a code"), lambda: ui.ask_for_code(self._receiver)),
            self.back_item(),
        ]

    def resume(self) -> None:
        self._levels = open_library(self.ui, self._profile).levels()

    def _time(self, level: LibraryLevel) -> str:
        times = times_of(self._profile, level.hash, custom=True)
        return clock_text(times[0].best.steps) if times else "-"

    def _open(self, kept: LibraryLevel) -> None:
        self.ui.push(LevelPage(self.ui, self._profile, self._go, kept))


class LevelPage(Dialog):
    NAME = "custom level"
    WIDTH = 280

    def __init__(self, ui: Ui, profile: Profile, go: Go, kept: LibraryLevel) -> None:
        super().__init__(ui)
        self._profile, self._go, self._kept = profile, go, kept

    def title(self) -> str:
        return level_name(self.ui.art, self._kept)

    def words(self) -> str:
        author = " ".join(self._kept.author.split())
        credit = [shorten(self.ui.art, _("By {author}").format(author=author), TITLE_WIDTH)] if author else []
        return "\n".join([*credit, best_text(self._profile, self._kept.hash, custom=True)])

    def entries(self) -> list[Widget]:
        runs = [
            BestRun("", time, self._course) for time in times_of(self._profile, self._kept.hash, custom=True)
        ]
        best_runs = Item(_("Best runs"), lambda: self.ui.push(BestRuns(self.ui, self._go, runs)))
        return [
            Item(_("Play"), self._play),
            *([best_runs] if runs else []),
            Item(_("Share as a code"), lambda: show_code(self.ui, self._kept.code)),
            Item(_("Share as a file"), self._save),
            Item(_("Remove"), self._ask_to_remove),
        ]

    def _course(self) -> Course:
        return custom_course(self._kept.open().playable())

    def _play(self) -> None:
        try:
            play_custom(self.ui, self._profile, self._go, self._kept.open(), self._kept.bundle())
        except LevelError as error:
            refuse(self.ui, _("That level cannot be opened"), [str(error)])

    def _save(self) -> None:
        """The map itself if it needs no other file, or else the code, which holds them all."""
        name, text = f"{self._kept.name}.txt", self._kept.code
        with suppress(LevelError, ValueError):
            [data] = self._kept.bundle().files.values()
            name, text = f"{self._kept.name}.tmx", data.decode()
        save_file(self.ui, name, text)

    def _ask_to_remove(self) -> None:
        words = _("You will need its file or its code to play it again. Your best times are kept.")
        self.ui.push(Question(self.ui, _("Remove"), words, self._remove))

    def _remove(self) -> None:
        self._profile.remove_level(self._kept)
        self.ui.pop()
