"""Drawing for the desktop's dialogs: laid out on 512 x 288, and drawn in the window's pixels."""

import pygame
from pygame import Rect

from game.hosts.protocol import VIEW_WIDTH

# Pasted text and file names can be in any script, and pygame's own font has no Vietnamese.
FONTS = "segoeui,arial,notosans,dejavusans,liberationsans"
FONT_SIZE = 10
PADDING = 5
INK, NIGHT, PLUM, LILAC, GOLD, WHITE = "#1c1229", "#35234a", "#4f3a73", "#a48bc9", "#fbc53f", "#fffdf4"
MOST_LETTERS = 160  # more than any line has room for


def font_of_size(pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.font.SysFont(FONTS, pixels)


class Panel:
    def __init__(self, size: tuple[int, int], frame: Rect) -> None:
        self.surface = pygame.Surface(size, pygame.SRCALPHA)
        self._zoom = size[0] / VIEW_WIDTH
        self._font = font_of_size(round(FONT_SIZE * self._zoom))
        self.box(frame.inflate(2, 2), LILAC)
        self.box(frame, NIGHT)

    def box(self, area: Rect, colour: str) -> None:
        self.surface.fill(colour, self._zoomed(area))

    def paragraph(self, area: Rect, text: str) -> None:
        room = self._zoomed(area)
        self.surface.blit(
            self._font.render(text, True, WHITE, wraplength=room.width), room, ((0, 0), room.size)
        )

    def line(self, area: Rect, text: str, colour: str = WHITE, centred: bool = False) -> None:
        """Text that is too long loses its middle."""
        room = self._zoomed(area.inflate(-2 * PADDING, 0))
        shown, half = text, min(len(text), MOST_LETTERS) // 2
        while len(shown) > MOST_LETTERS + 1 or (half > 1 and self._width(shown) > room.width):
            half -= 1
            shown = f"{text[:half]}…{text[-half:]}"
        picture = self._font.render(printable(shown), True, colour)
        place = picture.get_rect(center=room.center) if centred else picture.get_rect(midleft=room.midleft)
        self.surface.blit(picture, place)

    def button(self, area: Rect, label: str, chosen: bool, centred: bool = True) -> None:
        self.box(area, GOLD if chosen else PLUM)
        self.line(area, label, INK if chosen else WHITE, centred)

    def _width(self, text: str) -> int:
        return self._font.size(printable(text))[0]

    def _zoomed(self, area: Rect) -> Rect:
        left, top, right, bottom = (round(edge * self._zoom) for edge in (*area.topleft, *area.bottomright))
        return Rect(left, top, right - left, bottom - top)


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
