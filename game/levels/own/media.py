"""A maker's pictures and sounds, as a level holds them. Lengths are the game's pixels, with y down."""

from collections.abc import Iterator, Mapping, Sequence
from math import floor
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Tint: TypeAlias = tuple[float, ...]  # what red, green, blue and opacity are multiplied by

NO_TINT: Tint = (1.0, 1.0, 1.0, 1.0)


class Png(NamedTuple):
    data: bytes
    width: int
    height: int


class Cut(NamedTuple):
    """A rectangle of a picture, and how it is laid down. Two edges say every flip, turn and stretch."""

    png: Png
    box: tuple[int, int, int, int]  # left, top, width and height
    across: Point  # from its top left corner to its top right corner
    down: Point  # and to its bottom left corner
    tint: Tint = NO_TINT
    clear: bytes = b""  # a colour that is not drawn, as RGB

    @classmethod
    def of(cls, png: Png, box: tuple[int, int, int, int] | None = None) -> "Cut":
        """Just as it is in the file."""
        box = box or (0, 0, png.width, png.height)
        return cls(png, box, (box[2], 0), (0, box[3]))

    @property
    def size(self) -> tuple[int, int]:
        """Of the upright rectangle round it."""
        width, height = (
            max(1, nearest(abs(a) + abs(b))) for a, b in zip(self.across, self.down, strict=True)
        )
        return width, height

    @property
    def corner(self) -> Point:
        """That rectangle's top left corner, from the picture's own."""
        x, y = (min(a, 0) + min(b, 0) for a, b in zip(self.across, self.down, strict=True))
        return x, y

    @property
    def is_slanted(self) -> bool:
        return all(self.across) or all(self.down)


class Frame(NamedTuple):
    cut: Cut
    x: int  # of the rectangle round it
    y: int
    milliseconds: int = 100


Animation: TypeAlias = tuple[Frame, ...]  # a still picture has one frame


class Sheet(NamedTuple):
    """One hero's, enemy's or thing's sprites. Each frame is placed in a cell of the same size."""

    size: tuple[int, int]
    tags: Mapping[str, Animation]
    pivot: tuple[int, int] | None = None


class DrawnLayer(NamedTuple):
    """It holds one of three things: tiles, objects or a picture that repeats."""

    x: float
    y: float
    parallax: Point
    characters: frozenset[str]
    animations: Mapping[int, Animation]  # by gid, or by an object's number
    rows: Mapping[int, Sequence[tuple[int, Sequence[int]]]] = {}  # each run's first column, and its gids
    repeats: tuple[bool, bool] = (False, False)
    is_terrain: bool = False


class Drawing(NamedTuple):
    """A map with `theme = own`, from back to front."""

    sky: bytes  # RGB
    origin: Point  # of parallax
    order: tuple[int, int]  # in which tiles are drawn: 1 for rightwards and downwards, or else -1
    behind: tuple[DrawnLayer, ...]
    in_front: tuple[DrawnLayer, ...]  # of the hero
    pngs: tuple[Png, ...] = ()  # every file that was read for it

    def cuts(self) -> Iterator[Cut]:
        layers = self.behind + self.in_front
        return (frame.cut for layer in layers for frames in layer.animations.values() for frame in frames)


class Sound(NamedTuple):
    name: str  # made from its bytes, so that it is safe in a path and never means another sound
    suffix: str
    data: bytes


class Media(NamedTuple):
    drawing: Drawing | None = None
    sheets: Mapping[str, Sheet] = {}  # by what wears them, such as toad or gem
    tune: Sound | None = None
    effects: Mapping[str, Sound] = {}  # by the effect that each replaces


def nearest(value: float) -> int:
    return floor(value + 0.5)
