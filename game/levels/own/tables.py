"""Takes typed values from a TOML table. Every refusal says which key is at fault."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any
from unicodedata import normalize

from game.language import _
from game.levels.faults import unknown
from game.levels.limits import MAX_ENTRIES, MAX_TEXT, over_limit
from game.sim.level import LevelError

LANGUAGE = "[a-z]{2,3}"


class Table:
    def __init__(self, fields: Mapping[str, Any], where: str = "") -> None:
        self.fields = fields
        self._where = where
        self._known: list[str] = []
        self._inner: list[Table] = []

    def refusal(self, key: str, cause: object) -> LevelError:
        return LevelError(f"{self._where}{key[:40]}: {cause}")

    def text(self, key: str, most: int = MAX_TEXT) -> str:
        return self._text(key, self._take(key, ""), most)

    def texts(self, key: str) -> tuple[str, ...]:
        """A list, or one alone."""
        return tuple(self._text(key, value, MAX_TEXT) for value in self._list(key))

    def translated(self, key: str, most: int = MAX_TEXT) -> dict[str, str]:
        """`title` and `title_vi` become {"": ..., "vi": ...}."""
        keys = [key, *(name for name in self.fields if re.fullmatch(f"{key}_{LANGUAGE}", name))]
        return {name[len(key) + 1 :]: text for name in keys if (text := self.text(name, most))}

    def choice(self, key: str, value: str, choices: Collection[str]) -> str:
        if value.lower() not in choices:
            raise self.refusal(key, unknown(_("name"), value, choices))
        return value.lower()

    def path(self, key: str) -> str:
        return self._path(key, text) if (text := self.text(key)) else ""

    def paths(self, key: str) -> tuple[str, ...]:
        return tuple(self._path(key, text) for text in self.texts(key))

    def number(self, key: str, default: float, least: float, most: float) -> Any:
        """A whole number, if the default is one."""
        value = self._take(key, default)
        if type(value) not in (int, type(default)) or not least <= value <= most:
            whole = _("it must be a whole number from {least} to {most}, with no quotes")
            other = _("it must be a number from {least} to {most}, with no quotes")
            raise self.refusal(key, (whole if type(default) is int else other).format(least=least, most=most))
        return type(default)(value)

    def table(self, key: str) -> "Table":
        return self._table(key, self._take(key, {}), f"{self._where}{key[:40]}.")

    def tables(self, key: str) -> Iterator["Table"]:
        for number, fields in enumerate(self._list(key), 1):
            yield self._table(key, fields, f"{self._where}{key} {number}, ")

    def refuse_the_rest(self) -> None:
        """Any key that nothing has asked for, here or in a table inside."""
        if strangers := self.fields.keys() - self._known:
            key = next(key for key in self.fields if key in strangers)
            raise LevelError(f"{self._where.rstrip('., ')}: {unknown('key', key, self._known)}".lstrip(": "))
        for inner in self._inner:
            inner.refuse_the_rest()

    def _take(self, key: str, default: object) -> Any:
        self._known.append(key)
        return self.fields.get(key, default)

    def _list(self, key: str) -> list[Any]:
        values = self._take(key, [])
        if isinstance(values, list) and len(values) > MAX_ENTRIES:
            raise self.refusal(key, over_limit(MAX_ENTRIES, _("entries")))
        return values if isinstance(values, list) else [values]

    def _table(self, key: str, fields: object, where: str) -> "Table":
        if not isinstance(fields, dict):
            raise self.refusal(key, _("it must be a table, with keys of its own"))
        if len(fields) > MAX_ENTRIES:
            raise self.refusal(key, over_limit(MAX_ENTRIES, _("entries")))
        self._inner.append(Table(fields, where))
        return self._inner[-1]

    def _text(self, key: str, value: object, most: int) -> str:
        if not isinstance(value, str):
            raise self.refusal(key, _('write it in quotes, as {key} = "..."').format(key=key[:40]))
        if len(value) > most:
            raise self.refusal(key, over_limit(most, _("letters")))
        return normalize("NFC", value.strip())

    def _path(self, key: str, text: str) -> str:
        path = posixpath.normpath(text.replace("\\", "/"))
        if re.match(r"/|[A-Za-z]:|\.\.(/|$)", path):
            raise self.refusal(key, _("{path} is outside the game's folder").format(path=repr(text[:80])))
        if not path.isprintable():
            raise self.refusal(key, _("write a path with / between its folders"))
        return path
