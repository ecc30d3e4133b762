"""Draw lists on pygame surfaces. Needs no window, so pictures can be made offline too."""

import sys
from collections.abc import Generator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import count, product
from math import ceil
from pathlib import Path
from struct import Struct
from typing import TypeAlias

import pygame

from game.hosts.protocol import DRAW_SIZE, ENTER_BOX, LEAVE_BOX, OPAQUE, VIEW_WIDTH, DrawList

# Colour keys blit several times faster than per-pixel alpha, above all in WebAssembly.
CLEAR = (255, 0, 255)
CACHED_SPRITES = 2048
CACHED_PIECES = 512
CACHED_PIXELS = 2_500_000  # in all of them; a theme's backdrop takes up to 1,900,000
BLOCK = 128  # pixels each way
CACHED_FILLS = 256
# A rectangle is its source, its place and its style. Without the place it is a look, and looks recur.
_RECTANGLE = Struct("20s 2i 16s")
_LOOK = Struct("5i 4i")
_CLEAR_COLOUR = pygame.Color(CLEAR)
_BLACK = pygame.Color("black")

Box: TypeAlias = tuple[int, int, int, int]


def new_surface(width: int, height: int) -> pygame.Surface:
    surface = pygame.Surface((width, height), depth=32)
    surface.fill(CLEAR)
    return surface


def _whole(image: int, surface: pygame.Surface) -> bytes:
    """The look of all of an image, just as it is."""
    return _LOOK.pack(image, 0, 0, *surface.size, *surface.size, False, OPAQUE)


def _read_png(png: bytes) -> pygame.Surface:
    if sys.platform == "emscripten":  # there, pygame reads only from a path
        (path := Path("/tmp/picture.png")).write_bytes(png)
        return pygame.image.load(path)
    return pygame.image.load(BytesIO(png))


def _rgba(picture: pygame.Surface) -> bytes:
    surface = pygame.Surface(picture.size, pygame.SRCALPHA)
    surface.blit(picture)  # so that a colour key becomes clear
    return pygame.image.tobytes(surface, "RGBA")


def _decode(png: bytes) -> bytes:
    try:
        return _rgba(_read_png(png))
    except pygame.error:
        return b""


def _suits_a_colour_key(sheet: pygame.Surface) -> bool:
    """Whether each pixel is either clear, or opaque and not the key's colour."""
    if sheet.get_bitsize() == 8:  # SDL keeps a palette only if no colour is translucent
        return _CLEAR_COLOUR not in sheet.get_palette()
    seen, opaque = (pygame.mask.from_surface(sheet, least).count() for least in (0, OPAQUE - 1))
    return seen == opaque and not pygame.mask.from_threshold(sheet, CLEAR, (1, 1, 1, OPAQUE)).count()


