"""What can be wrong with a map, and where."""

from collections.abc import Iterable
from typing import Literal, NamedTuple


class Place(NamedTuple):
    layer: str = ""
    object_id: int | None = None
    tile: tuple[int, int] | None = None  # as Tiled's status bar shows it

    def __str__(self) -> str:
        parts = [f"layer {self.layer[:40]!r}"] if self.layer else []
        if self.object_id is not None:
            parts.append(f"object {self.object_id}")
        if self.tile:
            parts.append("tile {},{}".format(*self.tile))
        return ", ".join(parts)


class Fault(NamedTuple):
    """A fatal fault stops the level from loading. With any other, it plays without the faulty part."""

    severity: Literal["fatal", "error", "warning"]
    message: str
    place: Place = Place()

    def describe(self, file: str) -> str:
        return ": ".join(part for part in (file, str(self.place), self.message) if part)


def unknown(what: str, value: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches  # a sound level never needs it

    value, choices = value[:40], list(choices)
    nearest = get_close_matches(value, choices, 1)
    advice = f"did you mean {nearest[0]!r}?" if nearest else f"use one of {', '.join(choices)}"
    return f"unknown {what} {value!r}: {advice}"
