"""Turns pytmx's tile layers into the grids that each character sees."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.language import _
from game.levels.faults import Fault, Place, quoted, unknown
from game.levels.limits import check_size
from game.levels.vocabulary import DECORATIONS, OBJECT_CLASSES, TILE_CLASSES
from game.sim.characters import CHARACTERS
from game.sim.level import DECOR, EMPTY, SOLID, Grid, LevelError, Tiles

_ONLY_SHAPES = bytes(code if code < DECOR else EMPTY for code in range(256))
_ONLY_DECOR = bytes(code if code >= DECOR else EMPTY for code in range(256))
_PAINTED = re.compile(b"[^\0]+")


class Bounds(NamedTuple):
    """The part of Tiled's plane that is the level, in cells with y down."""

    left: int
    top: int
    width: int
    height: int


class Run(NamedTuple):
    """One row of one layer, from its first tile to its last."""

    plane: str
    characters: frozenset[str]
    column: int
    row: int
    cells: bytes


def read_tiles(tiled: Any, faults: list[Fault]) -> tuple[Bounds, dict[str, Tiles]]:
    legend = _Legend(tiled, faults)
    layers = [tiled.layers[number] for number in tiled.visible_tile_layers]
    runs = [run for layer in layers for run in _runs(layer, legend)]
    bounds = _terrain_bounds(runs) if tiled.infinite == "1" else Bounds(0, 0, tiled.width, tiled.height)
    if all(len(run.characters) == len(CHARACTERS) for run in runs):
        return bounds, dict.fromkeys(CHARACTERS, _paint(runs, bounds))
    return bounds, {name: _paint([r for r in runs if name in r.characters], bounds) for name in CHARACTERS}


class _Legend:
    """What each of pytmx's tile numbers stands for. A tile's faults are noted where it is first met."""

    def __init__(self, tiled: Any, faults: list[Fault]) -> None:
        self._tiled = tiled
        self._faults = faults
        self._codes = {0: EMPTY}
        self._first_gids = [tileset.firstgid for tileset in tiled.tilesets]
        self._tilesets_met = {"rainhop"}

    def cells(self, gids: list[int], layer: Any, row: int) -> bytes:
        if set(gids).difference(self._codes):
            for column, gid in enumerate(gids, layer.offsetx):
                if gid not in self._codes:
                    self._learn(gid, Place(layer.name, tile=(column, row)))
        return bytes(map(self._codes.__getitem__, gids))

    def _learn(self, gid: int, place: Place) -> None:
        self._codes[gid] = _code(self._tiled.get_tile_properties_by_gid(gid) or {}, place, self._faults)
        position = bisect_right(self._first_gids, self._tiled.tiledgidmap[gid])
        if position and (name := self._tiled.tilesets[position - 1].name) not in self._tilesets_met:
            self._tilesets_met.add(name)
            message = _("the game does not draw the pictures of the tileset {name}, but its theme's own")
            self._faults.append(Fault("warning", message.format(name=quoted(name)), place))


def _runs(layer: Any, legend: _Legend) -> Iterator[Run]:
    characters = frozenset(layer.characters.split())
    for row, gids in enumerate(layer.data, layer.offsety):
        if any(gids):
            cells = legend.cells(gids, layer, row)
            for plane, kept in ((layer.role, _ONLY_SHAPES), ("decor", _ONLY_DECOR)):
                if rest := cells.translate(kept).lstrip(b"\0"):
                    column = layer.offsetx + len(cells) - len(rest)
                    yield Run(plane, characters, column, row, rest.rstrip(b"\0"))


def _code(tile: dict[str, Any], place: Place, faults: list[Fault]) -> int:
    kind = tile.get("type", "solid")
    if kind == "decor":
        number = tile.get("decoration", "0").strip()[:9]
        return DECOR + (int(number) % DECORATIONS if number.isdecimal() else 0)
    if kind in OBJECT_CLASSES:
        message = _("{kind} is an object: place it on an object layer, with Insert Tile")
        faults.append(Fault("error", message.format(kind=kind), place))
        return EMPTY
    if kind not in TILE_CLASSES:
        faults.append(Fault("error", unknown(_("tile class"), kind, TILE_CLASSES), place))
    return TILE_CLASSES.get(kind, SOLID)


def _terrain_bounds(runs: list[Run]) -> Bounds:
    terrain = [run for run in runs if run.plane == "terrain"]
    if not terrain:
        raise LevelError(_("it is an infinite map with no terrain, so it has no size"))
    left, top = min(run.column for run in terrain), min(run.row for run in terrain)
    width = max(run.column + len(run.cells) for run in terrain) - left
    height = max(run.row for run in terrain) + 1 - top
    check_size(width, height)
    return Bounds(left, top, width, height)


def _paint(runs: list[Run], bounds: Bounds) -> Tiles:
    left, top, width, height = bounds
    planes = {plane: bytearray(width * height) for plane in Tiles._fields}
    for plane, _characters, column, row, cells in runs:
        x, y = column - left, height - 1 - (row - top)
        if 0 <= y < height:
            start, target = y * width + max(x, 0), planes[plane]
            for part in _PAINTED.finditer(cells[max(-x, 0) : max(width - x, 0)]):
                target[start + part.start() : start + part.end()] = part[0]
    return Tiles._make(Grid(width, height, bytes(cells)) for cells in planes.values())
