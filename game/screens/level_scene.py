"""A level on the screen. It keeps its own scenery baked ahead of the camera."""

from collections.abc import Callable

from game.playback import Playback
from game.replays.ghost import Ghost
from game.sim.buttons import Buttons
from game.sim.stage import Stage
from game.ui.ui import Ui
from game.ui.work import Job, WorkQueue
from game.view.feedback.feedback import Feedback
from game.view.level_view import LevelView, StageView
from game.view.scenery.scene import Scenery
from game.view.viewport import Box

# Of the scenery still to bake, frame by frame as a level opens. Reading the level fills the first.
OPENING_SHARES = (0.0, 1 / 3, 1 / 2, 1.0)


class LevelScene:
    def __init__(self, ui: Ui, stage: Stage) -> None:
        self.stage = stage
        self._ui = ui
        self._view = StageView(ui.art, stage)
        self._jobs: list[Job] = []

    def begin(
        self, buttons: Callable[[], Buttons], ghost: Ghost | None = None, silent: bool = False
    ) -> Playback:
        """A new run from the start."""
        ui, scenery = self._ui, self._view.scenery
        ui.controls.touch.has_move = self.stage.level.moves
        playback = Playback(self._view, buttons, Feedback(ui.art, None if silent else ui, ui.comfort), ghost)
        if not self._jobs:
            opening = _bake_start(ui, scenery, playback.view)
            self._jobs = [ui.work.add(opening, urgent=True), ui.work.add(_bake_ahead(scenery, ui.work))]
        return playback

    def close(self) -> None:
        self._ui.forget_picture()
        self._ui.work.cancel(*self._jobs)
        self._view.close()


def state_of(playback: Playback) -> dict[str, object]:
    world = playback.run.world
    return {"level": world.stage.level.name, "step": world.steps, "x": world.body.x, "y": world.body.y}


def _bake_start(ui: Ui, scenery: Scenery, view: LevelView) -> Job:
    for share in OPENING_SHARES:
        view.fit(ui.viewport)
        lens = view.lens
        scenery.prepare(Box(lens.left, lens.top, lens.width, lens.height), share)
        yield None


def _bake_ahead(scenery: Scenery, work: WorkQueue) -> Job:
    while True:
        scenery.bake_ahead(work.overrun)
        yield None
