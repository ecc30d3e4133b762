"""The first screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.input.controls import Press
from game.language import _, localised
from game.levels.packs import Journey, current_pack
from game.modes import progress
from game.modes.destinations import Destination, ToEditor, ToMap
from game.saves.profile import Profile
from game.screens.keeping import export_items
from game.ui.layout import Layout
from game.ui.menu import Menu
from game.ui.ui import Ui
from game.ui.waiting import have_arrived
from game.ui.widgets import Item, Row
from game.view.canvas import Canvas
from game.view.text import CAP_HEIGHT, LINE_HEIGHT, draw_text, wrap
from game.view.viewport import Box

if TYPE_CHECKING:
    from game.screens.menus.demo import Demo

SCENE_TIME = 4.0  # before the recorded run starts
MENU_SHAPES = ((132, 1), (236, 1), (236, 2), (282, 3))  # each a width, and a number of columns
LOGO_HEIGHT = 96


def draw_pack_title(canvas: Canvas, title: str, middle: int) -> None:
    """In the logo's place, as large as fits."""
    safe = canvas.viewport.safe
    for zoom in (4, 3, 2, 1):
        lines = wrap(canvas.art, title, (safe.width - 32) // zoom)
        if len(lines) * LINE_HEIGHT * zoom <= LOGO_HEIGHT:
            break
    baseline = middle + (CAP_HEIGHT - (len(lines) - 1) * LINE_HEIGHT) * zoom // 2
    for number, line in enumerate(lines):
        draw_text(
            canvas, line, safe.centre[0], baseline + number * LINE_HEIGHT * zoom, "gold", "centre", zoom
        )


class Title(Menu):
    NAME = "title"

    def __init__(self, ui: Ui, profile: Profile, go: Callable[[Destination], None]) -> None:
        super().__init__(ui)
        self._profile, self._go = profile, go
        self._age = self._scene_age = 0.0
        self._demo: Demo | None = None
        self._demos_shown = 0
        self._has_choice = len(current_pack().heroes) > 1

    def layout(self) -> Layout:
        """Under the logo: in as few columns as fit. Upright, under the picture."""
        ui, go, view = self.ui, self._go, self.ui.viewport
        first = Item(_("Continue") if progress.has_begun(self._profile) else _("Play"), self._continue)
        others = [
            Item(_("Levels"), lambda: go(ToMap())),
            *map(self._journey_item, progress.open_journeys(self._profile)[1:]),
            *([Item(_("Heroes"), lambda: go("heroes"))] if self._has_choice else []),
            *([] if current_pack().id else [Item(_("Make"), lambda: go(ToEditor()))]),
            Item(_("Extras"), lambda: go("extras")),
            Item(_("Options"), lambda: go("options")),
            *([Item(_("Quit"), self._quit)] if ui.host.can_quit else []),
        ]
        export = export_items(ui, self._profile, go)
        stage = self._stage
        top = stage.bottom + 4 if view.upright else stage.top + LOGO_HEIGHT
        bottom = (view.safe.bottom if view.upright else stage.bottom) - max(self.hint_height, 4)
        for width, across in MENU_SHAPES[view.upright or bool(export) :]:
            width = min(width, view.safe.width - 4)
            menu = self.column([first, Row(others, cell=width // across), *export], width)
            if menu.height <= bottom - top:
                break
        top = (top + bottom - menu.height) // 2 if view.upright else bottom - menu.height
        left = view.safe.centre[0] - width // 2
        if across > 1 and not view.upright:  # as clear of the heroes as it can be
            left = min(view.safe.centre[0] - 56, view.safe.right - width - 2)
        box = Box(left, min(top, bottom - menu.height), width, menu.height)
        return Layout(menu.at(box.left, box.top), box)

    def hint(self) -> str:
        return _("{choose} Choose")

    def back(self) -> None:
        self.focus = 0

    def press(self, press: Press) -> None:
        super().press(press._replace(move="choose") if press.button == "PadStart" else press)

    def tap(self, x: float, y: float) -> None:
        """A new player's tap anywhere starts the game."""
        if progress.has_begun(self._profile) or self.layout().window.holds(x, y):
            super().tap(x, y)
        else:
            self._continue()

    def update(self, seconds: float) -> bool:
        self._age += seconds
        self._scene_age += seconds
        if self._demo:
            self._demo.playback.advance(seconds)
            if self._demo.over or self._demo.comfort != self.ui.comfort:
                self._show(None)
        elif self._scene_age > SCENE_TIME and not self.ui.comfort.reduced_motion:
            self._show(self._next_demo() if have_arrived(self.ui) else None)
        return True

    def draw_behind(self, canvas: Canvas) -> None:
        stage = self._stage
        canvas.fill_around("ink", stage)
        with canvas.inside(stage) as inner:
            if self._demo:
                self._demo.playback.view.draw(inner)
            else:  # The heroes are at the left. A wide view shows the mountain's other side as well.
                inner.sprite("title/picture", 0, 0)
                inner.sprite("title/picture", 2 * VIEW_WIDTH, 0, mirrored=True)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        stage, centre = self._stage, canvas.viewport.safe.centre[0]
        middle = (
            max(stage.top, canvas.viewport.safe.top) + min(self.layout().window.top, stage.top + 112)
        ) // 2
        if (maker := current_pack().maker).has_logo:
            canvas.sprite("title/logo", centre, middle)
        elif maker.titles:
            draw_pack_title(canvas, localised(maker.titles), middle)
        else:
            canvas.sprite("ui/logo", centre, middle)
            canvas.sprite("ui/logo.shine", centre, middle, self._age)
        super().draw(canvas)

    def close(self) -> None:
        if self._demo:
            self._demo.scene.close()

    @property
    def _stage(self) -> Box:
        """Where the picture goes."""
        view = self.ui.viewport
        height = min(view.height, VIEW_HEIGHT)
        spare = max(view.safe.height - height - 6 * self.ui.target_size, 0)
        return Box(
            0, view.safe.top + spare // 2 if view.upright else (view.height - height) // 2, view.width, height
        )

    def _journey_item(self, journey: Journey) -> Item:
        place = progress.place_in(self._profile, journey)
        new = place == journey.levels[0]
        return Item(
            localised(journey.titles),
            lambda: self._go(progress.to_level(self._profile, place) if new else ToMap(place)),
        )

    def _continue(self) -> None:
        self._go(progress.to_continue(self._profile))

    def _next_demo(self) -> "Demo | None":
        from game.screens.menus.demo import next_demo

        self._demos_shown += 1
        return next_demo(self.ui, self._profile, self._demos_shown - 1)

    def _show(self, demo: "Demo | None") -> None:
        if demo is not self._demo:
            self.ui.start_wipe()
            self.close()
        self._demo, self._scene_age = demo, 0.0

    def _quit(self) -> None:
        self.ui.running = False
