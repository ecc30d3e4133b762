"""The map: a world to a page. Its levels are stops on a road or, on an upright screen, a list."""

from functools import partial
from typing import TYPE_CHECKING

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.language import _
from game.levels.packs import WORLD_SIZE, Listing, current_pack
from game.modes import progress
from game.paths import LEVELS
from game.saves.profile import Profile
from game.screens.library.best_runs import BestRuns, best_runs_in
from game.screens.menus.level_marks import CARD_HEIGHT, LevelMarks
from game.screens.menus.settings import ghost_setting
from game.ui.layout import Layout, Part
from game.ui.menu import Menu
from game.ui.ui import Ui
from game.ui.waiting import when_arrived
from game.ui.widgets import Figure, Item, Row, draw_painting
from game.view.canvas import Canvas
from game.view.nine_slice import draw_bubble_panel, draw_panel
from game.view.text import draw_text, shorten
from game.view.viewport import Box
from game.view.world_map import TRIAL_STOP, map_clip, stops_of, world_name

if TYPE_CHECKING:
    from game.modes.mode import Go

ROAD_WIDTH = 452  # of the part of a map that the stops are in
ROAD_BOTTOM = 206  # where the panel begins, in the map's picture
STOP_REACH = 16  # to each side. One that the screen's edge would cut is left out
DETAILS_HEIGHT = 36
BORDER = 10


