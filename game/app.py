"""The one loop that every host runs."""

import gc
from collections.abc import Callable, Sequence
from time import perf_counter

from game.hosts.protocol import DrawList, Host, Input
from game.input.controls import Press
from game.screens import routes
from game.screens.game import Game
from game.view.canvas import Canvas

LONGEST_FRAME = 0.1  # after a stall the game slows down, and does not leap ahead
LONGEST_WIPE_FRAME = 1 / 30  # so that loading a level does not use up its transition
# Thresholds for the collector. Visiting older objects would drop a frame, and play leaves it none to free.
YOUNG_ONLY = (500, 2**30)


class App:
    def __init__(self, host: Host, start: Callable[[Game], None] = routes.to_title) -> None:
        self.game = Game(host)
        self._last_time: float | None = None
        self._settled = False  # the last picture still holds
        self._held = False  # the top screen has not been drawn yet
        self._title_marked = False
        start(self.game)
        host.publish(self.state)

    def frame(self, now: float, inputs: Sequence[Input]) -> DrawList:
        game, began = self.game, perf_counter()
        seconds = 0.0 if self._last_time is None else max(0.0, min(now - self._last_time, LONGEST_FRAME))
        self._last_time = now

        screen = game.top
        game.pass_time(seconds)
        touched = self._take_input(inputs, seconds)
        for each in tuple(game.stack):
            touched |= each.poll(seconds)
        if self._settled and not touched:
            return game.shown.draws
        # A new screen starts from its own beginning, however long it took to load.
        game.top.update(seconds if game.top is screen and not self._held else 0.0)
        self._held = game.wipe.covers and game.top.prepare()
        if self._held:
            return self._hold_old_picture()
        game.notices.update(seconds)
        game.wipe.update(min(seconds, LONGEST_WIPE_FRAME))
        game.report_save_trouble()
        game.shown = self._draw()
        self._settled = game.top.still and not game.wipe.active and not game.notices.lines
        if not self._title_marked and game.top.NAME == "title":
            self._title_marked = True
            game.host.mark("title")
        game.scene.work_ahead(max(perf_counter() - began - game.frame_seconds, 0.0))
        game.frame_seconds += (perf_counter() - began - game.frame_seconds) / 10
        return game.shown.draws

    def state(self) -> dict[str, object]:
        """For scripts outside the game."""
        state: dict[str, object] = {
            "screen": self.game.top.NAME,
            "level": None,
            "step": None,
            "x": None,
            "y": None,
        }
        for screen in self.game.stack:
            if world := screen.world:
                state |= {
                    "level": world.stage.level.name,
                    "step": world.steps,
                    "x": world.body.x,
                    "y": world.body.y,
                }
        return state

    def _take_input(self, inputs: Sequence[Input], seconds: float) -> bool:
        """Says whether there was any."""
        game = self.game
        for given in inputs:
            if press := game.controls.feed(given, game.top.PLAYING):
                self._press(press)
            elif given.kind == "point":
                game.top.point(given.x, given.y)
            elif given.kind == "click":
                game.click(given.x, given.y)
            elif given.kind == "lost":
                game.top.lose_focus()
            elif given.kind == "text" and given.name.strip():
                routes.take_in(game, {"": given.name.encode(errors="replace")})
            elif given.kind == "quit":
                game.running = False
        if files := {given.name: given.data for given in inputs if given.kind == "file"}:
            routes.take_in(game, files)
        if repeat := game.controls.repeat(seconds):
            game.top.press(repeat)
        if inputs or repeat:
            game.apply_settings()
        return bool(inputs or repeat)

    def _press(self, press: Press) -> None:
        if press.action == "debug":
            self.game.debugging = not self.game.debugging
        elif press.action == "fullscreen":
            self.game.host.toggle_fullscreen()
        else:
            self.game.top.press(press)

    def _hold_old_picture(self) -> DrawList:
        game = self.game
        self._settled = False
        game.shown = Canvas(game.art)
        game.wipe.draw(game.shown)
        return game.shown.draws

    def _draw(self) -> Canvas:
        game = self.game
        canvas = Canvas(game.art)
        if game.top.OVERLAY:
            game.scene.draw_behind(canvas)
        game.top.draw(canvas)
        game.wipe.draw(canvas)
        game.notices.draw(canvas)
        return canvas


async def run(host: Host, start: Callable[[Game], None] = routes.to_title) -> None:
    app = App(host, start)
    gc.freeze()  # what was made at the start lives for ever, so collections need not visit it
    usual = gc.get_threshold()
    try:
        while app.game.running:
            gc.set_threshold(*(YOUNG_ONLY if app.game.top.PLAYING else usual))
            await host.next_frame(app.frame)
    finally:
        gc.set_threshold(*usual)
        app.game.close()
