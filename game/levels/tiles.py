"""Turns pytmx's tile layers into the grids that each character sees."""

import re
from typing import Any, NamedTuple

from game.levels.faults import Fault, Place, unknown
from game.levels.mend import check_size
from game.levels.vocabulary import DECORATIONS, OBJECT_CLASSES, TILE_CLASSES, characters_for
from game.sim.characters import CHARACTERS
from game.sim.level import DECOR, EMPTY, SOLID, Grid, LevelError, Tiles

_SHAPES = re.compile(b"[\x01-%c]+" % (DECOR - 1))
_DECOR = re.compile(b"[%c-\xff]+" % DECOR)


class Bounds(NamedTuple):
    """The part of Tiled's plane that is the level, in cells with y down."""

    left: int
    top: int
    width: int
    height: int


class Run(NamedTuple):
    """Neighbouring cells of one row of one layer."""

    plane: str
    characters: frozenset[str]
    column: int
    row: int
    cells: bytes


def read_tiles(tiled: Any, faults: list[Fault]) -> tuple[Bounds, dict[str, Tiles]]:
    codes: dict[int, int] = {0: EMPTY}
    layers = [tiled.layers[number] for number in tiled.visible_tile_layers]
    runs = [run for layer in layers for run in _runs(tiled, layer, codes, faults)]
    bounds = _terrain_bounds(runs) if tiled.infinite == "1" else Bounds(0, 0, tiled.width, tiled.height)
    if all(len(run.characters) == len(CHARACTERS) for run in runs):
        return bounds, dict.fromkeys(CHARACTERS, _paint(runs, bounds))
    return bounds, {name: _paint([r for r in runs if name in r.characters], bounds) for name in CHARACTERS}


def _runs(tiled: Any, layer: Any, codes: dict[int, int], faults: list[Fault]) -> list[Run]:
    characters = characters_for(layer.properties.get("only", ""), Place(layer.name), faults)
    runs = []
    for row, gids in enumerate(layer.data, layer.offsety):
        for gid in sorted(set(gids).difference(codes)):
            place = Place(layer.name, tile=(layer.offsetx + gids.index(gid), row))
            codes[gid] = _code(tiled.get_tile_properties_by_gid(gid) or {}, place, faults)
        cells = bytes(map(codes.__getitem__, gids))
        for plane, pattern in ((layer.properties["role"], _SHAPES), ("decor", _DECOR)):
            runs += [
                Run(plane, characters, layer.offsetx + m.start(), row, m[0]) for m in pattern.finditer(cells)
            ]
    return runs


def _code(tile: dict[str, Any], place: Place, faults: list[Fault]) -> int:
    kind = tile.get("type", "solid")
    if kind == "decor":
        number = tile.get("decoration", "0").strip()[:9]
        return DECOR + (int(number) % DECORATIONS if number.isdecimal() else 0)
    if kind in OBJECT_CLASSES:
        faults.append(Fault("error", f"a {kind} is an object: place it on an object layer", place))
        return EMPTY
    if kind not in TILE_CLASSES:
        faults.append(Fault("error", unknown("tile class", kind, TILE_CLASSES), place))
    return TILE_CLASSES.get(kind, SOLID)


def _terrain_bounds(runs: list[Run]) -> Bounds:
    terrain = [run for run in runs if run.plane == "terrain"]
    if not terrain:
        raise LevelError("it is an infinite map with no terrain, so it has no size")
    left, top = min(run.column for run in terrain), min(run.row for run in terrain)
    width = max(run.column + len(run.cells) for run in terrain) - left
    height = max(run.row for run in terrain) + 1 - top
    check_size(width, height)
    return Bounds(left, top, width, height)


def _paint(runs: list[Run], bounds: Bounds) -> Tiles:
    left, top, width, height = bounds
    planes = {plane: bytearray(width * height) for plane in Tiles._fields}
    for plane, _, column, row, cells in runs:
        x, y = column - left, height - 1 - (row - top)
        cells = cells[max(-x, 0) : max(width - x, 0)]
        if 0 <= y < height:
            start = y * width + max(x, 0)
            planes[plane][start : start + len(cells)] = cells
    return Tiles._make(Grid(width, height, bytes(cells)) for cells in planes.values())
