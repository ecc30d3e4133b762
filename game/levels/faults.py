"""What can be wrong with a map, and where. Messages are in the current language: English for a command."""

import re
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from game.language import _

MAX_FAULTS = 200  # after so many, misspelt properties are no longer looked for


class Place(NamedTuple):
    layer: str = ""
    object_id: int | None = None
    tile: tuple[int, int] | None = None  # as Tiled's status bar shows it

    def __str__(self) -> str:
        parts = [_("layer {name}").format(name=quoted(self.layer))] if self.layer else []
        if self.object_id is not None:
            parts.append(_("object {number}").format(number=self.object_id))
        if self.tile:
            parts.append(_("tile {x},{y}").format(x=self.tile[0], y=self.tile[1]))
        return ", ".join(parts)


class Fault(NamedTuple):
    """A fatal fault stops the level from loading. With any other, it plays without the faulty part."""

    severity: Literal["fatal", "error", "warning"]
    message: str
    place: Place = Place()

    def describe(self, file: str) -> str:
        return ": ".join(part for part in (file, str(self.place), self.message) if part)


def quoted(text: str, length: int = 40) -> str:
    """Text from the map, cut short enough for a message."""
    return repr(text[:length])


def grouped(number: int) -> str:
    # Translators: what separates the thousands in 5,000.
    return f"{number:,}".replace(",", _(","))


def unknown(what: str, value: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches  # slow to import, and a sound level never needs it

    choices = list(choices)
    if nearest := get_close_matches(value[:40], choices, 1):
        advice = _("did you mean {name}?").format(name=quoted(nearest[0]))
    else:
        advice = _("use one of {names}").format(names=", ".join(choices))
    return _("unknown {what} {value}: {advice}").format(what=what, value=quoted(value), advice=advice)


def note_unknown_properties(
    names: Iterable[str], known: Collection[str], place: Place, faults: list[Fault]
) -> None:
    """If `text_vi` is known, then so is the same in any other language, such as `text_fr`."""
    for name in names:
        if (
            len(faults) < MAX_FAULTS
            and name not in known
            and re.sub("_[a-z]{2,3}$", "_vi", name) not in known
        ):
            faults.append(Fault("warning", unknown(_("property"), name, known), place))
