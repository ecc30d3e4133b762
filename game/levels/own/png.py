"""Checks a PNG file without decoding its pixels, which is a host's job."""

import zlib
from collections import defaultdict
from struct import unpack_from

from game.language import _
from game.levels.faults import grouped
from game.levels.limits import MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE
from game.levels.own.media import Png
from game.sim.level import LevelError

SIGNATURE = b"\x89PNG\r\n\x1a\n"
PALETTED = 3
# For each colour type: its channels, and the bits that one may have.
COLOUR_TYPES = {
    0: (1, (1, 2, 4, 8, 16)),
    2: (3, (8, 16)),
    3: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}
# An interlaced file holds seven smaller pictures. Each has a first column and row, and its steps.
PASSES = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
LAST_FILTER = 4


def measure_png(data: bytes) -> Png:
    """Reads only the header."""
    if not data.startswith(SIGNATURE):
        raise LevelError(_("it is not a PNG file. Save it as one"))
    if data[8:16] != b"\0\0\0\rIHDR" or len(data) < 33:
        raise _damaged()
    width, height = unpack_from(">2I", data, 16)
    if max(width, height) > MAX_PICTURE_SIDE or width * height > MAX_PICTURE_PIXELS:
        message = _("at {width} x {height} it is over the limit of {side} pixels each way, or {area} in all")
        limits = {"side": grouped(MAX_PICTURE_SIDE), "area": grouped(MAX_PICTURE_PIXELS)}
        raise LevelError(message.format(width=grouped(width), height=grouped(height), **limits))
    return Png(data, width, height)


def check_png(png: Png) -> None:
    """Raises LevelError unless all of it is there."""
    depth, colour_type, compression, filtering, interlaced = png.data[24:29]
    channels, depths = COLOUR_TYPES.get(colour_type, (0, ()))
    chunks = _chunks(png.data)
    if depth not in depths or compression or filtering or interlaced > 1 or not png.width * png.height:
        raise _damaged()
    if b"IEND" not in chunks or (colour_type == PALETTED and b"PLTE" not in chunks):
        raise _damaged()
    lengths = []  # of the rows, each of which starts with the number of its filter
    for left, top, across, down in PASSES if interlaced else ((0, 0, 1, 1),):
        if columns := len(range(left, png.width, across)):
            lengths += [1 + (columns * channels * depth + 7) // 8] * len(range(top, png.height, down))
    try:
        rows = zlib.decompressobj().decompress(b"".join(chunks[b"IDAT"]), sum(lengths))
    except zlib.error as error:
        raise _damaged() from error
    at = 0
    for length in lengths:
        if at + length > len(rows) or rows[at] > LAST_FILTER:
            raise _damaged()
        at += length


def _chunks(data: bytes) -> dict[bytes, list[bytes]]:
    chunks: dict[bytes, list[bytes]] = defaultdict(list)
    at = len(SIGNATURE)
    while at + 12 <= len(data) and b"IEND" not in chunks:
        length, kind = unpack_from(">I4s", data, at)
        end = at + 8 + length
        if kind[:1].isupper():  # the others do not change the picture
            if data[end : end + 4] != zlib.crc32(data[at + 4 : end]).to_bytes(4):
                raise _damaged()
            chunks[kind].append(data[at + 8 : end])
        at = end + 4
    return chunks


def _damaged() -> LevelError:
    return LevelError(_("it is damaged or cut short"))
