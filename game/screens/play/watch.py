"""Shows a replay, with pause, single steps and speed."""

from game.input.controls import Press
from game.language import _
from game.modes.courses import Course
from game.modes.mode import Go
from game.playback import recorded
from game.replays.replay import Replay
from game.replays.verify import stage_for
from game.screens.level_scene import LevelScene, state_of
from game.sim.clock import STEP
from game.ui.layout import Layout
from game.ui.menu import Menu
from game.ui.ui import Ui
from game.ui.widgets import Item, Row
from game.view.canvas import Canvas
from game.view.hud import clock_text, draw_readout, readouts

SPEEDS = (1.0, 2.0, 4.0, 0.25, 0.5)
LINGER = 2.0
HINT_TIME = 3.0  # then it gets out of the way
WIDTH = 490


class Watch(Menu):
    NAME = "watch"

    def __init__(self, ui: Ui, go: Go, course: Course, replay: Replay) -> None:
        super().__init__(ui)
        self._go, self._replay = go, replay
        self._scene = LevelScene(ui, stage_for(replay, course.level))
        self._speed_index = 0
        self._rewind()

    @property
    def tune(self) -> str:
        return self._scene.stage.level.music

    def state(self) -> dict[str, object]:
        return state_of(self.playback)

    def layout(self) -> Layout:
        entries = [
            Item(_("Play") if self._paused else _("Pause"), self._toggle),
            Item(_("Step"), self._step),
            Item(_("Speed ×{speed:g}").format(speed=SPEEDS[self._speed_index]), self._change_speed),
            Item(_("Restart"), self._rewind),
            self.back_item(),
        ]
        width = min(WIDTH, self.ui.viewport.safe.width - 8)
        return self.bottom_bar(Row(entries, cell=min(width // 3, 86)), width)

    def back(self) -> None:
        if len(self.ui.stack) > 1:
            self.ui.pop()
        else:
            self._go("title")

    def press(self, press: Press) -> None:
        if press.action == "pause" and not press.move:
            self._toggle()
        elif press.action == "restart" and not press.move:
            self._rewind()
        else:
            super().press(press)

    def lose_focus(self) -> None:
        self._paused = True

    def update(self, seconds: float) -> bool:
        if self._paused:
            return False
        self.playback.advance(seconds, SPEEDS[self._speed_index])
        self._paused = self._over
        return True

    def draw_behind(self, canvas: Canvas) -> None:
        self.playback.view.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        view, replay = self.playback.view, self._replay
        view.draw(canvas)
        view.draw_hud(canvas, self.ui.controls.prompts)
        time = f"{clock_text(min(self.playback.run.steps, replay.steps))} / {clock_text(replay.steps)}"
        with readouts(canvas) as corner:
            draw_readout(corner, 1, "ui/assist" if replay.assisted else "ui/clock", time)
        if self.ui.debugging:
            view.draw_debug(canvas, self.ui.frame_seconds)
            return
        layout = self.layout()
        self.draw_parts(canvas, layout)
        if self._paused or view.moment.now < HINT_TIME:
            self.draw_hint(canvas, layout.window.top)

    def close(self) -> None:
        self._scene.close()

    @property
    def _over(self) -> bool:
        return (self.playback.run.world.steps - self._replay.steps) * STEP > LINGER

    def _rewind(self) -> None:
        self.playback = self._scene.begin(recorded(self._replay))
        self._paused = False

    def _toggle(self) -> None:
        if self._over:
            self._rewind()
        else:
            self._paused = not self._paused

    def _step(self) -> None:
        self._paused = True
        self.playback.advance(STEP)

    def _change_speed(self) -> None:
        self._speed_index = (self._speed_index + 1) % len(SPEEDS)
