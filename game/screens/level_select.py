"""The map: a world to a page, with a stop on the road for each level."""

from functools import partial

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.language import _, later, localised
from game.levels.campaign import campaign, number_of, pack
from game.levels.vocabulary import HEROES
from game.replays.medals import MEDALS, medal_steps
from game.saves.save import FIRST_JOURNEY
from game.screens import routes
from game.screens.courses import best_text, campaign_course, medal_of
from game.screens.game import Game
from game.screens.menu import BUTTON_HEIGHT, CENTRE, Box, Item, Menu
from game.screens.options import ghost_setting
from game.screens.place import is_open, last_level
from game.view.canvas import Canvas
from game.view.hud import clock_text, draw_plate
from game.view.nine_slice import draw_panel
from game.view.text import draw_text, shorten
from game.view.world_map import STOPS

WORLD_NAMES = {
    "paddies": later("Dry Paddies"),
    "bamboo": later("Bamboo Grove"),
    "caves": later("Karst Caves"),
    "heaven": later("Heaven's Gate"),
}
PANEL = Box(4, 206, VIEW_WIDTH - 8, VIEW_HEIGHT - 208)


class LevelSelect(Menu):
    NAME = "levels"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.profile.refresh()
        self._level = 0
        self._show(campaign().index(last_level(game.profile) or campaign()[0]))
        self._seconds = 0.0

    @property
    def _first(self) -> int:
        return self._level - self._level % len(STOPS)

    @property
    def _names(self) -> tuple[str, ...]:
        return campaign()[self._first : self._first + len(STOPS)]

    def items(self) -> list[Item]:
        game = self.game
        stops = [
            Item(
                number_of(name),
                partial(self._enter, name) if is_open(game.profile, name) else None,
                value=name,
                box=Box(x - 26, y - 30, 52, 76),
            )
            for name, (x, y) in zip(self._names, STOPS, strict=False)
        ]
        ghost = ghost_setting(game)
        next_ghost = ghost.adjust and partial(ghost.adjust, 1)  # a button, since left and right walk the row
        buttons = [
            Item(_("Heroes"), lambda: routes.open_heroes(game), box=Box(16, 256, 117, BUTTON_HEIGHT)),
            Item(f"{ghost.label}: {ghost.value}", next_ghost, box=Box(137, 256, 238, BUTTON_HEIGHT)),
            self.back_item()._replace(box=Box(379, 256, 117, BUTTON_HEIGHT)),
        ]
        pages = [
            Item(arrow, partial(self._show, first), box=Box(x, 4, 44, BUTTON_HEIGHT))
            for arrow, first, x in (
                ("←", self._first - len(STOPS), 108),
                ("→", self._first + len(STOPS), 360),
            )
            if 0 <= first < len(campaign())
        ]
        return stops + buttons + pages

    def back(self) -> None:
        routes.to_title(self.game)

    def move(self, items: list[Item], direction: str) -> None:
        """Left and right walk the road, from one world into the next."""
        stops = len(self._names)
        if self.focus >= stops:
            below = items[self.focus % len(items)].box.top > PANEL.top
            if direction == ("up" if below else "down"):
                self.focus_on(self._level - self._first)
            else:
                super().move(items, direction)
        elif direction in ("left", "right"):
            self.game.play("menu_move")
            self._show(self._level + (1 if direction == "right" else -1))
        else:
            self.focus_on(stops if direction == "down" else len(items) - 1)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self.focus < len(self._names):
            self._level = self._first + self.focus

    def draw_behind(self, canvas: Canvas) -> None:
        green = ".green" if self.game.profile.has("seen", "ending") else ""
        canvas.sprite(f"maps/{self._world()}{green}", 0, 0)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        draw_panel(canvas, "ui/bubble", CENTRE - 100, 4, 200, 20, 4)
        heading = chosen.title if (chosen := pack()) else _(WORLD_NAMES[self._world()])
        draw_text(canvas, shorten(canvas.art, heading, 190), CENTRE, 18, "gold", "centre")
        draw_panel(canvas, "ui/panel", *PANEL, 8)
        self._draw_details(canvas, campaign()[self._level])
        super().draw(canvas)
        self.draw_hint(canvas, bottom=PANEL.top + 2)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if not item.value:
            super().draw_item(canvas, item, focused)
            return
        profile, name, character = self.game.profile, item.value, self.game.profile.settings.character
        x, y = STOPS[self._names.index(name)]
        cleared = profile.has("cleared", name)
        canvas.sprite(
            "maps/stop.cleared" if cleared else "maps/stop" if item.act else "maps/stop.locked", x, y
        )
        if name == campaign()[self._level]:
            canvas.sprite(
                f"heroes/{HEROES[character]}.{'run' if focused else 'idle'}", x, y - 8, self._seconds
            )
        if not item.act:
            canvas.sprite("ui/lock", x, y)
            return
        draw_text(canvas, item.label, x, y + 4, "gold" if focused else "white", "centre")
        if cleared:
            draw_plate(canvas, x - 27, y + 11, 54, 31)
            canvas.sprite("ui/tick", x - 16, y + 19)
            canvas.sprite(f"ui/medal.{medal_of(profile, name, character) or 'none'}", x, y + 19)
            if campaign_course(name).has_lotus:
                lotus = "ui/lotus" if profile.has("lotuses", name) else "ui/lotus.missing"
                canvas.sprite(lotus, x + 16, y + 19)
            draw_text(canvas, self._best_text(name), x, y + 39, "white", "centre")

    def _draw_details(self, canvas: Canvas, name: str) -> None:
        if not is_open(self.game.profile, name):
            draw_text(canvas, _("Clear the level before to open this one."), CENTRE, 238, "dim", "centre")
            return
        course, character = campaign_course(name), self.game.profile.settings.character
        draw_text(canvas, shorten(canvas.art, localised(course.level.titles), 230), 20, 229, "gold")
        best = self._best_text(name)
        draw_text(canvas, _("Best: {time}").format(time=best) if best else _("No time yet"), 20, 246)
        if par := course.par(character):
            for number, medal in enumerate(MEDALS):
                canvas.sprite(f"ui/medal.{medal}", 284 + 74 * number, 233)
                draw_text(canvas, clock_text(medal_steps(medal, par.steps)), 296 + 74 * number, 238, "dim")

    def _best_text(self, name: str) -> str:
        profile = self.game.profile
        return best_text(profile, campaign_course(name).record(profile.settings.character))

    def _world(self) -> str:
        theme = campaign_course(self._names[0]).level.theme
        return theme if theme in WORLD_NAMES else next(iter(WORLD_NAMES))

    def _show(self, level: int) -> None:
        first = self._first
        self._level = max(0, min(level, len(campaign()) - 1))
        self.focus = self._level - self._first
        if self._first != first:
            self.game.start_wipe()

    def _enter(self, name: str) -> None:
        self.game.profile.note_place(FIRST_JOURNEY, name)
        if name == campaign()[0]:
            routes.to_journey(self.game)
        else:
            routes.to_level(self.game, name)
