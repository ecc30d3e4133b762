"""A frame's cost follows what is in view, however large the things are."""

import pytest

from game.publish.pictures import to_picture
from game.view.canvas import Canvas
from game.view.enemies import draw_enemies
from game.view.lens import Lens
from game.view.things.layer import ThingsView
from tests.playing import field
from tests.watching import Watcher
from tests.work import Work

HUGE = {
    "door": ("door", 120, 2, {"size": (200, 200)}),
    "wind": ("wind", 120, 2, {"size": (200, 200), "direction": "left"}),
    "flood": ("flood", 120, 2, {"size": (200, 200), "speed": 30}),
    "mover": ("mover", 120, 12, {"path": [(120, 200)], "length": 200, "speed": 0.1}),
}


def watch(*things, **setup):
    return Watcher(field(*things, width=230, height=210), ".*40", invincible=True, **setup).finish()


def drawn(watcher, x, y, width=512, height=288):
    canvas, lens = Canvas(watcher.art), Lens(x, y, 210, width, height)
    things = ThingsView(watcher.world.stage)
    things.draw(canvas, lens, watcher.view.moment)
    things.draw_in_front(canvas, lens, watcher.view.moment)
    draw_enemies(canvas, lens, watcher.view.moment, watcher.feedback)
    return canvas


def rectangles(canvas):
    return [draw[5:9] for draw in zip(*[iter(canvas.draws)] * 11, strict=True)]


@pytest.fixture(scope="module", params=HUGE)
def huge(request):
    return watch(HUGE[request.param], at=(100, 2) if request.param == "flood" else None)


@pytest.mark.parametrize("width", [320, 512, 700])
def test_a_huge_thing_is_drawn_only_as_far_as_the_view_reaches(huge, width):
    found = rectangles(drawn(huge, 110.3, 12, width))
    assert 0 < len(found) < 1.5 * width
    assert all(x + w > -64 and x < width + 64 and y + h > -64 and y < 288 + 64 for x, y, w, h in found)
    assert min(x for x, *_ in found) <= 0
    assert max(x + w for x, _, w, _ in found) >= width


def test_a_huge_thing_just_out_of_view_is_not_drawn(huge):
    assert rectangles(drawn(huge, 3.5, 12)) == []


@pytest.mark.parametrize("x", [22, 110.25, 215])
def test_a_narrow_view_shows_the_same_pixels_as_a_wide_one(huge, x):
    def middle(width, height):
        picture = to_picture(huge.art.images, drawn(huge, x, 12, width, height), width, height)
        return picture.crop((width // 2 - 160, height // 2 - 90, width // 2 + 160, height // 2 + 90))

    assert middle(320, 180) == middle(1200, 600)


def test_a_huge_flood_is_surveyed_only_near_the_view():
    watcher = watch(HUGE["flood"])
    with Work() as work:
        drawn(watcher, 77, 77)
    assert work.calls < 200 * 200 / 4


def test_a_path_that_goes_over_itself_is_marked_once():
    once, often = (watch(("mover", 10, 9, {"path": [(20, 9), (10, 9)] * laps})) for laps in (1, 200))
    assert len(rectangles(drawn(often, 16, 9))) == len(rectangles(drawn(once, 16, 9)))


def test_a_mover_at_the_far_end_of_its_path_is_not_drawn():
    watcher = watch(("mover", 100, 9, {"path": [(10, 9)]}))
    assert all(width < 8 for _, _, width, _ in rectangles(drawn(watcher, 16, 9)))


def test_shots_and_strikes_out_of_view_are_not_drawn():
    watcher = Watcher(
        field(("cannon", 18, 2), ("boss", 14, 2, {"kind": "rooster"})), ".*300", invincible=True
    )
    frames = watcher.each(
        lambda: (
            bool(watcher.world.balls),
            bool(watcher.world.roster.near[1].strikes),
            rectangles(drawn(watcher, 90, 9)),
        )
    )
    balls, strikes, seen = map(any, zip(*frames, strict=True))
    assert (balls, strikes, seen) == (True, True, False)
