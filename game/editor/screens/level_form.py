"""The settings of the whole level, and its size."""

from functools import partial

from game.editor.desk import Desk
from game.editor.edges import OUTWARD
from game.editor.model.xml_edits import Value
from game.editor.screens import fields
from game.language import _, later
from game.levels.labels import label_of
from game.levels.objects import translations
from game.levels.vocabulary import HEROES, OWN_THEME, THEMES, TUNES, plain_name
from game.modes.heroes import hero_name
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget
from game.view.scenery.themes import THEMES as LOOKS

SIDES = {
    "left": later("At the left"),
    "right": later("At the right"),
    "top": later("At the top"),
    "bottom": later("At the bottom"),
}
SIZE_STEP = 2


def _theme_label(name: str) -> str:
    """A world's theme and its tune both go by the world's name."""
    return _(LOOKS[name].world) if name in LOOKS and LOOKS[name].world else label_of(name[-16:])


class LevelForm(Dialog):
    NAME = "level settings"
    WIDTH = 320

    def __init__(self, ui: Ui, desk: Desk) -> None:
        super().__init__(ui)
        self._desk = desk

    def title(self) -> str:
        return _("Level settings")

    def entries(self) -> list[Widget]:
        ui, desk, now = self.ui, self._desk, self._desk.blueprint.properties
        own = OWN_THEME in (plain_name(desk.source.first.properties.get("theme")), desk.source.manifest.theme)
        theme = plain_name(now.get("theme")) or desk.source.manifest.theme or desk.contents.theme
        tunes = list(dict.fromkeys(["", *TUNES, desk.source.first.properties.get("music", "")]))
        bounds = desk.blueprint.bounds
        return [
            *fields.translated_words(ui, _("Title"), "title", translations(now, "title"), self._put),
            fields.words(ui, _("Author"), now.get("author", ""), partial(self._put, "author")),
            fields.choice(
                _("Theme"), [*THEMES, *[OWN_THEME] * own], theme, _theme_label, partial(self._put, "theme")
            ),
            fields.choice(
                _("Music"),
                tunes,
                now.get("music", ""),
                lambda tune: _theme_label(tune) if tune else _("The theme's"),
                self._choose_tune,
            ),
            fields.switch(_("Special moves"), desk.contents.moves, lambda on: self._put("moves", on or None)),
            *(
                fields.switch(hero_name(hero), hero in desk.contents.heroes, partial(self._allow, hero))
                for hero in desk.source.manifest.heroes
            ),
            Item(
                _("Level size"),
                None if desk.blueprint.infinite else lambda: ui.push(SizeForm(ui, desk)),
                value=f"{bounds.width} × {bounds.height}",
            ),
        ]

    def _put(self, name: str, value: Value) -> None:
        self._desk.change(self._desk.blueprint.with_property(name, value or None))

    def _choose_tune(self, tune: str) -> None:
        self._put("music", tune)
        self.ui.host.speaker.loop(tune if tune in TUNES else THEMES[self._desk.contents.theme])

    def _allow(self, hero: str, allowed: bool) -> None:
        heroes = [
            each for each in HEROES if (allowed if each == hero else each in self._desk.contents.heroes)
        ]
        if not heroes:
            self.ui.notices.post(_("A level needs at least one hero."), "ui/warning")
        else:
            self._put(
                "heroes", "" if len(heroes) == len(HEROES) else ", ".join(HEROES[each] for each in heroes)
            )


class SizeForm(Dialog):
    NAME = "level size"
    WIDTH = 320

    def __init__(self, ui: Ui, desk: Desk) -> None:
        super().__init__(ui)
        self._desk, self._before = desk, desk.blueprint
        self._added = dict.fromkeys(OUTWARD, 0)

    def title(self) -> str:
        return f"{self._desk.blueprint.bounds.width} × {self._desk.blueprint.bounds.height}"

    def entries(self) -> list[Widget]:
        return [
            Item(_(label), adjust=partial(self._add, side), value=f"{self._added[side]:+}")
            for side, label in SIDES.items()
        ]

    def close(self) -> None:
        self._desk.history.settle()

    def _add(self, side: str, change: int) -> None:
        """Always from the map as it was, so that what one step cuts off, the next brings back."""
        added = self._added | {side: self._added[side] + change * SIZE_STEP}
        if self._before.can_resize(added["left"] + added["right"], added["top"] + added["bottom"]):
            self._added, self._desk.blueprint = added, self._before.resized(**added)
