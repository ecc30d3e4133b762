"""The one loop that every host runs."""

import gc
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, TypeAlias

from game.actions import touch_button
from game.hosts.protocol import POINTER_KINDS, DrawList, Host, Input
from game.input.controls import Press
from game.language import _, use_own_words
from game.levels.packs import current_pack
from game.modes.destinations import Destination
from game.modes.progress import nearest_first
from game.saves.packs import PackIdentity
from game.saves.profile import Profile
from game.screens.keeping import SaveWatch
from game.screens.routes import Routes
from game.ui.notices import WARNING
from game.ui.ui import Ui
from game.view.canvas import Canvas
from game.view.viewport import Viewport

if TYPE_CHECKING:
    from game.modes.mode import Mode

TOUCH_PAUSE = touch_button("pause")
LONGEST_FRAME = 0.1  # after a stall the game slows down, and does not leap ahead
LONGEST_WIPE_FRAME = 1 / 30  # so that loading a level does not use up its transition
# Thresholds for the collector. Visiting older objects would drop a frame, and play leaves it none to free.
YOUNG_ONLY = (500, 2**30)
ARRIVALS = ("file", "folder", "unreadable", "text")

Start: TypeAlias = Callable[[Profile], "Destination | Mode"]


def at_title(profile: Profile) -> Destination:
    return "title"


