"""The game's words in the player's language. A language is one gettext catalogue in assets/locale."""

import gettext
from collections.abc import Mapping
from functools import cache

from game.paths import LOCALE

SOURCE_LANGUAGE = "en"

_current = SOURCE_LANGUAGE


@cache
def languages() -> tuple[str, ...]:
    return (SOURCE_LANGUAGE, *sorted(path.stem for path in LOCALE.glob("*.mo")))


def use_language(code: str) -> None:
    global _current
    _current = code


def current_language() -> str:
    return _current


def language_name(code: str) -> str:
    # Translators: the name of your own language, in that language.
    return _catalogue(code).gettext(later("English"))


def _(message: str) -> str:
    return _catalogue(_current).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(_current).ngettext(one, many, count)


def later(message: str) -> str:
    """Marks a message in a table for translators. Pass it through _() when it is shown."""
    return message


def localised(versions: Mapping[str, str]) -> str:
    """A level's own text, which it carries by language."""
    return versions.get(_current) or versions.get("") or next(iter(versions.values()), "")


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    with (LOCALE / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
