"""Every screen that scrolls has its terrain baked before it comes into view."""

from unittest.mock import patch

import pytest

from game.modes.courses import pack_course, par_of
from game.modes.destinations import ToWatch
from game.view.scenery.chunks import Chunks
from tests.stand_in_host import Player, at_level

PAR = par_of("1-1", "balanced")
STARTS = {
    "title": "title",
    "watch": ToWatch(pack_course("1-1"), PAR),
    "play": at_level("1-1"),
}


@pytest.mark.parametrize("screen", STARTS)
def test_only_the_first_picture_waits_for_a_bake(screen, monkeypatch):
    for module in ("game.app", "game.view.scenery.chunks"):
        monkeypatch.setattr(f"{module}.perf_counter", lambda: 0.0)  # a machine with time to spare
    player = Player(STARTS[screen])
    player.wait(4.5 if screen == "title" else 0)  # for the demo
    draw, in_drawing = Chunks.draw, []

    def counted_draw(*arguments):
        before = bake.call_count
        draw(*arguments)
        in_drawing.append(bake.call_count - before)

    monkeypatch.setattr(Chunks, "draw", counted_draw)
    with patch.object(player.host.images, "bake", wraps=player.host.images.bake) as bake:
        for buttons in PAR.inputs[:400]:
            player.frame(*(player.key_changes(buttons) if screen == "play" else ()))
    assert player.screen == screen
    assert bake.call_count > 10
    assert not any(in_drawing)
