"""A maker's own pictures and sounds in the page: dropped on Rainhop, and built into a game."""

import pytest
import soundfile
from PIL import Image

from game.paths import ROOT
from game.publish.own.assets import compile_game, in_place_of_ours
from game.publish.web.build import build_site
from game.replays.input_text import write
from game.replays.replay import read_replay
from tests.browser.hands import Keys, play
from tests.browser.itch import serving
from tests.browser.test_custom_levels import drop
from tests.browser.test_sound import LISTEN
from tests.browser.visit import Visit
from tests.levels.own.games import sheet, sound
from tests.levels.own.sampler import ROUNDING, as_tiled_draws, largest_difference, write_sampler, zipped

MOON_RABBIT = ROOT / "examples" / "moon-rabbit"


def heard(visit, music):
    """Music is started at a set time, and an effect at once."""
    return [note["seconds"] for note in visit.frame.evaluate("started") if bool(note["when"]) == music]


def test_a_dropped_zip_is_drawn_as_tiled_draws_it_with_its_hero_and_sounds(visit, tmp_path):
    path = write_sampler(folder := tmp_path / "game")
    files = sheet("hero", ["#ff00ff"]) | {"tune.mp3": sound("MP3", 2), "hop.wav": sound("WAV", 0.777)}
    files["rainhop.toml"] = (
        'sprites.toad = "art/hero.json"\nmusic.levels = "tune.mp3"\neffects.jump = "hop.wav"'
    )
    for name, data in files.items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    (tmp_path / "game.zip").write_bytes(zipped(folder))

    player = visit(LISTEN, sound=True).open().to_title()
    drop(player, tmp_path / "game.zip")
    player.tick_until("state.step > 140")  # the level's title has gone
    assert largest_difference(player.picture(), as_tiled_draws(path)) <= ROUNDING
    assert player.picture().getpixel((48, 260)) == (255, 0, 255)
    player.keyboard.press("Space")
    player.tick(3)
    player.wait_for("started.some((note) => Math.abs(note.seconds - 0.777) < 0.001) && parts.length")
    assert heard(player, music=True)[-1] == pytest.approx(2, abs=0.15)
    assert player.frame.evaluate("started.findLast((note) => note.when).loop")


def test_moon_rabbit_builds_and_its_first_level_is_won_with_keys(chromium, tmp_path):
    with in_place_of_ours(compile_game(MOON_RABBIT, for_release=False)):  # the audit has tests of its own
        upload = build_site(tmp_path / "site")
    proof = read_replay((MOON_RABBIT / "proofs/1-crater-road.balanced.json").read_bytes())
    with serving(upload) as itch, chromium.new_context(viewport={"width": 1024, "height": 576}) as context:
        visit = Visit(context, itch, LISTEN, real_time=False).open().to_title()
        assert visit.frame.title() == "Moon Rabbit"
        painted = Image.open(MOON_RABBIT / "art/title.png").convert("RGBA").convert("RGB")
        visit.wait_for("(clock.tick(20), performance.getEntriesByName('title').length)")
        assert visit.picture().crop((0, 0, 150, 288)).tobytes() == painted.crop((0, 0, 150, 288)).tobytes()
        for screen in ("story", "play"):
            visit.keyboard.press("Enter")
            visit.tick_until(f"state.screen === '{screen}'")
        play(visit, write(proof.inputs), Keys(visit).hold)
        visit.tick_until("state.screen === 'results'")
        visit.wait_for("parts.length")
        assert heard(visit, music=True) == [
            pytest.approx(soundfile.info(MOON_RABBIT / "sound/moonlight.ogg").duration, abs=0.001)
        ]
        assert any(seconds == pytest.approx(1 / 7, abs=0.001) for seconds in heard(visit, music=False))
        assert visit.complaints == visit.strays == []
    assert len(list((tmp_path / "site/music").iterdir())) == 1
