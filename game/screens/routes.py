"""Opens each destination, and gives its screen what it uses.

Screens are imported on first use, so that the title waits for none of them. In a page they arrive after the
title too, so a destination may have to wait for its files.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.hosts.protocol import Input
from game.modes.destinations import (
    Destination,
    Page,
    ToEditor,
    ToFullRun,
    ToHeroes,
    ToLevel,
    ToMap,
    ToSplits,
    ToStory,
    ToTally,
    ToTryout,
    ToWatch,
)
from game.paths import ROOT
from game.saves.profile import Profile
from game.ui.menu import Menu
from game.ui.ui import Ui
from game.ui.waiting import when_arrived

if TYPE_CHECKING:
    from game.modes.mode import Mode


def _files_of(where: "Destination | Mode") -> list[Path]:
    """What it reads beyond what every level needs. A level's file brings its theme and its par runs."""
    match where:
        case "heroes" | "extras" | "options" | "saved progress" | "export":
            return []
        case ToMap() | ToStory() | ToTally() | ToSplits() | ToHeroes():
            return []
        case ToLevel(listing):
            return [listing.path]
        case ToFullRun(journey, splits=splits):
            return [journey.levels[len(splits)].path]
    course = getattr(where, "course", None)
    return [course.listing.path if course and course.listing else ROOT]


class Routes:
    def __init__(self, ui: Ui, profile: Profile) -> None:
        self._ui = ui
        self._profile = profile
        self._mode: Mode | None = None  # the last one played

    def go(self, where: "Destination | Mode") -> None:
        if where == "title":
            self._open(where)
        else:
            when_arrived(self._ui, _files_of(where), partial(self._enter, where), self._give_up)

    def _give_up(self) -> None:
        """After a cancelled download. A finished story or level is no place to stay, so go to the title."""
        if not isinstance(self._ui.top, Menu):
            self.go("title")

    def _enter(self, where: "Destination | Mode") -> None:
        ui, profile, go = self._ui, self._profile, self.go
        match where:
            case str():
                self._open(where)
            case ToMap(at):
                from game.screens.menus.level_select import LevelSelect

                ui.replace(LevelSelect(ui, profile, go, at))
            case ToStory(name, then):
                from game.screens.menus.story import Story

                ui.replace(Story(ui, profile, name, partial(go, then)))
            case ToTally(journey):
                from game.screens.menus.tally import Tally

                ui.replace(Tally(ui, profile, go, journey))
            case ToSplits(run, old_best):
                from game.screens.menus.splits import SplitsTable

                ui.replace(SplitsTable(ui, go, run, old_best))
            case ToWatch(course, replay):
                from game.screens.play.watch import Watch

                ui.push(Watch(ui, go, course, replay))
            case ToLevel(listing):
                from game.modes.journey import mode_for

                go(mode_for(profile, listing))
            case ToFullRun():
                from game.modes.full_run import FullRun

                go(FullRun(profile, where))
            case ToHeroes(behind, tried):
                go(behind)
                self._open_heroes(tried)
            case ToEditor():
                from game.editor.entrance import enter

                enter(ui, profile, go, self.take_in, where)
            case ToTryout():
                from game.modes.tryout import Tryout

                go(Tryout(profile, where))
            case _:
                from game.screens.play.play import Play

                self._mode = where
                ui.replace(Play(ui, where, go))

    def take_in(self, inputs: Sequence[Input], wants_save: bool = False) -> None:
        """Files or a code, whether or not a screen asked for them."""
        when_arrived(self._ui, [ROOT], partial(self._take_in, inputs, wants_save))

    def _take_in(self, inputs: Sequence[Input], wants_save: bool) -> None:
        from game.screens.library.arrivals import take_in

        take_in(
            self._ui, self._profile, self.go, inputs, self._mode.course if self._mode else None, wants_save
        )

    def _open(self, page: Page) -> None:
        ui, profile, go = self._ui, self._profile, self.go
        match page:
            case "title":
                from game.screens.menus.title import Title

                ui.replace(Title(ui, profile, go))
            case "library":
                from game.screens.library.custom_levels import CustomLevels

                if not ui.stack or ui.stack[0].NAME != "title":
                    go("title")
                ui.push(CustomLevels(ui, profile, go, self.take_in))
            case "heroes":
                self._open_heroes()
            case "extras":
                from game.screens.menus.extras import Extras

                ui.push(Extras(ui, profile, go, self.take_in))
            case "options":
                from game.screens.menus.options import Options

                ui.push(Options(ui, profile, go))
            case "saved progress":
                from game.screens.library.saved_progress import SavedProgress

                ui.push(SavedProgress(ui, profile, go, partial(self.take_in, wants_save=True)))
            case "export":
                from game.screens.library.saved_progress import export

                export(ui, profile)

    def _open_heroes(self, tried: str = "") -> None:
        from game.screens.menus.heroes import Heroes

        ui, profile = self._ui, self._profile
        on_title = ui.stack[0].NAME == "title"

        def try_move(name: str) -> None:
            self.go(ToTryout("title" if on_title else ToMap(), name))

        ui.push(
            Heroes(
                ui, profile.settings.character, lambda name: profile.choose(character=name), try_move, tried
            )
        )