class App:
    def __init__(self, host: Host, start: Start = at_title) -> None:
        pack = current_pack()
        hashes = {listing.name: listing.hash for listing in pack.levels}
        earlier = tuple(version for listing in pack.levels for version in listing.earlier)
        self.profile = Profile(host.storage, PackIdentity(pack.id, pack.former_key, hashes, earlier))
        if self.profile.settings.character not in pack.heroes:
            self.profile.choose(character=pack.heroes[0])
        use_own_words(pack.maker.translations)
        self.ui = Ui(host, self.profile)
        self.routes = Routes(self.ui, self.profile)
        self._save_watch = SaveWatch(self.ui, self.profile)
        self._last_time: float | None = None
        self._changed = True  # the picture must be drawn again
        self._waiting = False  # the top screen has not been drawn yet
        self._title_marked = False
        self._viewport = self.ui.viewport  # of the picture that the player sees
        self._host_view: tuple[Viewport, float] | None = None
        host.downloads.prefer(listing.path for listing in nearest_first(self.profile))
        self.routes.go(start(self.profile))
        host.publish(self.state, self.targets)

    def frame(self, now: float, inputs: Sequence[Input]) -> DrawList:
        ui, began = self.ui, perf_counter()
        seconds = 0.0 if self._last_time is None else max(0.0, min(now - self._last_time, LONGEST_FRAME))
        self._last_time = now

        screen = ui.top
        ui.gestures.update(seconds)
        self._changed |= self._take_input(inputs, seconds)
        # A new screen starts from its own beginning, however long it took to load.
        self._changed |= ui.top.update(seconds if ui.top is screen and not self._waiting else 0.0)
        self._changed |= self._save_watch.update(seconds)
        self._waiting = ui.wipe.covers and ui.work.run_urgent()
        if self._waiting:
            ui.shown = self._new_canvas(ui.wipe.viewport)
            ui.wipe.draw(ui.shown)
            return ui.shown.draws
        if self._changed or ui.wipe.active or ui.notices.texts or not ui.shown.draws:
            ui.notices.update(seconds)
            ui.wipe.update(min(seconds, LONGEST_WIPE_FRAME))
            ui.shown = self._draw()
        self._changed = ui.work.run(seconds, max(perf_counter() - began - ui.frame_seconds, 0.0))
        if not ui.shown.draws:  # a job has changed the screen
            ui.shown = self._draw()
        ui.frame_seconds += (perf_counter() - began - ui.frame_seconds) / 10
        return ui.shown.draws

    def state(self) -> dict[str, object]:
        """For scripts outside the game."""
        state: dict[str, object] = {"screen": self.ui.top.NAME, **dict.fromkeys(("level", "step", "x", "y"))}
        for screen in self.ui.stack:
            state |= screen.state()
        return state

    def targets(self) -> list[dict[str, object]]:
        """What can be tapped now, in CSS pixels, for scripts outside the game."""
        ui = self.ui
        targets = ui.top.targets()
        if self._shows_touch_controls:
            targets = [*targets, *ui.controls.touch.targets(ui.viewport)]
        zoom = ui.viewport.zoom
        return [
            {"label": label, "x": x * zoom, "y": y * zoom, "width": width * zoom, "height": height * zoom}
            for label, (x, y, width, height) in targets
        ]

    def save(self) -> None:
        """The game may be about to close."""
        for screen in self.ui.stack:
            screen.save()
        self.profile.flush()

    @property
    def _shows_touch_controls(self) -> bool:
        return self.ui.top.PLAYING and self.ui.controls.device == "touch"

    def _take_input(self, inputs: Sequence[Input], seconds: float) -> bool:
        """Says whether there was any."""
        ui = self.ui
        zoom = ui.gestures.zoom = self._viewport.zoom
        for raw in inputs:
            for given in ui.controls.feed(raw, self._viewport, ui.top.PLAYING):
                if not isinstance(given, Press):
                    self._pass_on(given)
                elif given.button != TOUCH_PAUSE or ui.gestures.allows_tap(raw.x / zoom, raw.y / zoom):
                    self._press(given)
        while ui.controls.news:
            ui.notices.post(ui.controls.news.pop(0), WARNING)
        # Those that come together are taken together, so that a map meets its tilesets.
        if arrivals := [given for given in inputs if given.kind in ARRIVALS and given.name.strip()]:
            (ui.receiver or self.routes.take_in)(arrivals)
        if repeat := ui.controls.repeat(seconds):
            ui.top.press(repeat)
        if inputs or repeat:
            ui.apply_settings()
        return bool(inputs or repeat)

    def _pass_on(self, given: Input) -> None:
        ui = self.ui
        match given.kind:
            case kind if kind in POINTER_KINDS:
                ui.gestures.feed(given, ui.top)
            case "lost":
                ui.top.lose_focus()
            case "hidden":
                self.save()
            case "quit":
                self.save()
                ui.running = False
            case "typed" if ui.typist:
                ui.typist(given.name)
            case "copied":
                ui.notices.post(_("Copied"))
            case "not_copied":
                ui.notices.post(_("The code could not be copied. Select it, and copy it yourself."), WARNING)

    def _press(self, press: Press) -> None:
        ui = self.ui
        if press.action == "debug":
            ui.debugging = not ui.debugging
        elif press.action == "fullscreen":
            ui.host.toggle_fullscreen()
        # A button that menus use keeps its meaning there.
        elif press.action == "mute" and not ui.top.takes_any_button and (ui.top.PLAYING or not press.move):
            self.profile.choose(muted=not self.profile.settings.muted)
            ui.notices.post(_("Sound off") if self.profile.settings.muted else _("Sound on"), "ui/muted")
        else:
            ui.top.press(press)

    def _draw(self) -> Canvas:
        ui = self.ui
        canvas = self._new_canvas(ui.viewport)
        if ui.top.OVERLAY:
            ui.scene.draw_behind(canvas)
        ui.top.draw(canvas)
        if self._shows_touch_controls:
            ui.controls.touch.draw(canvas)
        ui.wipe.draw(canvas)
        ui.notices.draw(canvas)
        if not self._title_marked and ui.top.NAME == "title":
            self._title_marked = True
            ui.host.mark("title")
        return canvas

    def _new_canvas(self, viewport: Viewport) -> Canvas:
        host = self.ui.host
        self._viewport = viewport
        if self._host_view != (viewport, host.window.pixel_ratio):
            self._host_view = (viewport, host.window.pixel_ratio)
            host.set_view(viewport.width, viewport.height, viewport.zoom)
        return Canvas(self.ui.art, viewport)


async def run(host: Host, start: Start = at_title, opened: Callable[[App], object] | None = None) -> None:
    app = App(host, start)
    if opened:
        opened(app)
    gc.freeze()  # what was made at the start lives for ever, so collections need not visit it
    usual = gc.get_threshold()
    try:
        while app.ui.running:
            gc.set_threshold(*(YOUNG_ONLY if app.ui.top.PLAYING else usual))
            await host.next_frame(app.frame)
    finally:
        gc.set_threshold(*usual)
        app.save()
        app.ui.close()
