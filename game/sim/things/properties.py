"""What a maker can set on a thing. The loader, the hash and Tiled's palette all read these declarations."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

T = TypeVar("T")
Point: TypeAlias = tuple[float, float]

COLOURS = ("gold", "jade", "coral")
FACINGS = {"left": -1, "right": 1}
TOP_SPEED = 30.0  # of anything that moves the player


class Property(Generic[T]):
    """`default` may be a function of the thing. `name` is what maps call it, if not the attribute's name."""

    def __init__(self, default: T | Callable[[Any], T], name: str = "") -> None:
        self.default = default
        self.name = name

    def __set_name__(self, kind: type, attribute: str) -> None:
        self.name = self.name or attribute

    def names(self) -> tuple[str, ...]:
        """The properties of a map's object that it is read from."""
        return (self.name,)

    def __get__(self, thing: object, kind: type) -> T:
        """Python calls this only when the thing has no value of its own."""
        return self.default(thing) if callable(self.default) else self.default


class Choice(Property[T]):
    """One of some words, each of which may stand for a value. The first is the default.

    `synonyms` are values that a map may also give as they are.
    """

    def __init__(
        self, words: Iterable[T] | Mapping[str, T], name: str = "", synonyms: Iterable[T] = ()
    ) -> None:
        self.values: Mapping[str, T] = words if isinstance(words, Mapping) else {str(w): w for w in words}
        self.accepted = {**self.values, **{str(value): value for value in synonyms}}
        super().__init__(next(iter(self.values.values())), name)

    def word_for(self, value: object) -> str:
        return next(word for word, meaning in self.values.items() if meaning == value)


class Variant(Choice[T]):
    """A choice that changes the picture, so each word has its own tile in the palette."""


class Flag(Property[bool]):
    """True or false."""


class Number(Property[float]):
    def __init__(self, default: float | Callable[[Any], float], most: float, above: float = 0) -> None:
        super().__init__(default)
        self.most, self.above = most, above


class Text(Property[tuple[tuple[str, str], ...]]):
    """Pairs of a language and its words, where "" is the map's own language. It is never hashed."""

    def names(self) -> tuple[str, ...]:
        return self.name, f"{self.name}_vi"


class Size(Property[Point]):
    """The object's width and height as drawn. The default is for one that is placed as a point."""

    def names(self) -> tuple[str, ...]:
        return ()


class Length(Property[float]):
    """A width that can be typed, or drawn by stretching the object."""


class Path(Property[tuple[Point, ...]]):
    """The points of a drawn line. A tile from the palette has the properties `across` and `up` instead."""

    def __init__(self, default: tuple[Point, ...], optional: bool = False) -> None:
        super().__init__(default)
        self.optional = optional

    def names(self) -> tuple[str, ...]:
        return "across", "up"
