import weakref
from array import array

import pygame
import pytest

from game.hosts.pygame.images import PygameImages, new_surface
from game.view.art import Art
from game.view.canvas import Canvas

GOLD = (0xFB, 0xC5, 0x3F)


@pytest.fixture
def art():
    return Art(PygameImages())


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


def test_pieces_of_ever_new_sizes_do_not_pile_up(art, monkeypatch):
    alive = weakref.WeakSet()

    def counted_surface(width, height):
        alive.add(surface := new_surface(width, height))
        return surface

    sheet = art.images.atlas("paddies")
    monkeypatch.setattr("game.hosts.pygame.images.new_surface", counted_surface)
    for height in range(100, 400):  # 60 MB in all
        painted(art, array("i", (sheet, 0, 0, 200, height, 0, 0, 200, height, 0, 255)))
        assert 0 < sum(4 * piece.width * piece.height for piece in alive) < 12_000_000