class LevelSelect(Menu):
    NAME = "levels"

    def __init__(self, ui: Ui, profile: Profile, go: "Go", at: Listing | None = None) -> None:
        super().__init__(ui)
        profile.refresh()
        self._profile, self._go = profile, go
        self._marks = LevelMarks(profile)
        pack = current_pack()
        self._has_choice = len(pack.heroes) > 1
        self._worlds = [world for journey in progress.open_journeys(profile) for world in journey.worlds]
        if at and pack.world_of(at) not in self._worlds:  # after a race in a journey that is still shut
            self._worlds = pack.worlds
        self._chosen = at or progress.next_level(profile) or self._worlds[-1].road[-1]
        self._show(self._chosen)

    def layout(self) -> Layout:
        return self._as_list() if self._is_list else self._as_road()

    def back(self) -> None:
        self._go("title")

    def move(self, direction: str) -> None:
        """Left and right walk the road, from one world into the next."""
        levels = [listing for world in self._worlds for listing in world.levels]
        on_a_level = self.focus < len(self._world)
        if on_a_level and direction in ("left", "right"):
            self.ui.play("menu_move")
            place = levels.index(self._chosen) + (1 if direction == "right" else -1)
            self._show(levels[max(0, min(place, len(levels) - 1))])
        elif on_a_level and not self._is_list:
            self.focus_on(len(self._world) if direction == "down" else len(self.items()) - 1)
        else:
            super().move(direction)
            if self.focus < len(self._world) and not self._is_list:  # back to the same stop
                self.focus = self._world.index(self._chosen)
        self.update(0.0)

    def update(self, seconds: float) -> bool:
        self._marks.seconds += seconds
        if self.focus < len(self._world):
            self._chosen = self._world[self.focus]
        return True

    def draw_behind(self, canvas: Canvas) -> None:
        self._draw_map(canvas, self.layout())

    def draw(self, canvas: Canvas) -> None:
        layout = self.layout()
        self._draw_map(canvas, layout)
        draw_panel(canvas, "ui/panel", *layout.frame, 8)
        self.draw_parts(canvas, layout)
        self.draw_hint(canvas, layout.frame.top + 2)

    @property
    def _world(self) -> tuple[Listing, ...]:
        return current_pack().world_of(self._chosen).levels

    @property
    def _is_list(self) -> bool:
        return self.ui.viewport.upright or self.ui.viewport.safe.width < ROAD_WIDTH

    def _stops(self) -> list[tuple[Listing, tuple[int, int]]]:
        """Each level of the world, with its place in the map's picture."""
        road, trial = current_pack().world_of(self._chosen)
        return [*zip(road, stops_of(road[0]), strict=False), *([(trial, TRIAL_STOP)] if trial else [])]

    def _as_road(self) -> Layout:
        safe = self.ui.viewport.safe
        top = safe.top + max(safe.height - VIEW_HEIGHT, 0) // 2
        width = min(safe.width - 4, VIEW_WIDTH - 8)
        details = Figure(DETAILS_HEIGHT, partial(self._marks.draw_details, self._chosen))
        contents = self.column([details, self._buttons()], width - 2 * BORDER)
        height = contents.height + 2 * BORDER - 2
        bottom = min(top + VIEW_HEIGHT, safe.bottom) - 2
        panel = Box(safe.centre[0] - width // 2, bottom - height, width, height)
        x, y = self._map_corner(panel)
        stops: list[Part] = [
            self._level_item(listing)._replace(
                box=Box(x + across - 26, y + down - 30, 52, 76),
                draw=partial(self._marks.draw_stop, listing, listing == self._chosen),
            )
            for listing, (across, down) in self._stops()
        ]
        fixed = [*contents.at(panel.left + BORDER, panel.top + BORDER - 2), *self._heading(top + 2)]
        return Layout(stops, self.ui.viewport.box, fixed, panel)

    def _as_list(self) -> Layout:
        safe, target = self.ui.viewport.safe, self.ui.target_size
        width = min(safe.width - 2, 400)
        cards = [
            self._level_item(listing)._replace(
                height=CARD_HEIGHT, draw=partial(self._marks.draw_card, listing)
            )
            for listing in self._world
        ]
        body = self.column(cards, width - 2 * BORDER)
        details = Figure(20, partial(self._marks.draw_medal_times, self._chosen))
        footer = self.column([details, self._buttons()], width - 2 * BORDER)
        shown = min(
            max(WORLD_SIZE, len(cards)) * CARD_HEIGHT, safe.height - target - 8 - footer.height - 2 * BORDER
        )
        height = shown + footer.height + 2 * BORDER
        panel = Box(safe.centre[0] - width // 2, safe.bottom - height - 1, width, height)
        window = Box(panel.left + BORDER, panel.top + BORDER, width - 2 * BORDER, shown)
        fixed = [*footer.at(window.left, window.bottom), *self._heading(safe.top + 2)]
        return Layout(body.at(window.left, window.top), window, fixed, panel)

    def _map_corner(self, panel: Box) -> tuple[int, int]:
        """A map too wide for the screen is centred on the chosen stop."""
        view = self.ui.viewport
        left = view.safe.centre[0] - VIEW_WIDTH // 2
        if not self._is_list:
            return left, min(panel.top - ROAD_BOTTOM + 12, max(view.height - VIEW_HEIGHT, 0) // 2)
        if view.width < VIEW_WIDTH:
            left = view.width // 2 - self._stops()[self._world.index(self._chosen)][1][0]
            left = max(min(left, 0), view.width - VIEW_WIDTH)
        return left, max(panel.top - VIEW_HEIGHT + 8, min(panel.top - ROAD_BOTTOM + 30, 0))

    def _level_item(self, listing: Listing) -> Item:
        def enter() -> None:
            self._go(progress.to_level(self._profile, listing))

        return Item(listing.number, enter if progress.is_open(self._profile, listing) else None)

    def _buttons(self) -> Row:
        ghost = ghost_setting(self._profile)
        next_ghost = ghost.adjust and partial(ghost.adjust, 1)  # a button, since left and right walk the row
        return Row(
            [
                *([Item(_("Heroes"), lambda: self._go("heroes"))] if self._has_choice else []),
                Item(f"{ghost.label}: {ghost.value}", next_ghost),
                Item(_("Best runs"), partial(when_arrived, self.ui, [LEVELS], self._open_best_runs)),
                self.back_item(),
            ]
        )

    def _heading(self, top: int) -> list[Part]:
        """The world's name, between the buttons that turn the page."""
        safe, height = self.ui.viewport.safe, self.ui.target_size
        width = min(200, safe.width - 2 * 44 - 8)
        name = Box(safe.centre[0] - width // 2, top, width, height)
        page = self._worlds.index(current_pack().world_of(self._chosen))
        arrows = [
            Item(arrow, partial(self._show, self._worlds[other].road[0]), box=Box(left, top, 44, height))
            for arrow, other, left in (("←", page - 1, name.left - 46), ("→", page + 1, name.right + 2))
            if 0 <= other < len(self._worlds)
        ]
        return [Figure(height, self._draw_name, name), *arrows]

    def _draw_name(self, canvas: Canvas, box: Box) -> None:
        name = shorten(canvas.art, world_name(self._world[0]), box.width - 10)
        draw_bubble_panel(canvas, box.left, box.top + 1, box.width, box.height - 2)
        draw_text(canvas, name, box.centre[0], box.centre[1] + 4, "gold", "centre")

    def _draw_map(self, canvas: Canvas, layout: Layout) -> None:
        ended = progress.has_ended(self._profile, current_pack().journey_of(self._chosen))
        x, y = self._map_corner(layout.frame)
        draw_painting(canvas, map_clip(self._world[0], ended), x, y)
        if self._is_list and y >= 0:  # there is room to show the road as well
            for listing, (across, down) in self._stops():
                box = Box(x + across - 26, y + down - 30, 52, 76)
                if STOP_REACH <= box.centre[0] <= canvas.viewport.width - STOP_REACH:
                    self._marks.draw_stop(listing, listing == self._chosen, canvas, box, False, plate=False)

    def _show(self, listing: Listing) -> None:
        if listing not in self._world:
            self.ui.start_wipe()
        self._chosen = listing
        self.focus = self._world.index(listing)
        self.reveal_focus()

    def _open_best_runs(self) -> None:
        self.ui.push(BestRuns(self.ui, self._go, best_runs_in(self._profile, self._world)))
