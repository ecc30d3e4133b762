import pytest

from game.hosts.protocol import Window
from game.hosts.pygame.images import PygameImages
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.text import CAP_HEIGHT
from game.view.viewport import Box, Viewport, menu_viewport, play_viewport

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (768, 1024), (1024, 576), (1281, 723)]


@pytest.mark.parametrize(
    ("window", "zoom"),
    [
        (Window(1024, 576), 2),
        (Window(1100, 700), 2),  # 93% of what fits
        (Window(1920, 1080), 3.75),  # 3 would be 80%
        (Window(3440, 1440), 5),
        (Window(256, 256), 0.5),
        (Window(812, 500, 2), 1.5),  # 3 device pixels, where 3.17 would fit
        (Window(844, 390, 3), 4 / 3),
    ],
)
def test_the_zoom_is_whole_in_device_pixels_unless_that_wastes_a_tenth(window, zoom):
    assert play_viewport(window).zoom == zoom


def test_the_option_forces_a_whole_zoom():
    assert play_viewport(Window(1920, 1080), whole_zoom=True).zoom == 3
    assert menu_viewport(Window(390, 844, 3), whole_zoom=True).zoom == 4 / 3


def test_menus_on_a_small_phone_have_a_view_of_their_own():
    assert menu_viewport(Window(320, 568, 2)) == Viewport(256, 455, 1.25, Box(0, 0, 256, 454))
    assert menu_viewport(Window(1024, 576)) == play_viewport(Window(1024, 576)) == Viewport()


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("ratio", [1, 1.25, 2, 2.625, 3])
@pytest.mark.parametrize("size", SIZES)
def test_a_view_just_covers_the_window_and_menus_can_be_read(size, ratio, whole):
    window = Window(*size, ratio)
    play, menu = play_viewport(window, whole), menu_viewport(window, whole)
    for view in (play, menu):
        for pixels, side in zip((view.width, view.height), size, strict=True):
            assert -0.5 <= pixels * view.zoom - side < view.zoom + 0.5
    assert play.picture.width >= 512
    assert 288 <= play.picture.height <= 320
    assert menu.zoom * CAP_HEIGHT >= 10


def test_the_safe_box_is_inside_the_notches():
    assert play_viewport(Window(844, 390, 3, (0, 47, 21, 47))).safe == Box(36, 0, 561, 276)


def test_a_window_with_no_area_still_has_a_view():
    assert menu_viewport(Window(0, 0)).width > 0


def test_drawing_inside_a_box_is_moved_and_cut_and_boxes_nest():
    canvas = Canvas(Art(PygameImages()), Viewport(8, 4, 1, Box(3, 0, 5, 4)))
    canvas.fill("ink", 0, 0, 8, 4)
    with canvas.inside(Box(2, 1, 5, 2), scroll=(0, 10)) as outer:
        assert outer.viewport == Viewport(5, 2, 1, Box(1, 0, 4, 2))
        outer.fill("white", -9, 0, 11, 11)
        with outer.inside(Box(3, 11, 9, 9)) as inner:
            inner.fill("white", -9, -9, 99, 99, opacity=254)
    canvas.fill("white", 0, 3, 1, 1)
    reds = "".join(".#"[red > 128] for red in canvas.art.images.pixels(canvas.draws, 8, 4)[::3])
    assert [reds[at : at + 8] for at in range(0, 32, 8)] == ["........", "..##....", ".....##.", "#......."]
