"""A level on the screen. It keeps its own scenery baked ahead of the camera."""

from collections.abc import Callable

from game.playback import Playback
from game.replays.ghost import Ghost
from game.sim.buttons import Buttons
from game.sim.stage import Stage
from game.sim.world import World
from game.ui.own_sounds import OwnSounds
from game.ui.ui import Ui
from game.ui.work import Job, WorkQueue
from game.view.feedback.feedback import Feedback
from game.view.level_view import LevelView, StageView
from game.view.viewport import Box

# Of the scenery still to bake, frame by frame as a level opens. Reading the level fills the first.
OPENING_SHARES = (0.0, 1 / 3, 1 / 2, 1.0)


class LevelScene:
    def __init__(self, ui: Ui, stage: Stage) -> None:
        self.stage = stage
        self._ui = ui
        self._view = StageView(ui.art, stage)
        self._jobs: list[Job] = []
        self._senses = OwnSounds(ui, stage.level.media) if stage.level.media else ui

    def begin(
        self,
        buttons: Callable[[], Buttons],
        ghost: Ghost | None = None,
        silent: bool = False,
        world: World | None = None,
    ) -> Playback:
        """A new run from the start, or on from `world`."""
        ui = self._ui
        ui.controls.touch.has_move = self.stage.level.moves
        feedback = Feedback(self._view.art, None if silent else self._senses, ui.comfort)
        playback = Playback(self._view, buttons, feedback, ghost, world)
        if not self._jobs:
            opening = _bake_start(ui, self._view, playback.view)
            self._jobs = [ui.work.add(opening, urgent=True), ui.work.add(_bake_ahead(self._view, ui.work))]
        return playback

    def close(self) -> None:
        self._ui.forget_picture()
        self._ui.work.cancel(*self._jobs)
        self._view.close()


def state_of(playback: Playback) -> dict[str, object]:
    world = playback.run.world
    return {"level": world.stage.level.name, "step": world.steps, "x": world.body.x, "y": world.body.y}


def _bake_start(ui: Ui, stage_view: StageView, view: LevelView) -> Job:
    while not stage_view.media.is_ready():
        yield None
    for share in OPENING_SHARES:
        view.fit(ui.viewport)
        lens = view.lens
        stage_view.scenery.prepare(Box(lens.left, lens.top, lens.width, lens.height), share)
        yield None


def _bake_ahead(stage_view: StageView, work: WorkQueue) -> Job:
    while True:
        stage_view.scenery.bake_ahead(work.overrun)
        yield None
