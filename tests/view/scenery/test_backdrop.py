import numpy as np
import pytest

from game.view.scenery.backdrop import Backdrop
from game.view.scenery.theme import Layer
from game.view.scenery.themes import THEMES


def backdrop(studio, theme, left=0, climb=0, seconds=0.0):
    return studio.photo(lambda canvas: Backdrop(studio.art, theme).draw(canvas, left, climb, seconds))


def units_moved_right(before, after):
    """Within one period of the plain pattern."""
    (pixels,) = (step for step in range(64) if np.array_equal(np.roll(before, step, axis=1), after))
    return pixels / 16


def test_the_plain_backdrop_drifts_three_units_in_five_seconds(studio):
    moved = units_moved_right(backdrop(studio, "plain"), backdrop(studio, "plain", seconds=5.02))
    assert moved == pytest.approx(3.02, abs=0.03)


def test_the_plain_backdrop_slides_left_as_the_camera_goes_right_and_stays_crisp(studio):
    before, after = backdrop(studio, "plain"), backdrop(studio, "plain", left=4 * 16)
    assert units_moved_right(after, before) == pytest.approx(1.4, abs=0.03)
    assert len(np.unique(after[40:140, 40:140].reshape(-1, 3), axis=0)) == 2


@pytest.mark.parametrize(
    ("left", "climb", "seconds"), [(0, 0, 0), (-97, -40, 1), (1234, 333, 77.7), (900_001, 50_000, 86_400)]
)
def test_the_backdrop_covers_the_view_wherever_it_is(studio, theme, left, climb, seconds):
    assert studio.painted(backdrop(studio, theme, left, climb, seconds)).all()


def test_no_layer_changes_more_at_its_join_than_it_does_within(studio, theme):
    for layer in THEMES[theme].backdrop:
        if isinstance(layer, Layer):
            picture = studio.art[f"{THEMES[theme].atlas}/{layer.clip}"].at(0)
            photo = studio.photo(lambda c, p=picture: c.picture(p, 0, 0), picture.width, picture.height)
            for axis in (0, 1) if layer.stacked else (1,):
                join, *within = (photo != np.roll(photo, 1, axis)).any(axis=2).sum(axis=1 - axis)
                assert join <= np.percentile(within, 97), layer.clip


@pytest.mark.parametrize("climb", [0, 37, 150, 900, 50_000])
def test_leaving_out_what_is_hidden_changes_no_pixel(studio, theme, climb, monkeypatch):
    lefts = range(0, 20_000, 1900)
    quick = [backdrop(studio, theme, left, climb, left / 100) for left in lefts]
    parts = [p._replace(solid_from=None) if isinstance(p, Layer) else p for p in THEMES[theme].backdrop]
    monkeypatch.setitem(THEMES, theme, THEMES[theme]._replace(backdrop=tuple(parts)))
    assert np.array_equal(quick, [backdrop(studio, theme, left, climb, left / 100) for left in lefts])
