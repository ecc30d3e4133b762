import pytest

from game.hosts.pygame.window_shape import opening_shape


@pytest.mark.parametrize(
    ("desktop", "window"),
    [
        ((640, 480), (512, 288)),
        ((1366, 768), (1024, 576)),
        ((1920, 1080), (1536, 864)),
        ((2560, 1440), (2048, 1152)),
    ],
)
def test_the_window_opens_at_a_whole_zoom_that_leaves_room(desktop, window, tmp_path, monkeypatch):
    monkeypatch.setenv("RAINHOP_DATA", str(tmp_path))
    assert opening_shape(*desktop) == (*window, False)
