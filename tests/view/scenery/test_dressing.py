from itertools import combinations

import pytest

from game.sim.level import SOLID, Grid, Tiles
from game.view.scenery.dressing import Dresser
from game.view.scenery.land import Land
from game.view.scenery.themes import THEMES

LENGTH, HEIGHT = 400, 10
FLOOR, CEILING = (HEIGHT - 1) * 16, 16
TURF = 4

pytestmark = pytest.mark.parametrize("name", [name for name, theme in THEMES.items() if theme.dressing])


def grown(studio, name, line, back_wall=False):
    """The pieces above turf height along one edge of a long hall."""
    rock, air = bytes([SOLID]) * LENGTH, bytes(LENGTH)
    hall, empty, full = (
        Grid(LENGTH, HEIGHT, cells)
        for cells in (rock + air * (HEIGHT - 2) + rock, air * HEIGHT, rock * HEIGHT)
    )
    land = Land(Tiles(hall, full if back_wall else empty, empty, empty))
    rows = Dresser(studio.art, THEMES[name], land, []).pieces(range(LENGTH), range(HEIGHT))
    return [piece for row in rows for piece in row if piece.y == line and piece.picture.height > TURF]


@pytest.mark.parametrize("line", [FLOOR, CEILING])
def test_pieces_along_an_edge_do_not_overlap(studio, name, line):
    columns = [set(range(p.left, p.left + p.picture.width)) for p in grown(studio, name, line)]
    assert len(columns) > 20
    assert all(one.isdisjoint(other) for one, other in combinations(columns, 2))


def test_nothing_tall_grows_before_a_back_wall(studio, name):
    outdoors, indoors = (
        max(piece.picture.height for piece in grown(studio, name, FLOOR, wall)) for wall in (False, True)
    )
    assert indoors <= 20 < outdoors
