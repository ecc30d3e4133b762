from functools import cache
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence

from game.paths import ASSETS
from game.publish.store_kit import artwork, highlights, kit
from tests.cli.terminal import run

measured = cache(highlights.measure_campaign)


@pytest.fixture(autouse=True)
def _measure_once(monkeypatch):
    monkeypatch.setattr(kit, "measure_campaign", measured)


def test_the_kit_is_a_cover_with_the_logo_five_screenshots_and_a_small_gif(tmp_path):
    result = run("store-kit --out", tmp_path, "--shot", "1-1.light:60")
    assert result.exit_code == 0, result.output
    assert "screenshot-1.png  1-1.light:60" in result.output

    cover = np.array(Image.open(tmp_path / "cover.png"))
    assert cover.shape == (500, 630, 3)
    logo = np.array(Image.open(ASSETS / "art/logo.png").convert("RGBA"))
    height, width, _ = logo.shape
    under_logo = cover[::2, ::2][10:, (315 - width) // 2 :][:height, :width]
    assert (under_logo == logo[..., :3])[logo[..., 3] > 0].all()

    shots = [Image.open(path) for path in tmp_path.glob("screenshot-*.png")]
    assert [shot.size for shot in shots] == [(1536, 864)] * 5
    assert len({shot.tobytes() for shot in shots}) == 5

    assert (tmp_path / "play.gif").stat().st_size < 3_000_000
    with Image.open(tmp_path / "play.gif") as gif:
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) >= 4000


def test_the_screenshots_show_five_worlds_several_heroes_and_one_boss_at_most():
    chosen = []
    for _ in range(5):
        chosen.append(highlights.choose(measured(), chosen, highlights.well_framed))
    assert len({moment.run.stage.level.theme for moment in chosen}) == 5
    assert len({moment.run.stage.setup.character for moment in chosen}) > 1
    assert sum(moment.has_boss for moment in chosen) <= 1


def test_a_gif_that_would_be_too_large_is_shortened():
    data = artwork.animation([highlights.choose(measured(), [], highlights.well_framed)], max_bytes=200_000)
    assert 100_000 < len(data) < 200_000
    assert Image.open(BytesIO(data)).n_frames > 1


@pytest.mark.parametrize("moment", ["1-1.light:999999", "9-9.light:1", "nonsense"])
def test_an_unknown_moment_is_refused_and_nothing_is_written(tmp_path, moment):
    result = run("store-kit --out", tmp_path / "kit", "--cover", moment)
    assert result.exit_code == 2
    assert "LEVEL.CHARACTER:STEP" in result.stderr
    assert not (tmp_path / "kit").exists()
