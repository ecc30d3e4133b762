"""Sets of whole-tile places for the feet, each kept as one big integer, so that a shift moves a whole set.

The player is at the place (x, y) while within half a body's width of x, and from y up to y + 1.
The body then covers the two tiles on each side of x, so terrain is judged exactly.
"""

from math import ceil, floor
from typing import TypeAlias

from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.level import BRITTLE, PIT_DEPTH, SOLID, Grid
from game.sim.shapes import Rect
from game.sim.stage import Stage

Places: TypeAlias = int

BELOW = int(PIT_DEPTH)
HAIR = 1e-6


class Layout:
    """Gives each place of a level its bit: column by column, from the bottom left."""

    def __init__(self, stage: Stage) -> None:
        self._terrain = terrain = stage.terrain
        self.column = BELOW + terrain.height + 1  # the shift of a step to the right
        self.size = self.column * (terrain.width + 1)
        self._bottoms = int(("0" * (self.column - 1) + "1") * (terrain.width + 1), 2)
        self.inside = self.span(1, -BELOW, terrain.width - 1, terrain.height - 2)
        self.solid = self.tiles(SOLID) if stage.level.moves else self.tiles(SOLID, BRITTLE)
        self.room = self.inside & ~self.covering(self.solid)

    def span(self, left: int, bottom: int, right: int, top: int) -> Places:
        left, right = max(left, 0), min(right, self._terrain.width)
        bottom, top = max(bottom, -BELOW) + BELOW, min(top, self._terrain.height) + BELOW
        if left > right or bottom > top:
            return 0
        bottoms = self._bottoms >> (self._terrain.width - right + left) * self.column
        return (bottoms << top + 1) - (bottoms << bottom) << left * self.column

    def up_to(self, row: int) -> Places:
        return self.span(0, -BELOW, self._terrain.width, row)

    def highest_row(self, places: Places) -> tuple[int, Places]:
        """Its number, and those of the places that are in it."""
        low, high = 0, self.column - 1
        while low < high:
            middle = (low + high + 1) // 2
            if places & (self._bottoms << self.column) - (self._bottoms << middle):
                low = middle
            else:
                high = middle - 1
        return low - BELOW, places & self._bottoms << low

    def tiles(self, *kinds: int, of: Grid | None = None) -> Places:
        """Each is marked at its bottom left corner."""
        terrain = of or self._terrain
        digits = terrain.cells.translate(bytes(b"01"[code in kinds] for code in range(256)))
        gap = b"0" * (self.column - terrain.height)
        return int(gap.join(digits[x :: terrain.width] for x in range(terrain.width))[::-1], 2) << BELOW

    def under_feet(self, tiles: Places) -> Places:
        """The places with one of these tiles in the row of the feet."""
        return tiles | tiles << self.column

    def covering(self, tiles: Places) -> Places:
        places = self.under_feet(tiles)
        return places | places >> 1

    def may_touch(self, rect: Rect) -> Places:
        """From some part of which the body overlaps it. The feet are rounded to the nearest column."""
        side = HALF_WIDTH + 0.5
        return self.span(
            ceil(rect.left - side), floor(rect.bottom - HEIGHT), floor(rect.right + side), floor(rect.top)
        )

    def must_touch(self, rect: Rect) -> Places:
        """From every part of which the body overlaps it."""
        bottom, top = floor(rect.bottom - HEIGHT + HAIR) + 1, floor(rect.top + HAIR) - 1
        return self.span(ceil(rect.left - HAIR), bottom, floor(rect.right + HAIR), top)

    def grown(self, places: Places, across: int, up: int) -> Places:
        for _ in range(across):
            places |= places << self.column | places >> self.column
        for _ in range(up):
            places |= (places & self.inside) << 1
        return places


def slide(places: Places, allowed: Places, shift: int) -> Places:
    """These, and all that are reached from them by repeating one step among the allowed places."""
    while True:
        if shift > 0:
            further, allowed = places | allowed & places << shift, allowed & allowed << shift
        else:
            further, allowed = places | allowed & places >> -shift, allowed & allowed >> -shift
        if further == places:
            return places
        places, shift = further, 2 * shift
