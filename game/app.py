"""The one loop that every host runs."""

import gc
from collections.abc import Callable, Sequence
from time import perf_counter

from game.hosts.protocol import POINTER_KINDS, DrawList, Host, Input
from game.input.controls import Press
from game.screens import routes
from game.screens.game import Game
from game.view.canvas import Canvas
from game.view.viewport import Viewport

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
        self._viewport = self.game.viewport  # of the picture that the player sees
        self._host_view: tuple[Viewport, float] | None = None
        start(self.game)
        host.publish(self.state, self.targets)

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

    def targets(self) -> list[dict[str, object]]:
        """What can be tapped now, in CSS pixels, for scripts outside the game."""
        game = self.game
        targets = game.top.targets()
        if self._shows_touch_controls:
            targets = [*targets, *game.controls.touch.targets(game.viewport)]
        zoom = game.viewport.zoom
        return [
            {"label": label, "x": x * zoom, "y": y * zoom, "width": width * zoom, "height": height * zoom}
            for label, (x, y, width, height) in targets
        ]

    @property
    def _shows_touch_controls(self) -> bool:
        return self.game.top.PLAYING and self.game.controls.device == "touch"

    def _take_input(self, inputs: Sequence[Input], seconds: float) -> bool:
        """Says whether there was any."""
        game = self.game
        for raw in inputs:
            for given in game.controls.feed(raw, self._viewport, game.top.PLAYING):
                if isinstance(given, Press):
                    self._press(given)
                else:
                    self._pass_on(given)
        while game.controls.news:
            game.notices.post(game.controls.news.pop(0), "ui/warning")
        if files := {given.name: given.data for given in inputs if given.kind == "file"}:
            routes.take_in(game, files)
        if repeat := game.controls.repeat(seconds):
            game.top.press(repeat)
        if inputs or repeat:
            game.apply_settings()
        return bool(inputs or repeat)

    def _pass_on(self, given: Input) -> None:
        game = self.game
        if given.kind == "wheel":
            game.top.pointer(given)
        elif given.kind in POINTER_KINDS:
            box = game.box_of(game.top)
            game.top.pointer(given._replace(x=given.x - box.left, y=given.y - box.top))
        elif given.kind == "lost":
            game.top.lose_focus()
        elif given.kind == "text" and given.name.strip():
            routes.take_in(game, {"": given.name.encode(errors="replace")})
        elif given.kind == "quit":
            game.running = False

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
        game.shown = self._new_canvas(game.wipe.viewport)
        game.wipe.draw(game.shown)
        return game.shown.draws

    def _draw(self) -> Canvas:
        game = self.game
        canvas = self._new_canvas(game.viewport)
        canvas.fill_around("ink", game.box_of(game.scene))
        if game.top.OVERLAY:
            with canvas.inside(game.box_of(game.scene)) as inner:
                game.scene.draw_behind(inner)
        with canvas.inside(game.box_of(game.top)) as inner:
            game.top.draw(inner)
        if self._shows_touch_controls:
            game.controls.touch.draw(canvas)
        game.wipe.draw(canvas)
        game.notices.draw(canvas)
        return canvas

    def _new_canvas(self, viewport: Viewport) -> Canvas:
        host = self.game.host
        self._viewport = viewport
        if self._host_view != (viewport, host.window.pixel_ratio):
            self._host_view = (viewport, host.window.pixel_ratio)
            host.set_view(viewport.width, viewport.height, viewport.zoom)
        return Canvas(self.game.art, viewport)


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
