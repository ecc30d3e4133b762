"""Where a mode or a menu can send the player. screens/routes.py opens each."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from game.levels.packs import Journey, Listing

if TYPE_CHECKING:
    from game.modes.courses import Course
    from game.replays.replay import Replay


class ToMap(NamedTuple):
    at: Listing | None = None


class ToLevel(NamedTuple):
    listing: Listing


class ToStory(NamedTuple):
    name: str
    then: "ToLevel | ToTally | Literal['title']"


class ToTally(NamedTuple):
    journey: Journey


class ToFullRun(NamedTuple):
    """A full run so far. It opens the next level."""

    journey: Journey
    character: str
    splits: tuple[int, ...] = ()  # the total at each exit
    steps: int = 0  # on the clock, which counts unfinished tries too
    assisted: bool = False  # changing hero on the way counts as an assist


class ToSplits(NamedTuple):
    run: ToFullRun
    old_best: list[int]


class ToWatch(NamedTuple):
    course: "Course"
    replay: "Replay"


class ToHeroes(NamedTuple):
    """The heroes' page, as it was when a hero's move was tried."""

    behind: "ToMap | Literal['title']"
    tried: str


class ToTryout(NamedTuple):
    behind: "ToMap | Literal['title']"  # the heroes' page
    character: str


class ToEditor(NamedTuple):
    path: Path | None = None  # of a map to edit
    copied: bool = False  # a draft is made of it, and the file is left alone


Page: TypeAlias = Literal["title", "library", "heroes", "extras", "options", "saved progress", "export"]
Destination: TypeAlias = (
    Page
    | ToMap
    | ToLevel
    | ToStory
    | ToTally
    | ToFullRun
    | ToSplits
    | ToWatch
    | ToHeroes
    | ToTryout
    | ToEditor
)
