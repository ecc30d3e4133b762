"""Playing a level."""

from itertools import count

from game.hosts.protocol import VIEW_WIDTH
from game.input.controls import Press
from game.replays.ghost import Ghost, split_name
from game.replays.replay import FULL_SPEED, is_assisted
from game.saves.save import FIRST_JOURNEY
from game.screens import routes
from game.screens.courses import Course
from game.screens.game import Game
from game.screens.menu import Box
from game.screens.outcome import Outcome, conclude
from game.screens.pacer import Pacer
from game.screens.pause import Pause
from game.screens.results import Results
from game.screens.screen import Screen
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.view.canvas import Canvas
from game.view.feedback.feedback import Feedback
from game.view.hud import ROW_HEIGHT, clock_text, draw_readout, gap_colour, gap_text
from game.view.level_view import StageView
from game.view.playback import Playback

CELEBRATION = 1.2  # also keeps a last jump from choosing in the results
# Of the scenery still to bake, frame by frame as a level opens. Reading the level fills the first.
OPENING_SHARES = (0.0, 1 / 3, 1 / 2, 1.0)
PAUSE_BUTTON = Box(VIEW_WIDTH - 28, 0, 28, 28)


class Play(Screen):
    NAME = "play"
    PLAYING = True

    def __init__(self, game: Game, course: Course, rival: Ghost | None = None, character: str = "") -> None:
        """`rival` replaces the usual ghost. `character` holds until the player chooses another."""
        super().__init__(game)
        self.course = course
        self.pacer = Pacer(rival)
        self._guest_character = character
        self._speed = FULL_SPEED
        self._unsaved_steps = self._unsaved_deaths = 0
        self.outcome: Outcome | None = None
        self._shares_to_bake = list(OPENING_SHARES)
        self.stage_view = StageView(game.art, Stage(course.level, self._setup()))
        self._begin()

    @property
    def world(self) -> World:
        return self.playback.run.world

    @property
    def setup(self) -> Setup:
        return self.stage_view.stage.setup

    @property
    def tune(self) -> str:
        return self.course.level.music

    @property
    def assisted(self) -> bool:
        return is_assisted(self.setup, self._speed)

    @property
    def shown_steps(self) -> int | None:
        return self.playback.run.steps if self.game.profile.settings.timer or self.pacer.rival else None

    @property
    def can_skip(self) -> bool:
        return not self.course.custom

    def dismiss_guest(self) -> None:
        self._guest_character = ""

    def restart(self) -> None:
        self.game.pop_to(self)
        self._count_try()
        stage = self.world.stage
        if self._setup() != stage.setup or self.course.level is not stage.level:
            self.game.forget_picture()
            self.stage_view.close()
            self.stage_view = StageView(self.game.art, Stage(self.course.level, self._setup()))
        self._begin()

    def take_up_settings(self) -> None:
        """A run has one character and one set of assists from start to finish. Its ghost may change."""
        if (self._setup(), self.game.profile.settings.speed) != (self.setup, self._speed):
            self.restart()
        else:
            self._choose_ghost()
            self.playback.view.show_ghost(self.pacer.ghost)

    def leave(self) -> None:
        if self.course.custom:
            routes.to_title(self.game)
        else:
            routes.to_level_select(self.game)

    def press(self, press: Press) -> None:
        if press.action == "restart":
            self.restart()
        elif press.action == "pause":
            self.pause()
        else:
            super().press(press)

    def click(self, x: float, y: float) -> None:
        if PAUSE_BUTTON.holds(x, y):
            self.pause()

    def lose_focus(self) -> None:
        self.pause()
        self.game.top.lose_focus()  # in a full run, that may have begun the next level

    def pause(self) -> None:
        if self.outcome:
            self.finish(self.outcome)
        else:
            self.game.play("pause")
            self.game.push(Pause(self.game, self))

    def resume(self) -> None:
        self.playback.view.feedback.comfort = self.game.comfort

    def update(self, seconds: float) -> None:
        self.advance(seconds)
        if self.outcome and self.playback.view.moment.since("complete") > CELEBRATION:
            self.finish(self.outcome)

    def advance(self, seconds: float) -> None:
        run, moment = self.playback.run, self.playback.view.moment
        for event in self.playback.advance(seconds, self._speed / FULL_SPEED):
            if event.name == "checkpoint" and (name := split_name(event)) in run.ghost.splits:
                self.pacer.pass_checkpoint(name, run.ghost.splits[name], moment.now)
            elif event.name == "complete":
                self.pacer.pass_exit(run.steps, moment.now)
                self.complete()
        if self.pacer.ghost:
            self.pacer.ghost.keep_up(self.world.steps)

    def complete(self) -> None:
        self.outcome = conclude(self.game.profile, self.course, self.playback.run, self.pacer.ghost)

    def finish(self, outcome: Outcome) -> None:
        self._save_tries()
        self.game.push(Results(self.game, self, outcome))

    def prepare(self) -> bool:
        if not self._shares_to_bake:
            return False
        lens = self.playback.view.lens
        self.stage_view.scenery.prepare(lens.left, lens.top, self._shares_to_bake.pop(0))
        return True

    def draw_behind(self, canvas: Canvas) -> None:
        self.playback.view.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        view = self.playback.view
        view.draw(canvas)
        view.draw_hud(canvas, self.game.prompts)
        self._draw_race(canvas)
        if self.game.controls.device == "mouse":
            canvas.sprite("ui/pause", *PAUSE_BUTTON.centre)
        if self.game.debugging:
            view.draw_debug(canvas, self.game.frame_seconds)

    def work_ahead(self, overrun: float) -> None:
        self.stage_view.scenery.bake_ahead(overrun)

    def close(self) -> None:
        self._save_tries()
        self.stage_view.close()

    def _setup(self) -> Setup:
        setup = self.game.profile.settings.setup()
        return setup._replace(character=self._guest_character or setup.character)

    def _begin(self) -> None:
        game = self.game
        self._speed = game.profile.settings.speed
        self.pacer.begin()
        self._choose_ghost()
        self.course.par(self.setup.character)  # read now, and not in the frame that reaches the exit
        game.controls.latch.begin_run()
        feedback = Feedback(game.art, game, game.comfort)
        self.playback = Playback(self.stage_view, game.controls.latch.take, feedback, self.pacer.ghost)
        self.playback.run.slowest_speed = self._speed
        self.outcome = None
        self._try_counted = False

    def _choose_ghost(self) -> None:
        self.pacer.choose_ghost(self.game.profile, self.course, self.setup.character, self.assisted)

    def _draw_race(self, canvas: Canvas) -> None:
        rows = count(1)
        if self.assisted:
            canvas.sprite("ui/assist", 14, 14 + ROW_HEIGHT * next(rows))
        if (steps := self.shown_steps) is not None:
            draw_readout(canvas, next(rows), "ui/clock", clock_text(steps))
        if (gap := self.pacer.gap(self.playback.view.moment.now)) is not None:
            draw_readout(canvas, next(rows), "ui/ghost", gap_text(gap), gap_colour(gap))

    def _count_try(self) -> None:
        """Totals wait for a quiet moment, so that a restart writes nothing."""
        if not self._try_counted:
            self._try_counted = True
            self._unsaved_steps += self.playback.run.steps
            self._unsaved_deaths += self.world.deaths

    def _save_tries(self) -> None:
        self._count_try()
        if self._unsaved_steps and not self.course.custom:
            self.game.profile.note_try(FIRST_JOURNEY, self._unsaved_steps, self._unsaved_deaths)
        self._unsaved_steps = self._unsaved_deaths = 0
