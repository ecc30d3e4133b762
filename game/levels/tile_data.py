"""Checks a layer's cells before pytmx sees them: it would unpack any amount, and take any number."""

import binascii
import zlib

from game.language import _
from game.levels.faults import Place, grouped
from game.levels.limits import Budget
from game.sim.level import LevelError

CELL_BYTES = 4


def check_tile_data(
    text: str, encoding: str, compression: str, cells: int, layer: str, budget: Budget
) -> None:
    if encoding not in ("csv", "base64") or compression not in ("", "zlib", "gzip"):
        message = _("{layer} is saved as {form}. In Map Properties, set Tile Layer Format to CSV")
        raise LevelError(message.format(layer=Place(layer), form=(compression or encoding or "XML")[:20]))
    if encoding == "csv":
        whole = text.count(",") + 1 == cells
    else:
        budget.spend(CELL_BYTES * cells if compression else 0)
        whole = _unpacks_to(CELL_BYTES * cells, text, compression)
    if not whole:
        message = _("{layer} is damaged: its data does not hold its {count} cells")
        raise LevelError(message.format(layer=Place(layer), count=grouped(cells)))


def _unpacks_to(size: int, text: str, compression: str) -> bool:
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # either header
    try:
        data = binascii.a2b_base64(text)
        if not compression:
            return len(data) == size
        return len(unpacker.decompress(data, size + 1)) == size and unpacker.eof and not unpacker.unused_data
    except (ValueError, zlib.error):
        return False
