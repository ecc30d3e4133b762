"""Reads a tile layer's cells, and writes them back in the form in which Tiled saved them."""

import base64
import struct
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TypeAlias
from xml.etree.ElementTree import Element

from game.editor.model.xml_edits import changed
from game.levels.elements import number_in
from game.levels.faults import Place
from game.levels.limits import check_size
from game.levels.pytmx_reader import read_gids
from game.levels.tiles import Bounds

Rows: TypeAlias = tuple[tuple[int, ...], ...]  # of gids, from the bottom up, as in a level

CHUNK = 16  # cells each way, in an infinite map
ZLIB_HEADERS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}


def blank_rows(bounds: Bounds) -> Rows:
    return ((0,) * bounds.width,) * bounds.height


def read_rows(layer: Element, bounds: Bounds, infinite: bool) -> Rows:
    """The cells that are within `bounds`. Raises LevelError."""
    rows = [[0] * bounds.width for _ in range(bounds.height)]
    for column, row, gid in _painted(layer, infinite):
        if 0 <= column - bounds.left < bounds.width and 0 <= row - bounds.top < bounds.height:
            rows[row - bounds.top][column - bounds.left] = gid
    return tuple(map(tuple, reversed(rows)))


def with_rows(layer: Element, rows: Rows, bounds: Bounds, infinite: bool) -> Element:
    [data] = layer.findall("data")[:1]
    if infinite:
        new, size = changed(data, _chunks(layer, data, rows, bounds)), {}
    else:
        new, size = changed(data), {"width": bounds.width, "height": bounds.height}
        new.text = _encoded(rows[::-1], data)
    return changed(layer, (new if child is data else child for child in layer), **size)


def _painted(layer: Element, infinite: bool) -> Iterator[tuple[int, int, int]]:
    """Each tile's column, row and gid."""
    for data in layer.findall("data")[:1]:
        for part, box in [(chunk, chunk) for chunk in data.iter("chunk")] if infinite else [(data, layer)]:
            x, y, width, height = (int(number_in(box, name)) for name in ("x", "y", "width", "height"))
            check_size(width, height)
            gids = read_gids(data, part.text or "", width * height, Place(layer.get("name", "")))
            yield from ((x + n % width, y + n // width, gid) for n, gid in enumerate(gids) if gid)


def _chunks(layer: Element, data: Element, rows: Rows, bounds: Bounds) -> Iterator[Element]:
    """What lies outside `bounds` stays."""
    cells = {(column, row): gid for column, row, gid in _painted(layer, True)}
    for row, gids in enumerate(reversed(rows), bounds.top):
        cells |= {(column, row): gid for column, gid in enumerate(gids, bounds.left)}
    chunks: defaultdict[tuple[int, int], list[list[int]]] = defaultdict(
        lambda: [[0] * CHUNK for _ in range(CHUNK)]
    )
    for (column, row), gid in cells.items():
        if gid:
            chunks[row // CHUNK, column // CHUNK][row % CHUNK][column % CHUNK] = gid
    for (down, across), lines in sorted(chunks.items()):
        chunk = changed(Element("chunk"), x=across * CHUNK, y=down * CHUNK, width=CHUNK, height=CHUNK)
        chunk.text = _encoded(lines, data)
        yield chunk


def _encoded(lines: Sequence[Sequence[int]], data: Element) -> str:
    if data.get("encoding") == "csv":
        return "\n" + ",\n".join(str(list(line))[1:-1] for line in lines).replace(" ", "") + "\n"
    packed = struct.pack(f"<{len(lines) * len(lines[0])}I", *chain(*lines))
    if header := ZLIB_HEADERS.get(data.get("compression", "")):
        packed = zlib.compress(packed, wbits=header)
    return f"\n   {base64.b64encode(packed).decode()}\n  "
