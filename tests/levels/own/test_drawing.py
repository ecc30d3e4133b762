"""A map with `theme = own` looks as it does in Tiled. tests/browser/test_own_game.py does the page."""

import pytest
from PIL import Image

from game.hosts.protocol import Input
from game.levels.load import read_file
from tests.levels.own.sampler import (
    HEIGHT,
    ROUNDING,
    as_tiled_draws,
    largest_difference,
    layer,
    write_map,
    write_sampler,
    zipped,
)
from tests.stand_in_host import Player

RED, GREEN, BLUE, SKY = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0x30, 0x50, 0x70)
COLOURS = (
    '<tileset firstgid="1" name="colours" tilewidth="16" tileheight="16"><image source="colours.png"/>'
    '<tile id="0"><animation><frame tileid="0" duration="200"/><frame tileid="2" duration="600"/></animation>'
    '</tile><tile id="1" type="crumble"/></tileset>'
)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "game").mkdir()
    Image.frombytes("RGB", (3, 1), bytes(RED + GREEN + BLUE)).resize((48, 16), 0).save(folder / "colours.png")
    return folder


def playing(path):
    player = Player()
    player.drop("game.zip", zipped(path.parent))
    assert player.screen == "play"
    player.wait(0.5)
    return player


@pytest.mark.parametrize(("tile", "order"), [(16, "right-down"), (16, "left-up"), (8, "right-up")])
def test_a_dropped_zip_is_drawn_as_tiled_draws_it(tmp_path, tile, order):
    path = write_sampler(tmp_path / "game", tile, order)
    player = playing(path)
    player.wait(2.5)  # for the title to go
    assert largest_difference(player.picture(), as_tiled_draws(path, zoom=16 // tile)) <= ROUNDING
    assert [fault.message for fault in read_file(path).faults] == ["it is hidden, so it was left out"]


def test_other_tile_sizes_are_scaled_with_a_warning(folder):
    Image.new("RGB", (70, 70), RED).save(folder / "big.png")
    tileset = '<tileset firstgid="1" tilewidth="70" tileheight="70"><image source="big.png"/></tileset>'
    path = write_map(folder, layer("background", {(10, 10): 1, (11, 10): 1}), 70, tilesets=tileset)
    [fault] = read_file(path).faults
    assert fault[:2] == (
        "warning",
        "its tiles are 70 x 70 pixels, so its pictures are scaled to tiles of 16 x 16",
    )
    part = playing(path).picture().crop((159, 159, 193, 177))
    assert sorted(part.getcolors()) == [(34 * 18 - 512, SKY), (512, RED)]


def test_a_slanted_object_is_where_tiled_draws_it(folder):
    body = (
        '<imagelayer offsetx="-7" offsety="-3"/>'
        '<objectgroup><object gid="3" x="200" y="120" width="90" height="40" rotation="30"/></objectgroup>'
    )
    path = write_map(folder, body, tilesets=COLOURS)
    player = playing(path)
    player.wait(2.5)
    ours, tiled = (
        {
            n
            for n, blue in enumerate(picture.crop((150, 60, 350, 200)).getchannel("B").tobytes())
            if blue == 255
        }
        for picture in (player.picture(), as_tiled_draws(path))
    )
    assert len(tiled) == pytest.approx(90 * 40, rel=0.02)
    assert len(ours ^ tiled) < 0.03 * len(tiled)


def test_a_tile_shows_each_frame_for_its_duration(folder):
    player = playing(write_map(folder, layer("background", {(10, 10): 1}), tilesets=COLOURS))
    seen = []
    for _ in range(40):
        player.frame()
        seen.append(player.picture().getpixel((168, 168)))
    assert (seen.count(RED), seen.count(BLUE)) == (pytest.approx(10, abs=1), pytest.approx(30, abs=1))


def test_parallax_is_measured_from_the_origin_to_the_middle_of_the_view(folder):
    far = (
        '<group parallaxx="0.5">'
        + layer("background", {(10, 10): 3}, 'parallaxx="0.5" parallaxy="0"')
        + "</group>"
    )
    path = write_map(folder, far, attributes='parallaxoriginx="56" parallaxoriginy="124"', tilesets=COLOURS)
    blue = playing(path).picture().crop((0, 100, 512, 208)).getchannel("B").point(lambda value: value == 255)
    x, y = 160 + (1 - 0.25) * (256 - 56), 160 + (144 - 124) - 100
    assert blue.getbbox() == (x, y, x + 16, y + 16)


def test_things_are_behind_the_foreground_and_in_front_of_the_background(folder):
    cells = {(x, HEIGHT - y): 3 for x in (28, 29) for y in (2, 3)}  # over the exit
    for name, hidden in (("background", False), ("foreground", True)):
        picture = playing(write_map(folder, layer(name, cells), tilesets=COLOURS)).picture()
        assert (picture.crop((448, 240, 480, 272)).getcolors() == [(1024, BLUE)]) == hidden


def test_a_crumbling_tile_keeps_its_own_picture_until_it_falls(folder):
    player = playing(write_map(folder, layer("bridge", {(x, 13): 2 for x in range(2, 6)}), tilesets=COLOURS))
    assert player.picture().getpixel((56, 216)) == GREEN
    player.world.body.y = 5.0
    player.wait(1.0)
    assert player.world.fallen
    assert player.picture().getpixel((56, 216))[1] < 150


def test_a_thing_placed_as_the_makers_tile_looks_like_it(folder):
    gem = '<objectgroup><object type="gem" gid="3" x="160" y="176"/></objectgroup>'
    picture = playing(write_map(folder, gem, tilesets=COLOURS)).picture()
    assert (256, BLUE) in picture.crop((150, 150, 186, 186)).getcolors()
    assert picture.getpixel((14, 14)) == BLUE  # in the HUD too


def test_pictures_may_be_dropped_loose_with_their_map(folder):
    write_map(folder, layer("background", {(10, 10): 3}), tilesets=COLOURS)
    player = Player()
    player.frame(*(Input("file", path.name, data=path.read_bytes()) for path in folder.rglob("*.*")))
    player.wait(0.5)
    assert player.picture().getpixel((168, 168)) == BLUE


def test_leaving_a_level_frees_its_images(folder):
    player = playing(write_map(folder, "", tilesets=COLOURS))
    made = []
    upload, discard = player.host.images.upload, player.host.images.discard
    player.host.images.upload = lambda *pixels: made.append(upload(*pixels)) or made[-1]
    player.host.images.discard = lambda image: (image in made and made.remove(image), discard(image))
    player.drop("game.zip", zipped(folder))
    assert made
    player.go("title")
    assert made == []
