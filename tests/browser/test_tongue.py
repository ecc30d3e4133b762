"""A chain of lanterns and a swim, with real keys and with real touches."""

import pytest

from tests import playing
from tests.browser.hands import Keys, Thumbs, play
from tests.browser.test_custom_levels import drop

ROWS = ["." * 70] * 12 + ["#" * 10 + "~" * 60] * 6 + ["#" * 70]
HOOKS = [("hook", x, 12) for x in (17, 29, 41)]
RIVER = playing.tmx("\n".join(ROWS), ("start", 4, 7), ("exit", 68, 1), *HOOKS, moves="true", theme="river")
INPUTS = ".*5 R*38 RJ*10 RA*4 R*32 RA*4 R*36 RA*4 R*75 RJ*4 R*10 RJ*4 R*6"
PHONE = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}


@pytest.mark.parametrize(("hands", "device"), [(Keys, {}), (Thumbs, PHONE)])
def test_the_page_plays_it_as_the_simulation_does(visit, tmp_path, hands, device):
    expected = playing.play(playing.level_from(RIVER), INPUTS)
    assert [len(expected.steps_of(event)) for event in ("sling", "splash", "stroke")] == [3, 1, 2]

    (tmp_path / "river.tmx").write_text(RIVER)
    page = visit(**device).open().to_title()
    drop(page, tmp_path / "river.tmx")
    play(page, INPUTS, hands(page).hold)
    assert (page.state()["x"], page.state()["y"]) == (expected.end.body.x, expected.end.body.y)
