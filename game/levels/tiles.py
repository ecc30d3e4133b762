"""Turns a map's tile layers into the grids that each character sees."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from math import floor
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from game.language import _
from game.levels.elements import class_of, number_in, properties_of, weight
from game.levels.faults import Fault, Place, note_unknown_properties, quoted, unknown
from game.levels.layers import PARALLAX, Layer
from game.levels.limits import MAX_TILE_KINDS, Budget, check_size, over_limit
from game.levels.own.names import PLANES, Names
from game.levels.pytmx_reader import CELL_BYTES, read_gids
from game.levels.tilesets import TILE_NUMBER, Tileset, Tilesets, find_tile
from game.levels.vocabulary import DECORATIONS, OBJECT_CLASSES, TILE_CLASSES, plain_name
from game.sim.characters import CHARACTERS
from game.sim.level import DECOR, EMPTY, SOLID, WATER, Grid, LevelError, Tiles
from game.work import Work, collect

_ONLY_SHAPES = bytes(code if code < DECOR and code != WATER else EMPTY for code in range(256))
_ONLY_DECOR = bytes(code if code >= DECOR else EMPTY for code in range(256))
_ONLY_WATER = bytes(code if code == WATER else EMPTY for code in range(256))
_PAINTED = re.compile(b"[^\0]+")


class Bounds(NamedTuple):
    """The part of Tiled's plane that is the level, in cells with y down."""

    left: int
    top: int
    width: int
    height: int

    def tile_at(self, x: float, y: float) -> tuple[int, int]:
        """Tiled's name for the cell at a place in the level. Feet on an edge are in the cell above it."""
        return self.left + floor(x), self.top + self.height - 1 - floor(y)


class Chunk(NamedTuple):
    """A rectangle of cells, not yet read: a whole layer, or part of one in an infinite map."""

    layer: Layer
    data: Element
    text: str
    bounds: Bounds


class Run(NamedTuple):
    """One row of one layer, from its first tile to its last."""

    plane: str
    layer: Layer
    column: int
    row: int
    cells: bytes


def read_tiles(
    tiled: Any, layers: Iterable[Layer], legend: "Legend", more: Iterable[Run], faults: list[Fault]
) -> Work[tuple[Bounds, dict[str, Tiles]]]:
    """`more` is terrain that is not on a tile layer."""
    tile_layers = (layer for layer in layers if layer.element.tag == "layer")
    chunks = [chunk for layer in tile_layers for chunk in _chunks(tiled, layer, legend.budget)]
    if tiled.infinite == "1":
        _check_spread([chunk.bounds for chunk in chunks if plane_of(chunk.layer) == "terrain"])
    runs = yield from collect(chain(*(_runs(chunk, legend) for chunk in chunks), more))
    faults += _terrain_warnings(runs, legend.own)
    bounds = _terrain_bounds(runs) if tiled.infinite == "1" else Bounds(0, 0, tiled.width, tiled.height)
    if all(len(run.layer.characters) == len(CHARACTERS) for run in runs):
        return bounds, dict.fromkeys(CHARACTERS, paint_runs(runs, bounds))
    return bounds, {
        name: paint_runs([r for r in runs if name in r.layer.characters], bounds) for name in CHARACTERS
    }


def rows_of(tiled: Any, layer: Layer) -> Iterator[tuple[int, int, list[int]]]:
    """Each row that has a tile, with its first column and its gids. `read_tiles` has checked them."""
    for chunk in _chunks(tiled, layer, Budget()):
        left, top, width, height = chunk.bounds
        gids = read_gids(chunk.data, chunk.text, width * height, Place(layer.name))
        for row, start in enumerate(range(0, len(gids), width), top):
            if any(row_gids := gids[start : start + width]):
                yield row, left, row_gids


def plane_of(layer: Layer) -> str:
    if layer.meaning.kind:
        return layer.meaning.kind if layer.meaning.kind in PLANES else "terrain"
    name = plain_name(layer.name)
    return next((plane for plane in ("background", "foreground") if name.startswith(plane)), "terrain")


