"""Cuts a theme's terrain into the clips that the game picks from."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np

from game.view.art import TILE
from game.view.scenery.neighbours import SHAPES, STEPS
from tools.art.brushes import Mask, Numbers, Stones, rim, shifted
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, stamp, still


class Patch(NamedTuple):
    """A cell and the eight round it, for a theme to paint. Only the middle cell is kept."""

    solid: Mask
    x: Numbers  # each pixel's place in the level, for patterns
    y: Numbers
    top: Numbers  # solid pixels between this one and the air straight above it; TILE at most
    bottom: Numbers
    left: Numbers
    right: Numbers
    depth: Numbers  # the same, to the nearest air in any direction

    @property
    def is_post(self) -> bool:
        """Whether the cell has air on both sides."""
        return not (self.solid[TILE, 0] or self.solid[TILE, -1])

    @property
    def side(self) -> Numbers:
        """The nearer of `left` and `right`."""
        return np.asarray(np.minimum(self.left, self.right))

    @property
    def body(self) -> Mask:
        """What is solid, with its lower corners rounded."""
        return self.solid & (self.side + self.bottom >= 2)

    def edge(self, thickness: int = 1) -> Mask:
        """Along the body's sides and underside. Its top is left to be bright."""
        body = self.body
        return rim(body, thickness, 0) | rim(body, -thickness, 0) | rim(body, 0, thickness)

    def tiled(self, part: Pixels) -> Pixels:
        """A part repeated both ways, pinned to the level."""
        return np.asarray(part[self.y % part.shape[0], self.x % part.shape[1]])

    def tiled_stones(self, stones: Stones) -> Stones:
        """The same for a pattern of stones."""
        height, width = stones.number.shape
        return Stones._make(array[self.y % height, self.x % width] for array in stones)

    def middles(self, paving: Stones) -> tuple[Numbers, Numbers]:
        """The row and column of the middle of each pixel's stone, so that a whole stone can take one tone."""
        rows, columns = np.indices(self.solid.shape)
        return (rows + paving.to_y).clip(0, 3 * TILE - 1), (columns + paving.to_x).clip(0, 3 * TILE - 1)


def with_strip(pixels: Pixels, strip: Pixels, inward: Numbers, along: Numbers) -> Pixels:
    """Lay a repeating strip along one face of the terrain, with its first row next to the air."""
    laid = strip[inward.clip(0, len(strip) - 1), along % strip.shape[1]]
    return np.where((inward < len(strip)) & (laid != CLEAR), laid, pixels)


def terrain_clips(name: str, paint: Callable[[Patch], Pixels], columns: int, rows: int) -> dict[str, Drawing]:
    """NAME.SHAPE for all 47 shapes. The painter's patterns must repeat every `columns` by `rows` cells."""
    clips = {}
    for shape in sorted(set(SHAPES)):
        patch = _patch(shape)
        sheet = blank(columns * TILE, rows * TILE)
        for x, y in product(range(0, columns * TILE, TILE), range(0, rows * TILE, TILE)):
            painted = paint(patch._replace(x=patch.x + x, y=patch.y + y))
            stamp(sheet, painted[TILE:-TILE, TILE:-TILE], x, y)
        clips[f"{name}.{shape}"] = still(sheet)
    return clips


def plank_clips(parts: dict[str, Pixels]) -> dict[str, Drawing]:
    """One-way platforms, from `plank` and two left ends: `plank_free` in the air, `plank_fixed` at a wall.

    An end takes the place of as many columns of the plank as it is wide.
    """
    clips = {}
    for left, right in product(("free", "joined", "fixed"), repeat=2):
        sheet = blank(parts["plank"].shape[1], TILE)
        stamp(sheet, parts["plank"], 0, 0)
        for end, view in ((left, sheet), (right, np.fliplr(sheet))):
            if end != "joined":
                part = parts[f"plank_{end}"]
                for x in range(0, sheet.shape[1], TILE):
                    view[:, x : x + part.shape[1]] = CLEAR
                    stamp(view, part, x, 0)
        clips[f"plank.{left}.{right}"] = still(sheet)
    return clips


def _patch(shape: int) -> Patch:
    cells = np.ones((3, 3), bool)
    for bit, (across, down) in STEPS.items():
        cells[1 + down, 1 + across] = shape & bit
    # A corner cell counts as solid only if both cells beside it are, as in the game's 47 shapes.
    for row, column in product((0, 2), repeat=2):
        cells[row, column] &= cells[row, 1] & cells[1, column]
    solid = cells.repeat(TILE, 0).repeat(TILE, 1)
    y, x = np.mgrid[-TILE : 2 * TILE, -TILE : 2 * TILE]
    top, bottom, left, right = (_run(solid, *step) for step in ((0, 1), (0, -1), (1, 0), (-1, 0)))
    return Patch(solid, x, y, top, bottom, left, right, _depth(solid))


def _run(solid: Mask, right: int, down: int) -> Numbers:
    behind = [shifted(solid, right * step, down * step) for step in range(TILE + 1)]
    return np.asarray(np.logical_and.accumulate(behind)[1:].sum(axis=0))


def _depth(solid: Mask) -> Numbers:
    y, x = np.indices(solid.shape)
    depth = np.full(solid.shape, TILE)
    for row, column in np.argwhere(~solid[::TILE, ::TILE]) * TILE:
        across = np.maximum(column - x, x - column - TILE + 1).clip(0)
        down = np.maximum(row - y, y - row - TILE + 1).clip(0)
        depth = np.minimum(depth, (np.hypot(across, down).round().astype(int) - 1).clip(0))
    return depth
