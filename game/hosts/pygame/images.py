"""Draw lists on pygame surfaces. Needs no window, so pictures can be made offline too."""

from functools import lru_cache
from itertools import count
from math import ceil
from struct import Struct
from typing import TypeAlias

import pygame

from game.hosts.protocol import OPAQUE, VIEW_WIDTH, DrawList
from game.paths import ATLASES

# Colour keys blit several times faster than per-pixel alpha, above all in WebAssembly.
CLEAR = (255, 0, 255)
CACHED_LOOKS = 2048
CACHED_PIECES = 512
CACHED_PIXELS = 2_500_000  # in both together; a theme's backdrop takes up to 1,900,000
BAND = 128  # rows
CACHED_FILLS = 256
# A rectangle is its source, its place and its style. Without the place it is a look, and looks recur.
_RECTANGLE = Struct("20s 2i 16s")
_LOOK = Struct("5i 4i")
_CLEAR_COLOUR = pygame.Color(CLEAR)
_BLACK = pygame.Color("black")

Box: TypeAlias = tuple[int, int, int, int]
Look: TypeAlias = tuple[int, ...]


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
        self._read = lru_cache(CACHED_LOOKS)(self._decode)
        self._piece = lru_cache(CACHED_PIECES)(self._cut)
        self._pixels_cut = 0
        self._fills = lru_cache(CACHED_FILLS)(self._mix)

    def atlas(self, name: str) -> int:
        if name not in self._atlases:
            # It keeps its palette, and so a quarter of the size. Only pieces cut from it are drawn.
            sheet = pygame.image.load(ATLASES / f"{name}.png")
            self._atlases[name] = image = next(self._numbers)
            self._sheets[image] = sheet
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
        if self._pixels_cut > CACHED_PIXELS:
            self._forget_pieces()
        sprites: list[tuple[pygame.Surface, tuple[int, int]]] = []  # one call draws a whole run of them
        read = self._read
        for source, x, y, style in _RECTANGLE.iter_unpack(draws):
            sprite, look = read(source + style)
            if sprite:
                sprites.append((sprite, (x, y)))
                continue
            if sprites:
                target.fblits(sprites)
                sprites.clear()
            self._paint_other(target, look, x, y)
        target.fblits(sprites)

    def _forget_pieces(self) -> None:
        """Wind is cut to ever new sizes, and an old theme's backdrop is large. What is in use comes back."""
        self._read.cache_clear()
        self._piece.cache_clear()
        self._pixels_cut = 0

    def _decode(self, packed: bytes) -> tuple[pygame.Surface | None, Look]:
        """With a surface of its own, if it is a plain sprite."""
        image, sx, sy, sw, sh, width, height, mirrored, opacity = look = _LOOK.unpack(packed)
        if image in self._baked or opacity != OPAQUE or sw == sh == 1 or sw >= VIEW_WIDTH:
            return None, look
        changed = mirrored or sw != width or sh != height
        return self._cut(image, (sx, sy, sw, sh), (width, height) if changed else None, mirrored), look

    def _paint_other(self, target: pygame.Surface, look: Look, x: int, y: int) -> None:
        image, sx, sy, sw, sh, width, height, mirrored, opacity = look
        if sw == sh == 1:
            area = target.get_rect().clip(x, y, width, height)
            for colour, blend in self._fills(image, sx, sy, opacity) if area else ():
                target.fill(colour, area, blend)
        elif opacity != OPAQUE:
            piece = self._piece(image, (sx, sy, sw, sh), (width, height), mirrored, True)
            piece.set_alpha(opacity)
            target.blit(piece, (x, y))
        elif mirrored or sw != width or sh != height:
            target.blit(self._piece(image, (sx, sy, sw, sh), (width, height), mirrored), (x, y))
        elif image in self._baked:
            target.blit(self._baked[image], (x, y), (sx, sy, sw, sh))
        else:
            # A backdrop's layer is cut short at many heights. They share a few cached pieces.
            rows = ceil(sh / BAND) * BAND
            target.blit(self._piece(image, (sx, sy, sw, rows)), (x, y), (0, 0, sw, sh))

    def _image(self, image: int) -> pygame.Surface:
        return self._sheets.get(image) or self._baked[image]

    def _mix(self, image: int, x: int, y: int, opacity: int) -> list[tuple[pygame.Color, int]]:
        """The fills that lay on a pixel's colour. Pieces of every size would crowd the cache."""
        colour = self._cut(image, (x, y, 1, 1)).get_at((0, 0))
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
        self._pixels_cut += piece.width * piece.height
        return piece
