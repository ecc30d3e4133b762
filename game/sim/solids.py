"""Everything that stops a body is a block: terrain, solid things, platforms and the level's edges."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from game.sim.level import BRITTLE, CRUMBLE, ONE_WAY, SOLID, Grid
from game.sim.shapes import Rect

BlockKind: TypeAlias = Literal["terrain", "one_way", "crumble", "brittle", "edge", "thing", "platform"]

FAR = 1e6
LOOSE: dict[int, BlockKind] = {CRUMBLE: "crumble", BRITTLE: "brittle"}  # each can go, so none is merged


class Block(Rect):
    __slots__ = ("id", "kind", "solid", "vx")

    def __init__(self, rect: Rect, kind: BlockKind, id: int | None = None, vx: float = 0.0) -> None:
        super().__init__(*rect.edges)
        self.kind = kind
        self.solid = kind not in ("one_way", "platform")  # those hold only from above
        self.id = id  # of a block that can go: a thing's number, or a cell_id
        self.vx = vx


Solids: TypeAlias = Sequence[Block]


def cell_id(terrain: Grid, x: int, y: int) -> int:
    """Negative, so that it is never the number of a thing."""
    return -1 - (y * terrain.width + x)


def cell_rect(terrain: Grid, id: int) -> Rect:
    y, x = divmod(-1 - id, terrain.width)
    return Rect(x, y, x + 1, y + 1)


def terrain_blocks(terrain: Grid, columns: range, rows: range) -> list[Block]:
    """The blocks in a window of the level, with cells merged so that there are few to test."""
    blocks = _edges(terrain, columns, rows)
    below: dict[tuple[float, float], Block] = {}
    for y in rows:
        row = _row_blocks(terrain, columns, y)
        walls = {}
        for block in row:
            span = (block.left, block.right)
            if block.kind == "terrain" and span in below:
                walls[span] = below[span]
                walls[span].top = block.top
            else:
                blocks.append(block)
                if block.kind == "terrain":
                    walls[span] = block
        below = walls
    return blocks


def _row_blocks(terrain: Grid, columns: range, y: int) -> list[Block]:
    blocks: list[Block] = []
    previous = None
    for x in columns:
        cell = terrain.at(x, y)
        if cell in LOOSE:
            blocks.append(
                Block(Rect(x + 0.0, y + 0.0, x + 1.0, y + 1.0), LOOSE[cell], cell_id(terrain, x, y))
            )
        elif cell in (SOLID, ONE_WAY) and cell == previous:
            blocks[-1].right += 1
        elif cell in (SOLID, ONE_WAY):
            rect = Rect(x + 0.0, y + 0.0, x + 1.0, y + 1.0)
            blocks.append(Block(rect, "terrain" if cell == SOLID else "one_way"))
        previous = cell
    return blocks


def _edges(terrain: Grid, columns: range, rows: range) -> list[Block]:
    """The sides and the top are closed. The bottom is open."""
    edges = []
    if columns.start <= 0:
        edges.append(Rect(-FAR, -FAR, 0.0, FAR))
    if columns.stop >= terrain.width:
        edges.append(Rect(float(terrain.width), -FAR, FAR, FAR))
    if rows.stop >= terrain.height:
        edges.append(Rect(-FAR, float(terrain.height), FAR, FAR))
    return [Block(edge, "edge") for edge in edges]
