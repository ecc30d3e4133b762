"""The recorded run behind the title."""

from game.levels.campaign import campaign
from game.replays.replay import Replay
from game.replays.verify import stage_for
from game.screens.courses import campaign_course
from game.screens.game import Game
from game.sim.level import Level
from game.view.canvas import Canvas
from game.view.feedback.feedback import Feedback
from game.view.level_view import StageView
from game.view.playback import Playback, recorded

ASIDE = 7.5
LINGER = 1.5  # at the exit


class Demo:
    def __init__(self, game: Game, level: Level, replay: Replay) -> None:
        self.comfort = game.comfort
        self._stage_view = StageView(game.art, stage_for(replay, level))
        self._playback = Playback(self._stage_view, recorded(replay), Feedback(game.art, None, self.comfort))
        self._playback.view.aside = ASIDE

    @property
    def over(self) -> bool:
        return self._playback.run.world.complete and self._playback.view.moment.since("complete") > LINGER

    def update(self, seconds: float) -> None:
        self._playback.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._playback.view.draw(canvas)

    def work_ahead(self, overrun: float) -> None:
        self._stage_view.scenery.bake_ahead(overrun)

    def close(self) -> None:
        self._stage_view.close()


def next_demo(game: Game, shown: int) -> Demo | None:
    """The par runs take turns, but only of levels that the player has seen, so that none is spoiled."""
    names = [name for name in campaign() if game.profile.has("cleared", name)] or campaign()[:1]
    course = campaign_course(names[-1 - shown % len(names)])
    par = course.par(game.profile.settings.character)
    return Demo(game, course.level, par) if par else None