def _chunks(tiled: Any, layer: Layer, budget: Budget) -> Iterator[Chunk]:
    data, infinite = layer.element.find("data"), tiled.infinite == "1"
    if data is None:
        raise LevelError(_("{layer} is damaged: it has no data").format(layer=Place(layer.name)))
    if infinite and (data.text or "").strip():
        message = _("{layer} is damaged: the map is infinite, but its data has no chunks")
        raise LevelError(message.format(layer=Place(layer.name)))
    across, down = floor(layer.x / tiled.tilewidth + 0.5), floor(layer.y / tiled.tileheight + 0.5)
    for part in data.findall("chunk") if infinite else [data]:
        box = part if infinite else layer.element
        x, y, width, height = (int(number_in(box, name)) for name in ("x", "y", "width", "height"))
        check_size(width, height)
        budget.spend(CELL_BYTES * width * height if data.get("compression") else 0)
        yield Chunk(layer, data, part.text or "", Bounds(x + across, y + down, width, height))


def _check_spread(chunks: list[Bounds]) -> None:
    """Refuses most infinite maps that are too large before a cell is read: Tiled saves no empty chunk."""
    if chunks:
        width = max(chunk.left for chunk in chunks) - min(chunk.left + chunk.width for chunk in chunks)
        height = max(chunk.top for chunk in chunks) - min(chunk.top + chunk.height for chunk in chunks)
        check_size(max(width, 1), max(height, 1))


class Legend:
    """The cell that each gid stands for. A tile's faults are noted where it is first met."""

    def __init__(self, tiled: Any, tilesets: Tilesets, names: Names, own: bool, faults: list[Fault]) -> None:
        self.own = own  # whether the map's own pictures are drawn
        self.budget = tilesets.files.budget
        self._names = names
        self._tiled = tiled
        self._tilesets = tilesets
        self._faults = faults
        self._by_gid = {0: EMPTY}
        self._by_number = {0: EMPTY}  # a flipped tile has another gid, but is the same shape
        self._tilesets_met = {"rainhop"}

    def cells(self, gids: list[int], chunk: Chunk, row: int) -> bytes:
        if (kind := chunk.layer.meaning.kind) and kind != "terrain":  # the layer says what all its tiles are
            if not 0 <= min(gids) <= max(gids) < 2**32:
                raise LevelError(f"{Place(chunk.layer.name)}: {_('its tile data is damaged')}")
            cell = SOLID if kind in PLANES else TILE_CLASSES.get(kind, EMPTY)
            return bytes(cell if gid else EMPTY for gid in gids)
        if set(gids).difference(self._by_gid):
            for column, gid in enumerate(gids, chunk.bounds.left):
                if gid not in self._by_gid:
                    self._learn(gid, Place(chunk.layer.name, tile=(column, row)))
        return bytes(map(self._by_gid.__getitem__, gids))

    def _learn(self, gid: int, place: Place) -> None:
        if not 0 <= gid < 2**32:
            raise LevelError(f"{place}: {_('its tile data is damaged')}")
        number = gid & TILE_NUMBER
        if number not in self._by_number:
            if len(self._by_number) > MAX_TILE_KINDS:
                raise over_limit(MAX_TILE_KINDS, _("different tiles"))
            tileset, tile = find_tile(self._tilesets.of_map, number)
            if kind := self._names.of_tile(tileset, number).kind:
                self._by_number[number] = TILE_CLASSES.get(kind, EMPTY)
            else:
                self._by_number[number] = SOLID if tile is None else self._cell_of(tile, place)
            if tileset and not self.own:
                self._note_tileset(tileset, place)
        self._by_gid[gid] = self._by_number[number]

    def _cell_of(self, tile: Element, place: Place) -> int:
        self.budget.spend(weight(tile))
        kind, properties = class_of(tile) or "solid", properties_of(tile)
        if kind in OBJECT_CLASSES:
            message = _("{kind} is an object: place it on an object layer, with Insert Tile")
            self._faults.append(Fault("error", message.format(kind=kind), place))
            return EMPTY
        note_unknown_properties(properties, ("decoration",), place, self._faults)
        if kind == "decor":
            number = properties.get("decoration", "0").strip()[:9]
            return DECOR + (int(number) % DECORATIONS if number.isdecimal() else 0)
        if kind not in TILE_CLASSES:
            self._faults.append(Fault("error", unknown(_("tile class"), kind, TILE_CLASSES), place))
        return TILE_CLASSES.get(kind, SOLID)

    def _note_tileset(self, tileset: Tileset, place: Place) -> None:
        if (name := tileset.root.get("name", "")) not in self._tilesets_met:
            self._tilesets_met.add(name)
            message = _(
                "the game does not draw the pictures of the tileset {name}, unless the map's theme is own"
            )
            self._faults.append(Fault("warning", message.format(name=quoted(name)), place))
            across, down = map(abs, tileset.offset)
            if across >= self._tiled.tilewidth / 2 or down >= self._tiled.tileheight / 2:
                message = _(
                    "the tileset {name} has a drawing offset, which the game ignores on tile layers: "
                    "each tile is in the cell where it was painted"
                )
                self._faults.append(Fault("warning", message.format(name=quoted(name)), place))


