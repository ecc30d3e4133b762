"""Finds what is near a point, in a time that does not depend on the size of the level."""

from collections import defaultdict
from math import floor

from game.sim.hazards import spike_zone
from game.sim.level import SPIKES, Grid
from game.sim.platforms import Platform, Track
from game.sim.shapes import Rect
from game.sim.solids import Block, terrain_blocks
from game.sim.things.thing import Thing

SQUARE = 4
REACH = 3  # a body, the furthest that it moves in a step, and its probes
ANCHOR_RANGE = 7  # of the tongue


class Zone(Rect):
    """A place that acts on the player who overlaps it. Spikes have no thing."""

    __slots__ = ("deadly", "thing")

    def __init__(self, rect: Rect, thing: Thing | None = None) -> None:
        super().__init__(*rect.edges)
        self.thing = thing
        self.deadly = thing is None or thing.deadly


class Nearby:
    """All that a body positioned in one square of the level can meet in a step."""

    __slots__ = ("_last", "anchors", "barriers", "blocks", "bouncy", "changeable", "platforms", "zones")

    def __init__(self) -> None:
        self.blocks: list[Block] = []  # from left to right
        self.barriers: list[tuple[Block, Thing]] = []  # likewise
        self.zones: list[Zone] = []
        self.platforms: list[Platform] = []
        self.anchors: list[Thing] = []  # that may be within the tongue's reach
        self.changeable = False  # whether any of the blocks can go
        self.bouncy = False  # whether any of the things bounces the player
        self._last: tuple[frozenset[int], frozenset[int], list[Block]] | None = None

    def blocks_without(self, passable: frozenset[int], fallen: frozenset[int]) -> list[Block]:
        """The last answer is kept, since every walker asks twice a step."""
        last = self._last
        if not (last and last[0] is passable and last[1] is fallen):
            left = [block for block in self.blocks if block.id not in passable and block.id not in fallen]
            last = self._last = passable, fallen, left
        return last[2]


class Index:
    """Things are filed at the start. A square's terrain is added when a body first comes there."""

    def __init__(self, terrain: Grid, hazard_growth: float) -> None:
        self._terrain = terrain
        self._hazard_growth = hazard_growth
        self._filed: defaultdict[tuple[int, int], Nearby] = defaultdict(Nearby)
        self._finished: dict[tuple[int, int], Nearby] = {}

    def add_block(self, block: Block, thing: Thing) -> None:
        for square in _squares_near(block):
            self._filed[square].blocks.append(block)
            self._filed[square].bouncy |= bool(thing.bounce)
            if thing.barrier:
                self._filed[square].barriers.append((block, thing))

    def add_zone(self, rect: Rect, thing: Thing) -> None:
        zone = Zone(rect.grown(self._hazard_growth) if thing.deadly else rect, thing)
        for square in _squares_near(zone):
            self._filed[square].zones.append(zone)
            self._filed[square].bouncy |= bool(thing.bounce)

    def add_platform(self, platform: Platform) -> None:
        for x, y in platform.track():
            for square in _squares_near(platform.rect_at(x, y).grown(1)):
                platforms = self._filed[square].platforms
                if platform not in platforms[-1:]:
                    platforms.append(platform)

    def add_anchor(self, thing: Thing, track: Track) -> None:
        for x, y in track.track():
            for square in Rect(x, y, x, y).grown(ANCHOR_RANGE + 2).squares(SQUARE):
                anchors = self._filed[square].anchors
                if not (anchors and anchors[-1] is thing):
                    anchors.append(thing)

    def near(self, x: float, y: float) -> Nearby:
        square = (floor(x / SQUARE), floor(y / SQUARE))
        return self._finished.get(square) or self._finish(square)

    def _finish(self, square: tuple[int, int]) -> Nearby:
        columns, rows = (range(n * SQUARE - REACH, (n + 1) * SQUARE + REACH) for n in square)
        nearby = self._finished[square] = self._filed[square]
        nearby.blocks += terrain_blocks(self._terrain, columns, rows)
        nearby.blocks.sort(key=lambda block: block.left)
        nearby.barriers.sort(key=lambda barrier: barrier[0].left)
        nearby.changeable = any(block.id is not None for block in nearby.blocks)
        nearby.zones += [
            Zone(spike_zone(self._terrain, x, y).grown(self._hazard_growth))
            for y in rows
            for x in columns
            if self._terrain.at(x, y) == SPIKES
        ]
        return nearby


def _squares_near(rect: Rect) -> list[tuple[int, int]]:
    return rect.grown(REACH).squares(SQUARE)
