import pytest

from game.hosts.pygame.zoom import opening_size, place_view


@pytest.mark.parametrize(
    ("window", "view"),
    [
        ((1024, 576), (0, 0, 1024, 576)),
        ((1100, 700), (38, 62, 1024, 576)),  # 2 is 93% of what fits
        ((1920, 1080), (0, 0, 1920, 1080)),  # 3 would be 80%
        ((1280, 1024), (0, 152, 1280, 720)),
        ((3440, 1440), (440, 0, 2560, 1440)),
        ((256, 256), (0, 56, 256, 144)),
    ],
)
def test_the_zoom_is_whole_unless_that_wastes_a_tenth(window, view):
    assert place_view(*window, force_whole=False) == view


def test_the_option_forces_a_whole_zoom():
    assert place_view(1920, 1080, force_whole=True) == (192, 108, 1536, 864)


@pytest.mark.parametrize(
    ("desktop", "window"),
    [
        ((640, 480), (512, 288)),
        ((1366, 768), (1024, 576)),
        ((1920, 1080), (1536, 864)),
        ((2560, 1440), (2048, 1152)),
    ],
)
def test_the_window_opens_at_a_whole_zoom_that_leaves_room(desktop, window):
    assert opening_size(*desktop) == window
