"""What lies beside the journey: full runs, other people's levels and runs, the story again, and credits."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import TypeAlias

from game.language import _, localised
from game.levels.packs import Journey, current_pack
from game.modes import progress
from game.modes.destinations import Destination, ToFullRun, ToStory, ToTally
from game.modes.standing import runner_text
from game.replays.replay import is_assisted
from game.saves.profile import Profile
from game.sim.characters import CHARACTERS
from game.ui.dialog import Dialog, Message, Question
from game.ui.ui import Receiver, Ui
from game.ui.widgets import Item, Text, Widget
from game.view.hud import clock_text

Go: TypeAlias = Callable[[Destination], None]


def _of(journey: Journey, label: str) -> str:
    return f"{label}: {localised(journey.titles)}" if len(current_pack().journeys) > 1 else label


class Extras(Dialog):
    NAME = "extras"
    WIDTH = 260

    def __init__(self, ui: Ui, profile: Profile, go: Go, receiver: Receiver) -> None:
        super().__init__(ui)
        self._profile, self._go, self._receiver = profile, go, receiver

    def title(self) -> str:
        return _("Extras")

    def entries(self) -> list[Widget]:
        ui, library = self.ui, Item(_("Custom levels"), lambda: self._go("library"))
        return [
            *self._full_runs(),
            *([library] if current_pack().maker.takes_levels else []),
            Item(_("Paste a code"), lambda: ui.ask_for_code(self._receiver)),
            Item(_("Open a file"), lambda: ui.ask_for_files(self._receiver)),
            *self._stories(),
            Item(_("Credits"), lambda: ui.push(Message(ui, _("Credits"), _credits()))),
        ]

    def _full_runs(self) -> Iterator[Widget]:
        profile = self._profile
        if run := progress.full_run_under_way(profile):
            place = run.journey.levels[len(run.splits)].number
            yield Item(_("Resume the full run"), partial(self._resume, run), value=place)
        for journey in progress.open_journeys(profile):
            yield Item(_of(journey, _("Full run")), partial(self._start, journey))
            yield Text(
                "\n".join(
                    f"{runner_text(character, assisted)} · {clock_text(splits[-1])}"
                    for character, assisted in product(CHARACTERS, (False, True))
                    if (splits := profile.full_run(journey.id, character, assisted, len(journey.levels)))
                ),
                "dim",
            )

    def _stories(self) -> Iterator[Item]:
        """Only what has been seen already."""
        for journey in current_pack().journeys:
            if self._profile.has("seen", journey.opening):
                yield Item(
                    _of(journey, _("The opening")), partial(self._go, ToStory(journey.opening, "title"))
                )
            if self._profile.has("seen", journey.ending):
                yield Item(_of(journey, _("The ending")), partial(self._go, progress.to_ending(journey)))
            if progress.has_ended(self._profile, journey):
                yield Item(_of(journey, _("The tally")), partial(self._go, ToTally(journey)))

    def _resume(self, run: ToFullRun) -> None:
        settings = self._profile.settings
        if is_assisted(settings.setup(), settings.speed) and not run.assisted:
            words = _("An assist is on.") + " " + _("This full run will count as assisted.")
            self.ui.push(Question(self.ui, _("Resume"), words, partial(self._go, run)))
        else:
            self._go(run)

    def _start(self, journey: Journey) -> None:
        def start() -> None:
            self._profile.note_run_under_way({})
            self._go(ToFullRun(journey, self._profile.settings.character))

        if progress.full_run_under_way(self._profile):
            self.ui.push(
                Question(self.ui, _("Start again"), _("The full run under way will be lost."), start)
            )
        else:
            start()


def _credits() -> str:
    maker = current_pack().maker
    if title := localised(maker.titles):
        by = _("{title}, by {authors}") if maker.authors else _("{title} belongs to its maker.")
        licence = maker.licence and _("Licence: {name}").format(name=maker.licence)
        theirs = (by.format(title=title, authors=", ".join(maker.authors)), localised(maker.credits), licence)
        first = "\n".join(filter(None, theirs))
        second = "\n" + _(
            "Made with Rainhop, whose code, pictures and music are by its developers, who are AI models."
        )
        terms = _("Rainhop's code is under the MIT licence, and its art under CC BY 4.0.")
    else:
        first = _("After the Vietnamese folk tale “Cóc kiện trời”.")
        second = _("Code, pictures, music and levels by the Rainhop developers, who are AI models.") + "\n"
        terms = _("The code is under the MIT licence, and the rest under CC BY 4.0.")
    return "\n".join(
        (first, second, _("Made with Python, pygame-ce, pygbag, pytmx, Pyodide and Tiled."), terms)
    )
