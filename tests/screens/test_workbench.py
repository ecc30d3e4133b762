"""rainhop play --watch"""

import pytest
from click.testing import CliRunner

from game.cli import play
from game.hosts.protocol import Input
from tests.playing import flat, tmx
from tests.stand_in_host import Player

ENDS = (("start", 3, 2), ("exit", 38, 2))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.tmx").write_text(tmx(flat(), *ENDS))
    return tmp_path / "a.tmx"


@pytest.fixture
def maker(path, monkeypatch):
    """Has run some way along the level."""
    players = []
    monkeypatch.setattr(play, "open_window", lambda start: players.append(Player(start)))
    CliRunner().invoke(play.play, [str(path), "--watch"], catch_exceptions=False)
    players[0].frame(Input("down", "ArrowRight"))
    players[0].wait(1)
    players[0].frame(Input("up", "ArrowRight"))
    players[0].wait(0.3)
    return players[0]


def save(maker, path, text):
    path.write_text(text)
    maker.wait(0.3)


@pytest.mark.parametrize("paused", [False, True])
def test_a_save_shows_at_once_and_the_player_stays_put(maker, path, paused):
    x = maker.world.body.x
    maker.tap(*["Escape"] * paused)
    maker.wait(1)
    save(maker, path, tmx(flat(), *ENDS, ("gem", 30, 4)))
    assert (maker.screen, maker.world.stage.gem_count, maker.world.body.x) == ("play", 1, x)
    maker.tap("KeyR")
    assert maker.world.body.x == 3 < x


def test_new_terrain_lifts_the_player_out(maker, path):
    x = maker.world.body.x
    save(maker, path, tmx(flat(40, 20) + f"\n{'#' * 40}" * 3, ("start", 3, 5), ("exit", 38, 5)))
    assert (maker.world.body.x, maker.world.body.y) == (x, 5)


def test_a_broken_save_shows_its_error_over_the_running_game_until_it_is_mended(maker, path):
    step, corner = maker.world.steps, (256, 70)
    sky = maker.picture().getpixel(corner)
    save(maker, path, "<map")
    assert "not well-formed" in maker.ui.top.mode.warning
    assert maker.picture().getpixel(corner) != sky
    assert maker.world.steps > step
    path.unlink()
    maker.wait(0.3)
    save(maker, path, tmx(flat(), *ENDS, ("gem", 30, 4)))
    assert (maker.ui.top.mode.warning, maker.world.stage.gem_count) == ("", 1)


def test_a_tileset_is_watched_too(maker, path):
    save(maker, path, tmx(flat(), *ENDS).replace("rainhop.tsx", "mine.tsx"))
    assert "'mine.tsx' is missing" in maker.ui.top.mode.warning
    save(maker, path.with_name("mine.tsx"), '<tileset><tile id="0" type="one_way"/></tileset>')
    assert maker.world.stage.terrain.at(0, 0) == 2


def test_nothing_moves_while_the_maker_is_in_tiled(maker, path):
    maker.frame(Input("lost"))
    save(maker, path, tmx(flat(), *ENDS, ("patroller", 16, 2)))
    maker.wait(3)
    assert (maker.screen, maker.world.steps) == ("play", 0)
    maker.tap("ArrowLeft")
    assert maker.world.steps == 1
