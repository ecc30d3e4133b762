"""Cuts, turns and tints pixels. It is done here, and not by a host, so that every host shows the same."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import floor
from typing import NamedTuple

from game.levels.own.media import NO_TINT, Cut, Png, Tint

RGBA = 4


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes

    def rows(self) -> list[bytes]:
        length = RGBA * self.width
        return [self.rgba[at : at + length] for at in range(0, len(self.rgba), length)]

    def repeated(self, across: int, down: int) -> "Pixels":
        rgba = b"".join(row * across for row in self.rows()) * down
        return Pixels(self.width * across, self.height * down, rgba)

    def placed(self, x: int, y: int, width: int, height: int) -> "Pixels":
        """With its corner at x, y in a clear picture of this size."""
        rows, length = self.rows(), RGBA * width
        lines = (rows[row - y] if 0 <= row - y < self.height else b"" for row in range(height))
        moved = ((bytes(RGBA * max(x, 0)) + line[RGBA * max(-x, 0) :])[:length] for line in lines)
        return Pixels(width, height, b"".join(line.ljust(length, b"\0") for line in moved))

    def trimmed(self) -> "Pixels":
        """Without its clear borders."""
        shown = {y: row[3::RGBA] for y, row in enumerate(self.rows()) if any(row[3::RGBA])}
        if not shown:
            return self
        left = self.width - max(len(row.lstrip(b"\0")) for row in shown.values())
        right = max(len(row.rstrip(b"\0")) for row in shown.values())
        return self.placed(-left, -min(shown), right - left, max(shown) + 1 - min(shown))

    def scaled(self, width: int, height: int) -> "Pixels":
        whole = Cut.of(Png(b"", self.width, self.height))
        return cut_out(whole._replace(across=(width, 0), down=(0, height)), self.rgba)

    def tinted(self, tint: Tint) -> "Pixels":
        if tint == NO_TINT:
            return self
        rgba = bytearray(self.rgba)
        for channel, factor in enumerate(tint):
            rgba[channel::RGBA] = rgba[channel::RGBA].translate(_multiples(factor))
        return self._replace(rgba=bytes(rgba))


def cut_out(cut: Cut, picture: bytes) -> Pixels:
    """`picture` is all the pixels of the cut's file. Each new pixel is the nearest old one."""
    left, top, width, height = cut.box
    stride = RGBA * cut.png.width
    starts = range(top * stride + RGBA * left, (top + height) * stride, stride)
    source = array("I", b"".join([picture[start : start + RGBA * width] for start in starts]))
    if cut.clear:
        [key] = array("I", cut.clear + b"\xff")
        source = array("I", [0 if pixel == key else pixel for pixel in source])
    rgba = _slanted(cut, source) if cut.is_slanted else _upright(cut, source)
    return Pixels(*cut.size, rgba).tinted(cut.tint)


def _upright(cut: Cut, source: "array[int]") -> bytes:
    width, height = cut.box[2:]
    if cut.across[1] or cut.down[0]:  # on its side, so its columns become rows
        lines, along, between = [source[x::width] for x in range(width)], cut.down[0], cut.across[1]
    else:
        lines = [source[y * width : (y + 1) * width] for y in range(height)]
        along, between = cut.across[0], cut.down[1]
    wide, tall = cut.size
    if wide == len(lines[0]):
        rows = [(line[::-1] if along < 0 else line).tobytes() for line in lines]
        return b"".join([rows[y] for y in _picks(len(lines), tall, between)])
    xs, ys = _picks(len(lines[0]), wide, along), _picks(len(lines), tall, between)
    stretched = {y: array("I", map(lines[y].__getitem__, xs)).tobytes() for y in set(ys)}
    return b"".join([stretched[y] for y in ys])


def _picks(old: int, new: int, direction: float) -> Sequence[int]:
    picks = [(2 * place + 1) * old // (2 * new) for place in range(new)]
    return picks[::-1] if direction < 0 else picks


def _slanted(cut: Cut, source: "array[int]") -> bytes:
    (ax, ay), (dx, dy), (left, top) = cut.across, cut.down, cut.corner
    (width, height), (wide, tall) = cut.box[2:], cut.size
    if not (area := ax * dy - ay * dx):
        return bytes(RGBA * wide * tall)
    pixels = array("I")
    for y in (top + row + 0.5 for row in range(tall)):
        for x in (left + column + 0.5 for column in range(wide)):
            u, v = floor((x * dy - y * dx) * width / area), floor((y * ax - x * ay) * height / area)
            pixels.append(source[v * width + u] if 0 <= u < width and 0 <= v < height else 0)
    return pixels.tobytes()


@lru_cache(256)
def _multiples(factor: float) -> bytes:
    return bytes(round(value * factor) for value in range(256))
