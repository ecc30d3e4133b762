"""Playing a level, in any mode."""

from itertools import count

from game.input.controls import Press
from game.input.turn_hint import TurnHint
from game.language import _
from game.modes.mode import Go, Mode
from game.modes.outcome import Outcome
from game.modes.pacer import Pacer
from game.paths import PACKAGE
from game.replays.ghost import split_name
from game.replays.replay import FULL_SPEED, is_assisted
from game.screens.level_scene import LevelScene, state_of
from game.screens.play.pause import Pause
from game.screens.play.results import Results
from game.screens.play.show_me import ShowMe
from game.sim.clock import steps
from game.sim.stage import Stage
from game.ui.notices import WARNING, draw_bubble
from game.ui.screen import Screen
from game.ui.ui import Ui
from game.ui.waiting import when_arrived
from game.ui.work import Job
from game.view.canvas import Canvas
from game.view.hud import clock_text, draw_pause_prompt, draw_readout, gap_colour, gap_text, readouts
from game.view.viewport import Box

CELEBRATION = 1.2  # also keeps a last jump from choosing in the results
WORTH_ASKING = steps(2.0)  # a shorter try is given up without a question
STUCK_AFTER = 3  # deaths since the last checkpoint, after which the pause menu offers to show the way


class Play(Screen):
    NAME = "play"
    PLAYING = True

    def __init__(self, ui: Ui, mode: Mode, go: Go) -> None:
        self.ui = ui
        self.mode = mode
        self.pacer = Pacer(mode.rival)
        self.outcome: Outcome | None = None
        self._go = go
        self._away = False
        self._turn_hint = TurnHint(mode.profile)
        self._scene = LevelScene(ui, Stage(mode.course.level, mode.setup()))
        self._polling = ui.work.add(self._poll_mode())
        self._begin()

    @property
    def tune(self) -> str:
        return self.mode.course.level.music

    @property
    def at_stake(self) -> str:
        begun = not self.outcome and self.playback.run.steps >= WORTH_ASKING
        return _("This try at the level will be lost.") if begun else ""

    @property
    def guarded(self) -> bool:
        return self.mode.guarded

    @property
    def is_stuck(self) -> bool:
        return self._deaths_here >= STUCK_AFTER

    def state(self) -> dict[str, object]:
        return state_of(self.playback)

    def targets(self) -> list[tuple[str, Box]]:
        return [(_("Pause"), self._pause_button)] if self.ui.controls.device == "mouse" else []

    def restart(self) -> None:
        if self.mode.allow_restart(won=self.outcome is not None):
            self._begin_again()

    def show_me(self) -> None:
        """A page may not have downloaded the prover yet."""
        ui, world = self.ui, self.playback.run.world
        when_arrived(ui, [PACKAGE / "prover"], lambda: ui.push(ShowMe(ui, self._scene, world)))

    def take_up_settings(self) -> None:
        """A run has one hero and one set of assists from start to finish. Its ghost may change."""
        if (self.mode.setup(), self.mode.profile.settings.speed) != (self._scene.stage.setup, self._speed):
            self.restart()
        else:
            self._choose_ghost()
            self.playback.view.show_ghost(self.pacer.ghost)

    def press(self, press: Press) -> None:
        self._away = False
        if press.action == "restart":
            self.restart()
        elif press.action == "pause":
            self._pause()

    def tap(self, x: float, y: float) -> None:
        self._away = False
        if self._pause_button.holds(x, y):
            self._pause()

    def lose_focus(self) -> None:
        if self.mode.PAUSES_WHEN_AWAY:
            self._pause()
            self.ui.top.lose_focus()  # in a full run, that may have begun the next level
        else:
            self._away = True

    def resume(self) -> None:
        self.playback.view.feedback.comfort = self.ui.comfort

    def update(self, seconds: float) -> bool:
        self._advance(0.0 if self._away else seconds)
        self._turn_hint.update(seconds, self.ui.host.window)
        if self.outcome and self.playback.view.moment.since("complete") > CELEBRATION:
            self._finish(self.outcome)
        return True

    def draw_behind(self, canvas: Canvas) -> None:
        self.playback.view.draw(canvas)
        if self.mode.warning:
            draw_bubble(canvas, self.mode.warning, WARNING, canvas.viewport.picture.top + 68)

    def draw(self, canvas: Canvas) -> None:
        ui, view = self.ui, self.playback.view
        self.draw_behind(canvas)
        view.draw_hud(canvas, ui.controls.prompts)
        with readouts(canvas) as corner:
            self._draw_race(corner)
        with canvas.inside(canvas.viewport.picture) as picture:
            if self._away:
                picture.sprite("ui/pause", picture.viewport.width // 2, 14)
            if ui.controls.device in ("keys", "pad", "joystick"):
                draw_pause_prompt(picture, ui.controls.prompts()["pause"][0])
        self._turn_hint.draw(canvas)
        if ui.controls.device == "mouse":
            canvas.sprite("ui/pause", *self._pause_button.centre)
        if ui.debugging:
            view.draw_debug(canvas, ui.frame_seconds)

    def save(self) -> None:
        self.mode.save()

    def close(self) -> None:
        self.save()
        self.ui.work.cancel(self._polling)
        self._scene.close()

    @property
    def _assisted(self) -> bool:
        return is_assisted(self._scene.stage.setup, self._speed)

    @property
    def _pause_button(self) -> Box:
        view, size = self.ui.viewport, max(self.ui.target_size, 28)
        area = view.picture.overlap(view.safe)
        return Box(area.right - size, area.top, size, size)

    def _begin_again(self) -> None:
        self.ui.pop_to(self)
        level, setup, stage = self.mode.course.level, self.mode.setup(), self._scene.stage
        if setup != stage.setup or level is not stage.level:
            self._scene.close()
            self._scene = LevelScene(self.ui, Stage(level, setup))
        self._begin()

    def _begin(self) -> None:
        latch = self.ui.controls.latch
        self._speed = self.mode.profile.settings.speed
        self.outcome, self._deaths_here = None, 0
        self.pacer.begin()
        self._choose_ghost()
        latch.begin_run()
        self.playback = self._scene.begin(latch.take, self.pacer.ghost)
        self.playback.run.slowest_speed = self._speed
        self.mode.begin(self.playback.run)

    def _choose_ghost(self) -> None:
        character = self._scene.stage.setup.character
        self.pacer.choose_ghost(self.mode.profile, self.mode.course, character, self._assisted)

    def _poll_mode(self) -> Job:
        while True:
            changed = self.mode.poll(self.playback.run, self.ui.work.seconds)
            if changed and self.mode.course.level is not self._scene.stage.level:
                self._begin_again()
                self.ui.notices.post(_("Reloaded"))
            yield changed

    def _advance(self, seconds: float) -> None:
        run, moment = self.playback.run, self.playback.view.moment
        checkpoint = run.world.checkpoint
        for event in self.playback.advance(seconds, self._speed / FULL_SPEED):
            if run.world.checkpoint != checkpoint:
                self._deaths_here = 0
            elif event.name == "death":
                self._deaths_here += 1
            if event.name == "checkpoint" and (name := split_name(event)) in run.ghost.splits:
                self.pacer.pass_checkpoint(name, run.ghost.splits[name], moment.now)
            elif event.name == "complete":
                self.pacer.pass_exit(run.steps, moment.now)
                self.outcome = self.mode.conclude(run, self.pacer.ghost)
        if self.pacer.ghost:
            self.pacer.ghost.keep_up(run.world.steps)

    def _pause(self) -> None:
        if self.outcome:
            self._finish(self.outcome)
        elif not self.mode.HAS_PAUSE_MENU:
            self._go(self.mode.leave())
        else:
            self.save()
            self.ui.play("pause")
            self.ui.push(Pause(self.ui, self, self._go))

    def _finish(self, outcome: Outcome) -> None:
        self.save()
        if self.mode.SHOWS_RESULTS:
            self.ui.push(Results(self.ui, self.mode, self._go, outcome, self.restart, self._advance))
        else:
            self._go(self.mode.following() or self.mode.leave())
            if news := self.mode.news():
                self.ui.notices.post(news, "ui/clock")

    def _draw_race(self, canvas: Canvas) -> None:
        rows = count(1)
        if self._assisted:
            draw_readout(canvas, next(rows), "ui/assist", "")
        if (shown := self.mode.clock(self.playback.run)) is not None:
            draw_readout(canvas, next(rows), "ui/clock", clock_text(shown))
        if (gap := self.pacer.gap(self.playback.view.moment.now)) is not None:
            draw_readout(canvas, next(rows), "ui/ghost", gap_text(gap), gap_colour(gap))
