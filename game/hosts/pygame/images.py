"""Draw lists on pygame surfaces. Needs no window, so pictures can be made offline too."""

from functools import lru_cache
from itertools import count
from math import ceil
from typing import TypeAlias

import pygame

from game.hosts.protocol import DRAW_SIZE, OPAQUE, VIEW_WIDTH, DrawList
from game.paths import ATLASES

# Colour keys blit several times faster than per-pixel alpha, above all in WebAssembly.
CLEAR = (255, 0, 255)
CACHED_PIECES = 2048
BAND = 128  # rows

Box: TypeAlias = tuple[int, int, int, int]


def new_surface(width: int, height: int) -> pygame.Surface:
    surface = pygame.Surface((width, height), depth=32)
    surface.fill(CLEAR)
    return surface


class PygameImages:
    def __init__(self) -> None:
        self._numbers = count()
        self._atlases: dict[str, int] = {}
        self._sheets: dict[int, pygame.Surface] = {}
        self._baked: dict[int, pygame.Surface] = {}
        self._piece = lru_cache(CACHED_PIECES)(self._cut)

    def atlas(self, name: str) -> int:
        if name not in self._atlases:
            picture = pygame.image.load(ATLASES / f"{name}.png")
            self._atlases[name] = image = next(self._numbers)
            self._sheets[image] = new_surface(*picture.size)
            self._sheets[image].blit(picture)
        return self._atlases[name]

    def bake(self, width: int, height: int, draws: DrawList) -> int:
        surface = new_surface(width, height)
        self.paint(surface, draws)
        surface.set_colorkey(CLEAR, pygame.RLEACCEL)
        image = next(self._numbers)
        self._baked[image] = surface
        return image

    def discard(self, image: int) -> None:
        del self._baked[image]

    def pixels(self, draws: DrawList, width: int, height: int) -> bytes:
        """A draw list's picture, as RGB."""
        surface = new_surface(width, height)
        self.paint(surface, draws)
        return pygame.image.tobytes(surface, "RGB")

    def paint(self, target: pygame.Surface, draws: DrawList) -> None:
        for image, sx, sy, sw, sh, x, y, width, height, mirrored, opacity in zip(
            *[iter(draws)] * DRAW_SIZE, strict=True
        ):
            if sw == sh == 1:
                self._fill(target, self._image(image).get_at((sx, sy)), (x, y, width, height), opacity)
            elif image in self._baked and (sw, sh, mirrored, opacity) == (width, height, 0, OPAQUE):
                target.blit(self._baked[image], (x, y), (sx, sy, sw, sh))
            elif sw >= VIEW_WIDTH and (sw, sh, mirrored, opacity) == (width, height, 0, OPAQUE):
                # A backdrop's layer is cut short at many heights. They share a few cached pieces.
                rows = ceil(sh / BAND) * BAND
                target.blit(
                    self._piece(image, (sx, sy, sw, rows), (sw, rows), 0, False), (x, y), (0, 0, sw, sh)
                )
            else:
                piece = self._piece(image, (sx, sy, sw, sh), (width, height), mirrored, opacity != OPAQUE)
                if opacity != OPAQUE:
                    piece.set_alpha(opacity)
                target.blit(piece, (x, y))

    def _image(self, image: int) -> pygame.Surface:
        return self._sheets.get(image) or self._baked[image]

    def _fill(self, target: pygame.Surface, colour: pygame.Color, box: Box, opacity: int) -> None:
        """Fills come in every size, and would crowd the sprites out of the cache."""
        area = target.get_rect().clip(box)
        if colour == pygame.Color(CLEAR) or not area:
            return
        if opacity == OPAQUE:
            target.fill(colour, area)
        else:
            veil = pygame.Surface(area.size, depth=32)
            veil.fill(colour)
            veil.set_alpha(opacity)
            target.blit(veil, area)

    def _cut(
        self, image: int, source: Box, size: tuple[int, int], mirrored: int, faded: bool
    ) -> pygame.Surface:
        piece = new_surface(*source[2:])
        piece.blit(self._image(image), (0, 0), source)
        piece = pygame.transform.scale(pygame.transform.flip(piece, bool(mirrored), False), size)
        # Changing the opacity of a run-length encoded surface mixes its colour key into it for good.
        piece.set_colorkey(CLEAR, 0 if faded else pygame.RLEACCEL)
        return piece
