"""The game's words in the player's language. A language is one gettext catalogue in assets/locale."""

import gettext
from collections.abc import Mapping
from functools import cache

from game.paths import LOCALE

SOURCE_LANGUAGE = "en"
EDITOR_PART = ".editor"  # its messages are compiled apart, so that the title does not wait for them

_current = SOURCE_LANGUAGE
_own_words: Mapping[str, Mapping[str, str]] = {}


def languages() -> tuple[str, ...]:
    return tuple(dict.fromkeys((SOURCE_LANGUAGE, *_with_catalogues(), *_own_words)))


def use_own_words(translations: Mapping[str, Mapping[str, str]]) -> None:
    """A maker's game may word any message its own way, by language, and may add languages."""
    global _own_words
    _own_words = translations


def use_language(code: str) -> None:
    global _current
    _current = code


def current_language() -> str:
    return _current


def language_name(code: str) -> str:
    # Translators: the name of your own language, in that language.
    english = later("English")
    name = _own_words.get(code, {}).get(english) or _catalogue(code).gettext(english)
    return code if name == english and code != SOURCE_LANGUAGE else name


def _(message: str) -> str:
    return (_own_words and _own(message)) or _catalogue(_current).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _own(one if count == 1 else many) or _catalogue(_current).ngettext(one, many, count)


def later(message: str) -> str:
    """Marks a message in a table for translators. Pass it through _() when it is shown."""
    return message


def localised(versions: Mapping[str, str]) -> str:
    """A level's own text, which it carries by language."""
    return versions.get(_current) or versions.get("") or next(iter(versions.values()), "")


def _own(message: str) -> str:
    return _own_words.get(_current, {}).get(message, "")


@cache
def _with_catalogues() -> list[str]:
    return sorted(path.stem for path in LOCALE.glob("*.mo") if not path.stem.endswith(EDITOR_PART))


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code not in _with_catalogues():
        return gettext.NullTranslations()
    catalogue = _read(code)
    catalogue.add_fallback(_EditorPart(code))
    return catalogue


@cache
def _read(name: str) -> gettext.NullTranslations:
    with (LOCALE / f"{name}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


class _EditorPart(gettext.NullTranslations):
    """Read when a message is first missing from the main part. By then a page has downloaded it."""

    def __init__(self, code: str) -> None:
        super().__init__()
        self._name = code + EDITOR_PART

    def gettext(self, message: str) -> str:
        try:
            return _read(self._name).gettext(message)
        except FileNotFoundError:
            return message
