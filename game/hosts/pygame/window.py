"""The desktop window: the view, zoomed, at the display's rate."""

import os
import sys
import time
from math import ceil
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH, Window
from game.hosts.pygame.window_shape import Shape, opening_shape, remember
from game.paths import ICON, in_game

VIEW_SIZE = (VIEW_WIDTH, VIEW_HEIGHT)
SHADE = (28, 18, 41, 170)  # over the game, under a dialog
NEAREST, LINEAR = 0, 1
USUAL_REFRESH_RATE = 60
GRAPHICS_CARDS = (Path("/dev/dri"), Path("/dev/nvidiactl"), Path("/dev/dxg"))
NO_DISPLAY = "There is no display to open a window on. `rainhop web` plays in a browser instead."


def avoid_emulated_opengl() -> None:
    """With no graphics card, as in many virtual machines, X11 emulates one, far slower than SDL draws."""
    if (
        sys.platform == "linux"
        and pygame.display.get_driver() == "x11"
        and not any(map(Path.exists, GRAPHICS_CARDS))
    ):
        os.environ.setdefault("SDL_RENDER_DRIVER", "software")
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class DesktopWindow:
    can_fullscreen = True

    def __init__(self, title: str = "Rainhop") -> None:
        try:
            pygame.display.init()
            # With no display, SDL settles for a driver that shows nothing.
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise OSError(NO_DISPLAY)
            avoid_emulated_opengl()
            self._shape = opening_shape(*pygame.display.get_desktop_sizes()[0])
            self._window = pygame.Window(title, self._shape[:2], resizable=True, allow_high_dpi=True)
            self._renderer = Renderer(self._window, vsync=True, target_texture=True)
        except pygame.error as error:
            raise OSError(f"The window could not be opened: {error}.") from error
        self._window.minimum_size = VIEW_SIZE
        self._window.set_icon(pygame.image.load(in_game(ICON)))
        self._renderer.draw_color, self._renderer.draw_blend_mode = SHADE, pygame.BLENDMODE_BLEND
        self.set_view(*VIEW_SIZE, 1.0)
        self._enlarged: Texture | None = None
        self._overlay: tuple[pygame.Surface, Texture] | None = None
        if self._shape.fullscreen:
            self._window.set_fullscreen(desktop=True)
        # A shade fast, so that vertical sync sets the pace wherever it works.
        self._period = 1 / ((max(pygame.display.get_desktop_refresh_rates()) or USUAL_REFRESH_RATE) + 1)
        self._due = time.perf_counter()

    def measure(self) -> Window:
        width, height = self._window.size
        return Window(width, height, self._renderer.get_viewport().width / width)

    def set_view(self, width: int, height: int, zoom: float) -> None:
        self._view = Texture(self._renderer, (width, height), streaming=True, scale_quality=NEAREST)
        self._zoom = round(zoom * self.measure().pixel_ratio, 6)  # in device pixels

    def locate(self, x: int, y: int) -> tuple[float, float]:
        """From SDL's place of the mouse to the window's units."""
        return x, y

    def show(self, view: pygame.Surface, overlay: pygame.Surface | None) -> None:
        self._view.update(view)
        picture = self._enlarge(ceil(self._zoom)) if self._zoom % 1 else self._view
        picture.draw(dstrect=(0, 0, round(view.width * self._zoom), round(view.height * self._zoom)))
        if overlay:
            if not self._overlay or self._overlay[0] is not overlay:
                self._overlay = overlay, Texture.from_surface(self._renderer, overlay)
            whole = self._renderer.get_viewport()
            self._renderer.fill_rect(whole)
            self._overlay[1].draw(dstrect=overlay.get_rect(center=whole.center))
        self._renderer.present()

    def pace(self) -> None:
        """Sleep out what is left of the frame: all of it, if nothing was shown."""
        now = time.perf_counter()
        self._due = max(self._due + self._period, now)
        time.sleep(self._due - now)

    def toggle_fullscreen(self) -> None:
        self._remember(not self._shape.fullscreen)
        if self._shape.fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def close(self) -> None:
        self._remember(self._shape.fullscreen)

    def set_language(self, code: str) -> None:
        """The window has no words of its own."""

    def warn_before_leaving(self, wanted: bool) -> None:
        """Closing the window reaches the game as an input, so the game can ask for itself."""

    def _remember(self, fullscreen: bool) -> None:
        # Just after leaving fullscreen, the window may still have the desktop's size.
        is_windowed = (
            not self._shape.fullscreen and self._window.size not in pygame.display.get_desktop_sizes()
        )
        shape = Shape(*(self._window.size if is_windowed else self._shape[:2]), fullscreen)
        if shape != self._shape:
            self._shape = shape
            remember(shape)

    def _enlarge(self, zoom: int) -> Texture:
        """A whole zoom, smoothly shrunk to fit, keeps pixels even and blurs only one row at each edge."""
        size = (self._view.width * zoom, self._view.height * zoom)
        if not self._enlarged or self._enlarged.get_rect().size != size:
            self._enlarged = Texture(self._renderer, size, target=True, scale_quality=LINEAR)
        self._renderer.target = self._enlarged
        self._view.draw()
        self._renderer.target = None
        return self._enlarged
