"""Shows a replay, with pause, single steps and speed."""

from game.hosts.protocol import VIEW_HEIGHT
from game.input.controls import Press
from game.language import _
from game.replays.replay import Replay
from game.replays.verify import stage_for
from game.screens import routes
from game.screens.courses import Course
from game.screens.game import Game
from game.screens.menu import Item, Menu, row
from game.sim.clock import STEP
from game.sim.world import World
from game.view.canvas import Canvas
from game.view.feedback.feedback import Feedback
from game.view.hud import clock_text, draw_readout
from game.view.level_view import StageView
from game.view.playback import Playback, recorded

SPEEDS = (1.0, 2.0, 4.0, 0.25, 0.5)
LINGER = 2.0
HINT_TIME = 3.0  # then it gets out of the way
BUTTONS_TOP = VIEW_HEIGHT - 24


class Watch(Menu):
    NAME = "watch"

    def __init__(self, game: Game, course: Course, replay: Replay) -> None:
        super().__init__(game)
        self._replay = replay
        self._stage_view = StageView(game.art, stage_for(replay, course.level))
        self._speed_index = 0
        self._rewind()

    @property
    def world(self) -> World:
        return self._playback.run.world

    @property
    def tune(self) -> str:
        return self.world.stage.level.music

    @property
    def still(self) -> bool:
        return self._paused

    def items(self) -> list[Item]:
        entries = [
            Item(_("Play") if self._paused else _("Pause"), self._toggle),
            Item(_("Step"), self._step),
            Item(_("Speed ×{speed:g}").format(speed=SPEEDS[self._speed_index]), self._change_speed),
            Item(_("Restart"), self._rewind),
            self.back_item(),
        ]
        return row(entries, BUTTONS_TOP, 490)

    def back(self) -> None:
        if len(self.game.stack) > 1:
            self.game.pop()
        else:
            routes.to_title(self.game)

    def press(self, press: Press) -> None:
        if press.action == "pause" and not press.move:
            self._toggle()
        elif press.action == "restart" and not press.move:
            self._rewind()
        else:
            super().press(press)

    def lose_focus(self) -> None:
        self._paused = True

    def update(self, seconds: float) -> None:
        if not self._paused:
            self._playback.advance(seconds, SPEEDS[self._speed_index])
            self._paused = self._over

    def draw_behind(self, canvas: Canvas) -> None:
        self._playback.view.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        view = self._playback.view
        view.draw(canvas)
        view.draw_hud(canvas, self.game.prompts)
        icon = "ui/assist" if self._replay.assisted else "ui/clock"
        steps = min(self._playback.run.steps, self._replay.steps)
        draw_readout(canvas, 1, icon, f"{clock_text(steps)} / {clock_text(self._replay.steps)}")
        if self.game.debugging:
            view.draw_debug(canvas, self.game.frame_seconds)
        else:
            super().draw(canvas)
            if self._paused or self._playback.view.moment.now < HINT_TIME:
                self.draw_hint(canvas, bottom=BUTTONS_TOP - 1)

    def work_ahead(self, overrun: float) -> None:
        self._stage_view.scenery.bake_ahead(overrun)

    def close(self) -> None:
        self.game.forget_picture()
        self._stage_view.close()

    @property
    def _over(self) -> bool:
        return (self.world.steps - self._replay.steps) * STEP > LINGER

    def _rewind(self) -> None:
        game = self.game
        self._playback = Playback(
            self._stage_view, recorded(self._replay), Feedback(game.art, game, game.comfort)
        )
        self._paused = False

    def _toggle(self) -> None:
        if self._over:
            self._rewind()
        else:
            self._paused = not self._paused

    def _step(self) -> None:
        self._paused = True
        self._playback.advance(STEP)

    def _change_speed(self) -> None:
        self._speed_index = (self._speed_index + 1) % len(SPEEDS)
