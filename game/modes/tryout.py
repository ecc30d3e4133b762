"""A small room in which to try a hero's own move. Nothing that happens there is kept."""

from game.levels.load import load_level
from game.modes.courses import custom_course
from game.modes.destinations import Destination, ToHeroes, ToTryout
from game.modes.mode import Mode
from game.modes.outcome import Outcome
from game.paths import TRYOUTS
from game.replays.ghost import Ghost
from game.replays.recorder import Recorder
from game.saves.profile import Profile
from game.sim.characters import HEROES


class Tryout(Mode):
    SHOWS_RESULTS = False

    def __init__(self, profile: Profile, asked: ToTryout) -> None:
        super().__init__(profile, custom_course(load_level(TRYOUTS / f"{HEROES[asked.character]}.tmx")))
        self._asked = asked

    def clock(self, run: Recorder) -> int | None:
        return None

    def conclude(self, run: Recorder, ghost: Ghost | None) -> Outcome:
        return Outcome(run.steps, run.world.deaths, self._asked.character, run.replay().assisted)

    def leave(self) -> Destination:
        return ToHeroes(self._asked.behind, self._asked.character)