class PygameImages:
    def __init__(self) -> None:
        self._numbers = count()
        self._loaded: dict[Path, int] = {}
        self._sheets: dict[int, pygame.Surface] = {}
        self._baked: dict[int, pygame.Surface] = {}
        self._translucent: dict[int, pygame.Surface] = {}  # with an opacity for each pixel, and no colour key
        self._sprites: dict[bytes, pygame.Surface] = {}  # by look, for those that are one plain blit
        self._blocks = lru_cache(CACHED_PIECES)(self._cut_blocks)
        self._piece = lru_cache(CACHED_PIECES)(self._cut)
        self._pixels_cut = 0
        self._fills = lru_cache(CACHED_FILLS)(self._mix)

    def load(self, path: Path) -> int:
        if path not in self._loaded:
            sheet = pygame.image.load(path)
            if _suits_a_colour_key(sheet):
                self._loaded[path] = image = next(self._numbers)
                self._sheets[image] = sheet  # only pieces cut from it are drawn
            else:
                self._loaded[path] = self.upload(*sheet.size, _rgba(sheet))
        return self._loaded[path]

    def bake(self, width: int, height: int, draws: DrawList) -> int:
        if not self._translucent.keys().isdisjoint(draws[::DRAW_SIZE]):
            self._translucent[image := next(self._numbers)] = pygame.Surface((width, height), pygame.SRCALPHA)
            self.paint(self._translucent[image], draws)
            return image
        surface = new_surface(width, height)
        self.paint(surface, draws)
        surface.set_colorkey(CLEAR, pygame.RLEACCEL)
        image = next(self._numbers)
        self._baked[image] = self._sprites[_whole(image, surface)] = surface
        return image

    def decode(self, pngs: Sequence[bytes]) -> Generator[None, None, list[bytes]]:
        yield from ()
        return [_decode(png) for png in pngs]

    def upload(self, width: int, height: int, rgba: bytes) -> int:
        # In the view's own order of channels, which blits several times faster.
        surface = pygame.Surface((width, height), pygame.SRCALPHA)
        surface.blit(pygame.image.frombuffer(rgba, (width, height), "RGBA"))
        self._translucent[image := next(self._numbers)] = surface
        return image

    def discard(self, image: int) -> None:
        if self._translucent.pop(image, None):
            self._forget_pieces()
        else:
            del self._sprites[_whole(image, self._baked.pop(image))]

    def pixels(self, draws: DrawList, width: int, height: int) -> bytes:
        """A draw list's picture, as RGB."""
        surface = new_surface(width, height)
        self.paint(surface, draws)
        return pygame.image.tobytes(surface, "RGB")

    def paint(self, target: pygame.Surface, draws: DrawList) -> None:
        if self._pixels_cut > CACHED_PIXELS or len(self._sprites) > CACHED_SPRITES:
            self._forget_pieces()
        run: list[tuple[pygame.Surface, tuple[int, int]]] = []  # one call draws them all
        known = self._sprites.get
        right = down = 0
        outer: list[tuple[int, int, pygame.Rect]] = []  # what to go back to on leaving each box
        for source, x, y, style in _RECTANGLE.iter_unpack(draws):
            if sprite := known(source + style):
                run.append((sprite, (x + right, y + down)))
                continue
            if run:
                target.fblits(run)
                run.clear()
            image, dx, dy, _, _, width, height, _, _ = _LOOK.unpack(source + style)
            if image == ENTER_BOX:
                outer.append((right, down, target.get_clip()))
                target.set_clip(target.get_clip().clip(x + right, y + down, width, height))
                right, down = right + dx, down + dy
            elif image == LEAVE_BOX:
                right, down, clip = outer.pop()
                target.set_clip(clip)
            else:
                self._paint_other(target, source + style, x + right, y + down)
        target.fblits(run)

    def _forget_pieces(self) -> None:
        """Wind is cut to ever new sizes, and an old theme's backdrop is large. What is in use comes back."""
        self._sprites = {_whole(image, surface): surface for image, surface in self._baked.items()}
        self._piece.cache_clear()
        self._blocks.cache_clear()
        self._pixels_cut = 0

    def _paint_other(self, target: pygame.Surface, look: bytes, x: int, y: int) -> None:
        image, sx, sy, sw, sh, width, height, mirrored, opacity = _LOOK.unpack(look)
        changed = mirrored or sw != width or sh != height
        if image in self._translucent:
            sheet = self._translucent[image]
            sprite = sheet.subsurface(sheet.get_rect().clip(sx, sy, sw, sh))
            if changed:
                sprite = pygame.transform.flip(sprite, bool(mirrored), False)
                sprite = pygame.transform.scale(sprite, (width, height))
                self._pixels_cut += width * height
            sprite.set_alpha(opacity)
            self._sprites[look] = sprite
            target.blit(sprite, (x, y))
        elif sw == sh == 1:
            area = target.get_clip().clip(x, y, width, height)
            for colour, blend in self._fills(image, sx, sy, opacity) if area else ():
                target.fill(colour, area, blend)
        elif opacity != OPAQUE:
            piece = self._piece(image, (sx, sy, sw, sh), (width, height), mirrored, True)
            piece.set_alpha(opacity)
            target.blit(piece, (x, y))
        elif image in self._baked and not changed:
            target.blit(self._baked[image], (x, y), (sx, sy, sw, sh))
        elif sw >= VIEW_WIDTH and not changed:
            # A backdrop's layer is cut short at many heights. They share their blocks.
            blocks, clip = self._blocks(image, sx, sy, sw, ceil(sh / BLOCK)), target.get_clip()
            target.set_clip(clip.clip(x, y, sw, sh))
            target.fblits([(block, (x + left, y + top)) for block, left, top in blocks])
            target.set_clip(clip)
        else:
            sprite = self._cut(image, (sx, sy, sw, sh), (width, height) if changed else None, mirrored)
            self._sprites[look] = sprite
            target.blit(sprite, (x, y))

    def _cut_blocks(
        self, image: int, x: int, y: int, width: int, rows: int
    ) -> list[tuple[pygame.Surface, int, int]]:
        """SDL steps through all of a surface's runs, even outside the view, but skips a block that is."""
        return [
            (self._piece(image, (x + left, y + top, min(BLOCK, width - left), BLOCK)), left, top)
            for top, left in product(range(0, rows * BLOCK, BLOCK), range(0, width, BLOCK))
        ]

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
