import weakref
from array import array

import pygame
import pytest

from game.hosts.pygame.images import PygameImages, new_surface
from game.paths import ATLASES
from game.view.art import Art
from game.view.canvas import Canvas

GOLD = (0xFB, 0xC5, 0x3F)


@pytest.fixture
def art():
    return Art(PygameImages())


@pytest.fixture
def surfaces(monkeypatch):
    """Those that the host has made and still holds."""
    alive = weakref.WeakSet()

    def counted_surface(width, height):
        alive.add(surface := new_surface(width, height))
        return surface

    monkeypatch.setattr("game.hosts.pygame.images.new_surface", counted_surface)
    return alive


def painted(art, draws):
    target = pygame.Surface((8, 8), depth=32)
    art.images.paint(target, draws)
    return target


def test_a_picture_keeps_its_colour_through_a_fade(art):
    canvas = Canvas(art)
    canvas.fill("gold", 0, 0, 2, 4)
    image = canvas.bake(4, 4).image
    for opacity in (255, 200, 128, 30, 255):
        target = painted(art, array("i", (image, 0, 0, 4, 4, 0, 0, 4, 4, 1, opacity)))
        assert target.get_at((3, 0))[:3] == pytest.approx([part * opacity / 255 for part in GOLD], abs=2)
        assert target.get_at((0, 0))[:3] == (0, 0, 0)


@pytest.mark.parametrize("opacity", [255, 128])
def test_a_fill_that_hangs_over_the_edge_covers_only_its_own_pixels(art, opacity):
    canvas = Canvas(art)
    canvas.fill("gold", -3, -2, 5, 5, opacity)
    target = painted(art, canvas.draws)
    lit = {(x, y) for x in range(8) for y in range(8) if target.get_at((x, y)).r}
    assert lit == {(x, y) for x in range(2) for y in range(3)}


def test_pieces_of_ever_new_sizes_do_not_pile_up(art, surfaces):
    sheet = art.images.load(ATLASES / "paddies.png")
    for height in range(100, 400):  # 60 MB in all
        painted(art, array("i", (sheet, 0, 0, 200, height, 0, 0, 200, height, 0, 255)))
        assert 0 < sum(4 * piece.width * piece.height for piece in surfaces) < 12_000_000


@pytest.mark.parametrize(("x", "y", "rows"), [(0, 0, 384), (-300, -200, 384), (411, 37, 129), (-639, 5, 1)])
def test_a_wide_layer_cut_short_shows_its_own_rows_and_no_others(art, x, y, rows):
    layer = art["bamboo/near_canes"].at(0)
    canvas = Canvas(art)
    canvas.piece(layer, 0, 0, layer.width, rows, x, y)
    expected = new_surface(512, 288)
    expected.blit(pygame.image.load(ATLASES / "bamboo.png"), (x, y), (layer.x, layer.y, layer.width, rows))
    assert art.images.pixels(canvas.draws, 512, 288) == pygame.image.tobytes(expected, "RGB")


def test_a_discarded_image_is_freed_though_it_was_drawn(art, surfaces):
    canvas = Canvas(art)
    canvas.fill("gold", 0, 0, 8, 8)
    picture, canvas = canvas.bake(8, 8), Canvas(art)
    canvas.picture(picture, 0, 0)
    assert painted(art, canvas.draws).get_at((7, 7))[:3] == GOLD
    art.images.discard(picture.image)
    assert not surfaces
