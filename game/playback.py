"""Runs a level in real time: the steps that are due, then a picture between the last two."""

from collections.abc import Callable

from game.replays.ghost import Ghost
from game.replays.recorder import Recorder
from game.replays.replay import Replay
from game.sim.buttons import RELEASED, Buttons
from game.sim.clock import STEP
from game.sim.events import Event
from game.sim.world import World
from game.view.feedback.feedback import Feedback
from game.view.level_view import LevelView, StageView

ROUNDING = 1e-9


def recorded(replay: Replay) -> Callable[[], Buttons]:
    inputs = iter(replay.inputs)
    return lambda: next(inputs, RELEASED)


class Playback:
    def __init__(
        self,
        stage_view: StageView,
        buttons: Callable[[], Buttons],
        feedback: Feedback,
        ghost: Ghost | None = None,
        world: World | None = None,
    ) -> None:
        """With `world`, it goes on from there, and its run cannot be kept."""
        self.run = Recorder(stage_view.stage)
        self.run.world = world or self.run.world
        self.view = LevelView(stage_view, self.run.world, feedback, ghost)
        self._buttons = buttons
        self._due = 0.0  # steps

    def advance(self, seconds: float, speed: float = 1.0) -> list[Event]:
        """Slow motion stretches the clock, never the step."""
        seconds *= speed
        self._due += seconds / STEP
        events = []
        while self._due >= 1 - ROUNDING:
            self._due -= 1
            events += self._step()
        self.view.update(seconds, max(self._due, 0.0))
        return events

    def _step(self) -> list[Event]:
        self.view.moment.before_step()
        events = self.run.step(self._buttons())
        self.view.after_step(events)
        return events
