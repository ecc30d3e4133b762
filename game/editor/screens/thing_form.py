"""The settings of the selected thing, made from what its kind declares."""

from collections.abc import Iterator
from functools import partial

from game.editor.desk import Desk
from game.editor.labels import thing_label
from game.editor.model.contents import Placed
from game.editor.model.objects import with_words
from game.editor.screens import fields
from game.language import _
from game.levels.labels import label_of
from game.levels.limits import MAX_THING_SIZE
from game.levels.vocabulary import HEROES
from game.modes.heroes import hero_name
from game.sim.things.properties import Choice, Flag, Length, Number, Size, Text
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget


class ThingForm(Dialog):
    NAME = "thing"
    WIDTH = 320

    def __init__(self, ui: Ui, desk: Desk) -> None:
        super().__init__(ui)
        self._desk = desk

    def title(self) -> str:
        return thing_label(self._desk.only.thing) if self._desk.only else ""

    def entries(self) -> list[Widget]:
        if not (placed := self._desk.only):
            return []
        rows = [row for attribute in placed.thing.properties for row in self._rows(placed, attribute)]
        # A layer that is for one hero has decided already.
        if len(placed.layer.characters) > 1 and (len(self._desk.contents.heroes) > 1 or placed.thing.only):
            rows.append(
                fields.choice(
                    _("Who meets it"),
                    ["", *self._desk.contents.heroes],
                    placed.thing.only,
                    lambda hero: hero_name(hero) if hero else _("Everyone"),
                    lambda hero: self._write(placed, "only", HEROES.get(hero, "")),
                )
            )
        return list(rows)

    def _rows(self, placed: Placed, attribute: str) -> Iterator[Item]:
        declared, now = placed.thing.properties[attribute], getattr(placed.thing, attribute)
        label, put = label_of(declared.name), partial(self._desk.set_value, placed, attribute)
        match declared:
            case Choice():
                word_for = declared.word_for
                yield fields.choice(
                    label, list(declared.values.values()), now, lambda v: label_of(word_for(v)), put
                )
            case Flag():
                yield fields.switch(label, now, put)
            case Number():
                # Its bound is not allowed itself, unless it is the default.
                least = declared.above if declared.default == declared.above else declared.above + 0.5
                yield fields.number(label, now, least, declared.most, put)
            case Length():
                yield fields.number(label, now, 1, MAX_THING_SIZE, put, 1)
            case Size():
                yield fields.number(_("Width"), now[0], 1, MAX_THING_SIZE, lambda n: put((n, now[1])), 1)
                yield fields.number(_("Height"), now[1], 1, MAX_THING_SIZE, lambda n: put((now[0], n)), 1)
            case Text():
                yield from fields.translated_words(
                    self.ui, label, declared.name, dict(now), partial(self._write, placed)
                )

    def _write(self, placed: Placed, name: str, words: str) -> None:
        self._desk.change(with_words(self._desk.blueprint, placed, name, words))
