"""The rows of the editor's forms."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar
from unicodedata import normalize

from game.language import SOURCE_LANGUAGE, _, language_name, languages
from game.levels.limits import MAX_TEXT
from game.ui.ui import Ui
from game.ui.widgets import Item
from game.view.text import shorten

T = TypeVar("T")

WORDS_WIDTH = 84  # of the start of a text, beside its label


def choice(
    label: str, values: Sequence[T], now: T, show: Callable[[T], str], put: Callable[[T], object]
) -> Item:
    """A value that is not among them, as a map from Tiled may have, steps to the first."""

    def adjust(change: int) -> None:
        put(values[(values.index(now) + change) % len(values)] if now in values else values[0])

    return Item(label, adjust=adjust, value=show(now))


def switch(label: str, now: bool, put: Callable[[bool], object]) -> Item:
    return choice(label, (False, True), now, lambda on: _("On") if on else _("Off"), put)


def number(
    label: str, now: float, least: float, most: float, put: Callable[[float], object], fine: float = 0.5
) -> Item:
    """It steps by `fine` among small numbers, and further among large ones."""

    def adjust(change: int) -> None:
        size = abs(now + change / 100)
        step = fine if size < 5 else 1 if size < 30 else 5
        if (wanted := max(least, min(round(now / step + change) * step, most))) != now:
            put(float(wanted))

    return Item(label, adjust=adjust, value=f"{now:g}")


def words(ui: Ui, label: str, now: str, put: Callable[[str], object]) -> Item:
    def take(typed: str) -> None:
        # XML cannot hold a control character, or half of a pair of surrogates.
        letters = (letter for letter in normalize("NFC", typed[: 3 * MAX_TEXT]) if _fits_xml(letter))
        if (text := "".join(letters).strip()[:MAX_TEXT]) != now:
            put(text)

    shown = shorten(ui.art, " ".join(now.split()), WORDS_WIDTH) or "-"
    return Item(label, lambda: ui.ask_for_text(label, now, take), value=shown)


def translated_words(
    ui: Ui, label: str, name: str, now: Mapping[str, str], put: Callable[[str, str], object]
) -> list[Item]:
    """`put` is given the property's name too. A translation is offered once there are words."""
    codes = [code for code in languages() if code != SOURCE_LANGUAGE] if any(now.values()) else []
    return [
        words(ui, label, now.get("", ""), lambda text: put(name, text)),
        *(
            words(ui, f"+ {language_name(code)}", now.get(code, ""), partial(put, f"{name}_{code}"))
            for code in codes
        ),
    ]


def _fits_xml(letter: str) -> bool:
    return letter == "\n" or (
        letter >= " " and not ("\ud800" <= letter <= "\udfff" or letter in "\ufffe\uffff")
    )
