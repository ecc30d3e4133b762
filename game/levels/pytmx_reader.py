"""Reads a map's header, cells and shapes with pytmx, after checking what pytmx would take on trust.

pytmx is given one element at a time. Given a whole map, it would open any file that the map names,
ignore groups and templates, and refuse an infinite map.
"""

import binascii
import zlib
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from pytmx import TiledMap, TiledObject
from pytmx.pytmx import decode_gid, unpack_gids

from game.language import _
from game.levels.elements import number_in
from game.levels.faults import Place, grouped
from game.levels.limits import MAX_PIXELS, check_size
from game.sim.level import LevelError

CELL_BYTES = 4


def read_header(root: Element) -> Any:
    """A TiledMap with the map's size and tile size, and no layers."""
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        message = _("it is {orientation}. In Map Properties, set Orientation to Orthogonal")
        raise LevelError(message.format(orientation=orientation[:20]))
    sizes = {name: str(int(number_in(root, name))) for name in ("width", "height", "tilewidth", "tileheight")}
    tiled = TiledMap().parse_xml(Element("map", sizes, infinite=root.get("infinite", "0")))
    if min(tiled.tilewidth, tiled.tileheight) < 1:
        raise LevelError(_("it has no tile size"))
    if tiled.infinite != "1":
        check_size(tiled.width, tiled.height)
    return tiled


def read_shape(tiled: Any, element: Element, line: Element | None, place: Place) -> Any:
    """A TiledObject at 0,0, with the object's size, its rotation and any points of its `line`."""
    plain = Element(
        "object", {name: str(number_in(element, name)) for name in ("width", "height", "rotation")}
    )
    if line is None:
        return TiledObject(tiled, plain, None)
    SubElement(plain, line.tag, points=line.get("points", "").strip() or "0,0")
    with suppress(ValueError):
        shape = TiledObject(tiled, plain, None)
        if all(abs(number) <= MAX_PIXELS for point in shape.points for number in point):
            return shape
    raise LevelError(_("{object} is damaged: its points cannot be read").format(object=place))


def read_gids(data: Element, text: str, cells: int, place: Place) -> list[int]:
    """`text` is that of the layer's <data>, or of one chunk in it."""
    encoding, compression = data.get("encoding", ""), data.get("compression", "")
    if encoding not in ("csv", "base64") or compression not in ("", "zlib", "gzip"):
        message = _("{layer} is saved as {form}. In Map Properties, set Tile Layer Format to CSV")
        raise LevelError(message.format(layer=place, form=(compression or encoding or "XML")[:20]))
    with suppress(ValueError, OSError, EOFError, zlib.error):
        if _holds(cells, text, encoding, compression):
            return list(unpack_gids(text.strip(), encoding, compression))
    message = _("{layer} is damaged: its data does not hold its {count} cells")
    raise LevelError(message.format(layer=place, count=grouped(cells)))


def read_flips(gid: int) -> tuple[bool, bool, bool]:
    """Whether a tile is flipped from side to side, from top to bottom, and about its diagonal."""
    across, over, diagonal = decode_gid(gid)[1]
    return across, over, diagonal


def _holds(cells: int, text: str, encoding: str, compression: str) -> bool:
    if encoding == "csv":
        return text.count(",") + 1 == cells
    data, size = binascii.a2b_base64(text), CELL_BYTES * cells
    if not compression:
        return len(data) == size
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # takes a zlib or a gzip header
    return len(unpacker.decompress(data, size + 1)) == size and unpacker.eof and not unpacker.unused_data