def _runs(chunk: Chunk, legend: Legend) -> Iterator[Run]:
    left, top, width, height = chunk.bounds
    gids = read_gids(chunk.data, chunk.text, width * height, Place(chunk.layer.name))
    for row, start in enumerate(range(0, len(gids), width), top):
        if any(row_gids := gids[start : start + width]):
            yield from runs_in(legend.cells(row_gids, chunk, row), chunk.layer, left, row)


def runs_in(cells: bytes, layer: Layer, left: int, row: int) -> Iterator[Run]:
    for plane, kept in ((plane_of(layer), _ONLY_SHAPES), ("decor", _ONLY_DECOR), ("terrain", _ONLY_WATER)):
        if rest := cells.translate(kept).lstrip(b"\0"):
            yield Run(plane, layer, left + len(cells) - len(rest), row, rest.rstrip(b"\0"))


def _terrain_warnings(runs: list[Run], own: bool) -> Iterator[Fault]:
    layers = dict.fromkeys(run.layer for run in runs if run.plane == "terrain" and run.cells[0] != WATER)
    if not layers:
        message = _(
            "it has no terrain: paint the ground on a tile layer whose name does not start with "
            "background or foreground"
        )
        yield Fault("warning", message)
    for layer in layers:
        faint_on_purpose = own or layer.meaning.kind
        looks = [effect for effect in layer.effects if effect == PARALLAX or not faint_on_purpose]
        if effects := _(" and ").join(map(_, looks)):
            message = _(
                "it has {effects} like scenery, but it is solid. "
                "To make it scenery, start its name with background or foreground"
            )
            yield Fault("warning", message.format(effects=effects), Place(layer.name))


def _terrain_bounds(runs: list[Run]) -> Bounds:
    terrain = [run for run in runs if run.plane == "terrain"]
    if not terrain:
        raise LevelError(_("it is an infinite map with no terrain, so it has no size"))
    left, top = min(run.column for run in terrain), min(run.row for run in terrain)
    width = max(run.column + len(run.cells) for run in terrain) - left
    height = max(run.row for run in terrain) + 1 - top
    check_size(width, height)
    return Bounds(left, top, width, height)


def paint_runs(runs: list[Run], bounds: Bounds) -> Tiles:
    left, top, width, height = bounds
    planes = {plane: bytearray(width * height) for plane in Tiles._fields}
    # Water goes down first, so that a layer of it can be painted across the ground and the planks.
    for plane, _layer, column, row, cells in sorted(runs, key=lambda run: run.cells[0] != WATER):
        x, y = column - left, height - 1 - (row - top)
        if 0 <= y < height:
            start, target = y * width + max(x, 0), planes[plane]
            for part in _PAINTED.finditer(cells[max(-x, 0) : max(width - x, 0)]):
                target[start + part.start() : start + part.end()] = part[0]
    return Tiles._make(Grid(width, height, bytes(cells)) for cells in planes.values())
