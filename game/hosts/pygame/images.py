"""Draw lists on pygame surfaces. Needs no window, so pictures can be made offline too."""

from functools import lru_cache
from itertools import count
from math import ceil
from struct import Struct
from typing import TypeAlias

import pygame

from game.hosts.protocol import DRAW_SIZE, OPAQUE, VIEW_WIDTH, DrawList
from game.paths import ATLASES

# Colour keys blit several times faster than per-pixel alpha, above all in WebAssembly.
CLEAR = (255, 0, 255)
CACHED_PIECES = 2048
BAND = 128  # rows
SMALL_AREA = 256  # pixels; up to this, finding a cached piece is slower than drawing from its atlas
CACHED_FILLS = 256
_RECTANGLE = Struct(f"{DRAW_SIZE}i")
_CLEAR_COLOUR = pygame.Color(CLEAR)
_BLACK = pygame.Color("black")

Box: TypeAlias = tuple[int, int, int, int]


def new_surface(width: int, height: int) -> pygame.Surface:
    surface = pygame.Surface((width, height), depth=32)
    surface.fill(CLEAR)
    return surface


def blacken(surface: pygame.Surface) -> None:
    """pygame's blending fills use SIMD, which makes this three times as fast as a plain one."""
    surface.fill(_BLACK, None, pygame.BLEND_RGB_MIN)


class PygameImages:
    def __init__(self) -> None:
        self._numbers = count()
        self._atlases: dict[str, int] = {}
        self._sheets: dict[int, pygame.Surface] = {}
        self._baked: dict[int, pygame.Surface] = {}
        self._piece = lru_cache(CACHED_PIECES)(self._cut)
        self._fills = lru_cache(CACHED_FILLS)(self._mix)

    def atlas(self, name: str) -> int:
        if name not in self._atlases:
            picture = pygame.image.load(ATLASES / f"{name}.png")
            self._atlases[name] = image = next(self._numbers)
            self._sheets[image] = new_surface(*picture.size)
            self._sheets[image].blit(picture)
            self._sheets[image].set_colorkey(CLEAR)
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
        blit, baked, cut, bounds = target.blit, self._baked, self._piece, target.get_rect()
        for image, sx, sy, sw, sh, x, y, width, height, mirrored, opacity in _RECTANGLE.iter_unpack(draws):
            if sw == 1 and sh == 1:
                area = bounds.clip(x, y, width, height)
                for colour, blend in self._fills(image, sx, sy, opacity) if area else ():
                    target.fill(colour, area, blend)
            elif opacity != OPAQUE:
                piece = cut(image, (sx, sy, sw, sh), (width, height), mirrored, True)
                piece.set_alpha(opacity)
                blit(piece, (x, y))
            elif mirrored or sw != width or sh != height:
                blit(cut(image, (sx, sy, sw, sh), (width, height), mirrored), (x, y))
            elif image in baked:
                blit(baked[image], (x, y), (sx, sy, sw, sh))
            elif sw >= VIEW_WIDTH:
                # A backdrop's layer is cut short at many heights. They share a few cached pieces.
                rows = ceil(sh / BAND) * BAND
                blit(cut(image, (sx, sy, sw, rows)), (x, y), (0, 0, sw, sh))
            elif sw * sh > SMALL_AREA:
                blit(cut(image, (sx, sy, sw, sh)), (x, y))
            else:
                blit(self._sheets[image], (x, y), (sx, sy, sw, sh))

    def _image(self, image: int) -> pygame.Surface:
        return self._sheets.get(image) or self._baked[image]

    def _mix(self, image: int, x: int, y: int, opacity: int) -> list[tuple[pygame.Color, int]]:
        """The fills that lay on a pixel's colour. Pieces of every size would crowd the cache."""
        colour = self._image(image).get_at((x, y))
        if colour == _CLEAR_COLOUR:
            return []
        if opacity == OPAQUE:
            return [(colour, 0)]
        # Dimming and then adding takes less than half the time of a translucent blit.
        kept = OPAQUE - opacity
        dimming, tint = pygame.Color(kept, kept, kept), _BLACK.lerp(colour, opacity / OPAQUE)
        return [(dimming, pygame.BLEND_RGB_MULT), (tint, pygame.BLEND_RGB_ADD)]

    def _cut(
        self,
        image: int,
        source: Box,
        size: tuple[int, int] | None = None,
        mirrored: int = 0,
        faded: bool = False,
    ) -> pygame.Surface:
        piece = new_surface(*source[2:])
        piece.blit(self._image(image), (0, 0), source)
        if size:
            piece = pygame.transform.scale(pygame.transform.flip(piece, bool(mirrored), False), size)
        # Changing the opacity of a run-length encoded surface mixes its colour key into it for good.
        piece.set_colorkey(CLEAR, 0 if faded else pygame.RLEACCEL)
        return piece
