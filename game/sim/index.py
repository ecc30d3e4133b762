"""Finds what is near a point, in a time that does not depend on the size of the level."""

from collections import defaultdict
from math import floor

from game.sim.hazards import spike_zone
from game.sim.level import SPIKES, Grid
from game.sim.movers import Mover
from game.sim.shapes import Rect
from game.sim.solids import Block, terrain_blocks
from game.sim.things import Zone

SQUARE = 4
REACH = 3  # a body, the furthest that it moves in a step, and its probes


class Nearby:
    """All that a body positioned in one square of the level can meet in a step."""

    __slots__ = ("blocks", "changeable", "movers", "zones")

    def __init__(self) -> None:
        self.blocks: list[Block] = []  # from left to right
        self.zones: list[Zone] = []
        self.movers: list[Mover] = []
        self.changeable = False  # whether any of the blocks can go


class Index:
    """Things are filed at the start. A square's terrain is added when a body first comes there."""

    def __init__(self, terrain: Grid, hazard_growth: float) -> None:
        self._terrain = terrain
        self._hazard_growth = hazard_growth
        self._filed: defaultdict[tuple[int, int], Nearby] = defaultdict(Nearby)
        self._finished: dict[tuple[int, int], Nearby] = {}

    def add_block(self, block: Block) -> None:
        for square in _squares_near(block):
            self._filed[square].blocks.append(block)

    def add_zone(self, zone: Zone) -> None:
        for square in _squares_near(zone):
            self._filed[square].zones.append(zone)

    def add_mover(self, mover: Mover) -> None:
        for x, y in mover.track():
            for square in _squares_near(mover.rect_at(x, y).grown(1)):
                movers = self._filed[square].movers
                if mover not in movers[-1:]:
                    movers.append(mover)

    def near(self, x: float, y: float) -> Nearby:
        square = (floor(x / SQUARE), floor(y / SQUARE))
        return self._finished.get(square) or self._finish(square)

    def _finish(self, square: tuple[int, int]) -> Nearby:
        columns, rows = (range(n * SQUARE - REACH, (n + 1) * SQUARE + REACH) for n in square)
        nearby = self._finished[square] = self._filed[square]
        nearby.blocks += terrain_blocks(self._terrain, columns, rows)
        nearby.blocks.sort(key=lambda block: block.left)
        nearby.changeable = any(block.id is not None for block in nearby.blocks)
        nearby.zones += [
            Zone(spike_zone(self._terrain, x, y).grown(self._hazard_growth), "spikes")
            for y in rows
            for x in columns
            if self._terrain.at(x, y) == SPIKES
        ]
        return nearby


def _squares_near(rect: Rect) -> list[tuple[int, int]]:
    return rect.grown(REACH).squares(SQUARE)
