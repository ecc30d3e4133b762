"""Pictures as arrays of palette letters, and the clips made of them."""

import tomllib
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from game.paths import ASSETS

Pixels: TypeAlias = NDArray[np.str_]  # indexed [y, x]

CLEAR = "."
PALETTE: dict[str, list[str]] = tomllib.loads((ASSETS / "art" / "palette.toml").read_text("utf-8"))
LETTERS = {letter for letter, _ in PALETTE.values()} | {CLEAR}


class Drawing(NamedTuple):
    """A clip before it is packed. All its frames are one size."""

    frames: list[tuple[Pixels, int]]  # each with the ticks that it holds for
    pivot: tuple[int, int] = (0, 0)
    once: bool = False


def still(pixels: Pixels) -> Drawing:
    return Drawing([(pixels, 1)])


def blank(width: int, height: int, letter: str = CLEAR) -> Pixels:
    return np.full((height, width), letter)


def from_grid(grid: str) -> Pixels:
    rows = grid.split()
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} is {len(row)} wide, but row 1 is {len(rows[0])}")
        if unknown := set(row) - LETTERS:
            raise ValueError(f"row {number} has letters that are not in the palette: {sorted(unknown)}")
    return np.array([list(row) for row in rows])


def stamp(target: Pixels, part: Pixels, x: int, y: int) -> None:
    """Paint a part with its top left corner at x, y. What falls outside is dropped."""
    part = part[max(-y, 0) : max(target.shape[0] - y, 0), max(-x, 0) : max(target.shape[1] - x, 0)]
    window = target[max(y, 0) :, max(x, 0) :][: part.shape[0], : part.shape[1]]
    np.copyto(window, part, where=part != CLEAR)


def recoloured(pixels: Pixels, old: str, new: str) -> Pixels:
    result = pixels.copy()
    for before, after in zip(old, new, strict=True):
        result[pixels == before] = after
    return result


def outlined(pixels: Pixels, letter: str) -> Pixels:
    """Paint every clear pixel that shares an edge with a painted one."""
    painted = np.pad(pixels != CLEAR, 1)
    beside = painted[:-2, 1:-1] | painted[2:, 1:-1] | painted[1:-1, :-2] | painted[1:-1, 2:]
    return np.where(beside & (pixels == CLEAR), letter, pixels)


def to_indexed_image(pixels: Pixels) -> Image.Image:
    """As a PNG, this is half the size of the same picture in RGBA."""
    numbers = np.zeros(128, np.uint8)
    numbers[[ord(letter) for letter, _ in PALETTE.values()]] = range(1, len(PALETTE) + 1)
    image = Image.fromarray(numbers[np.ascontiguousarray(pixels, "U1").view(np.uint32)])
    image.putpalette([0, 0, 0, *(part for _, value in PALETTE.values() for part in ImageColor.getrgb(value))])
    image.info["transparency"] = 0
    return image


def to_image(pixels: Pixels) -> Image.Image:
    return to_indexed_image(pixels).convert("RGBA")
