from itertools import product

import numpy as np
import pytest

from game.view.scenery.themes import THEMES

CELL = np.s_[16:32, 16:32]


def lightness(photo):
    return photo @ np.array([0.299, 0.587, 0.114])


def test_every_neighbourhood_puts_the_picture_on_the_collision_shape(studio, theme):
    inside = lightness(studio.cells(studio.scenery(["#"], theme), range(4), range(4))).mean()
    for signs in map("".join, product(".#", repeat=8)):
        north, west, east, south = (signs[index] == "#" for index in (1, 3, 4, 6))
        scenery = studio.scenery([signs[:3], f"{signs[3]}#{signs[4]}", signs[5:]], theme)
        photo = studio.cells(scenery, range(3), range(3))[CELL]
        covered = studio.painted(photo)
        for rows, above_or_below in ((np.s_[:2], north), (np.s_[-2:], south)):
            for columns, beside in ((np.s_[:2], west), (np.s_[-2:], east)):
                covered[rows, columns] |= not (above_or_below or beside)  # an outer corner may be rounded
        assert covered.all(), signs
        assert (np.median(lightness(photo[0])) > inside + 80) == (not north), signs


def test_an_inner_corner_is_drawn(studio, theme):
    whole, notched = (
        studio.cells(studio.scenery([top, "###", "###"], theme), range(3), range(3))[CELL]
        for top in ("###", ".##")
    )
    assert (whole[:6, :6] != notched[:6, :6]).any()


@pytest.mark.parametrize("row", [".=.", ".==", "===", "#=.", "==#", "#=#"])
def test_a_plank_starts_on_its_collision_line(studio, theme, row):
    covered = studio.painted(studio.cells(studio.scenery(["...", row, "..."], theme), range(3), range(3)))
    assert covered[16, 18:30].all()
    assert not covered[15, 18:30].any()


def test_spikes_hang_from_a_ceiling_and_stand_on_a_floor(studio):
    covered = studio.painted(studio.cells(studio.scenery(list("#^.^#"), "plain"), range(1), range(5)))
    assert covered[16:24].sum() > 4 * covered[24:32].sum()
    assert covered[56:64].sum() > 4 * covered[48:56].sum()


def test_a_secret_passage_looks_exactly_like_the_ground(studio, theme):
    rows = ["." * 32] * 6 + ["...." + "#" * 28] * 12
    secret = rows[:9] + ["...." + "%" * 20 + "#" * 8] * 3 + rows[12:]
    assert np.array_equal(*(studio.view(studio.scenery(shape, theme)) for shape in (rows, secret)))


def test_the_ground_carries_on_outside_the_map(studio, theme):
    small, large = (studio.scenery(["." * width] * 6 + ["#" * width] * 2, theme) for width in (4, 12))
    assert np.array_equal(*(studio.cells(scenery, range(12), range(12)) for scenery in (small, large)))


def test_the_view_is_dimmed_only_outside_a_small_level(studio):
    photo = lightness(studio.view(studio.scenery(["." * 8] * 8, "plain"), -192, -80))
    lit = photo > photo[80:208, 192:320].min() - 1
    assert lit.sum() == 128 * 128


def test_nothing_grows_over_a_thing(studio):
    rows = ["." * 96] * 6 + ["#" * 96]
    places = range(3, 96, 6)

    def growth(keep_clear):
        covered = studio.painted(
            studio.cells(studio.scenery(rows, "paddies", keep_clear), range(96), range(6))
        )
        return sum(covered[-32:-4, x * 16 - 14 : x * 16 + 14].sum() for x in places)

    assert growth([]) > 500
    assert growth([(x, 1) for x in places]) == 0


def test_a_decoration_stands_on_the_bottom_of_its_cell(studio, theme):
    for number in range(12):
        scenery = studio.scenery(["....."] * 5 + [f"..{number:x}..", "....."], theme)
        ys, xs = studio.painted(studio.cells(scenery, range(5), range(7))).nonzero()
        assert ys.max() == 6 * 16 - 1
        assert xs.min() < 40 < xs.max()


def test_no_plant_reaches_further_than_a_chunk_looks(studio, theme):
    look = THEMES[theme]
    for name in (*look.decorations, *(clip for rule in look.dressing for clip in rule.clips)):
        *_, width, height, pivot_x, pivot_y = studio.art[f"{look.atlas}/{name}"].at(0)
        assert max(pivot_x, width - pivot_x) <= 40, name
        assert pivot_y <= 80, name
        assert height - pivot_y <= 48, name


@pytest.mark.parametrize("name", [name for name, look in THEMES.items() if look.landmarks])
def test_a_landmark_is_whole_when_painted_a_cell_at_a_time(studio, name):
    for sign in "cdefgh":
        scenery = studio.scenery(["." * 19] * 12 + [sign.center(19, ".")], name)
        whole = studio.cells(scenery, range(19), range(13))
        assert studio.painted(whole).sum() > 1000
        strips = [studio.cells(scenery, range(x, x + 1), range(13)) for x in range(19)]
        assert np.array_equal(whole, np.hstack(strips))
        strips = [studio.cells(scenery, range(19), range(y, y + 1)) for y in range(13)]
        assert np.array_equal(whole, np.vstack(strips))


@pytest.mark.parametrize("name", [name for name, look in THEMES.items() if look.facings])
def test_the_background_tile_chooses_the_facing(studio, name):
    walls = [studio.scenery(["....", f".{sign * 2}.", f".{sign * 2}.", "...."], name) for sign in ":;!"]
    assert len({studio.cells(wall, range(4), range(4)).tobytes() for wall in walls}) == 3
