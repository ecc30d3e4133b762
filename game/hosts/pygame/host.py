"""Joins the parts into a Host, and turns SDL's events into the game's input."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH, DrawList, Frame, Input
from game.hosts.pygame.files import read_file
from game.hosts.pygame.images import PygameImages, new_surface
from game.hosts.pygame.keys import KEY_NAMES, layout_labels
from game.hosts.pygame.speaker import PygameSpeaker
from game.hosts.pygame.touch import TouchControls

if sys.platform == "emscripten":
    from game.hosts.pygame.page import PageCanvas as Window
    from game.hosts.pygame.page import PageDialogs as Dialogs
    from game.hosts.pygame.page import PageStorage as Storage
    from game.hosts.pygame.page_pads import PagePads as Pads
else:
    from game.hosts.pygame.dialogs import WindowDialogs as Dialogs
    from game.hosts.pygame.pads import Pads
    from game.hosts.pygame.storage import FileStorage as Storage
    from game.hosts.pygame.window import Window

IN_PAGE = sys.platform == "emscripten"
AUDIO_BUFFER = 2048 if IN_PAGE else 512  # a page mixes between frames, on their thread
SDL_HINTS = {
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # south is south on Nintendo's pads too
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window and blurs it
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
STICK_DRIFT = 0.5
TRACKPAD = -1  # SDL's device number for fingers that are really the mouse
SPOIL_THE_PICTURE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.RENDER_TARGETS_RESET)


@contextmanager
def drivers_hushed() -> Iterator[None]:
    """ALSA and Wayland complain on standard error when SDL merely asks whether they are there."""
    if sys.platform != "linux":
        yield
        return
    standard_error = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)


class PygameHost:
    """Raises OSError where no window can be opened."""

    prefers_reduced_motion = False  # SDL cannot tell
    can_quit = not IN_PAGE

    def __init__(self) -> None:
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        with drivers_hushed():
            self._window = Window()
            self.speaker = PygameSpeaker(AUDIO_BUFFER)
        pygame.key.stop_text_input()  # or an input method turns W, A, S and D into other letters
        self.images = PygameImages()
        self.storage = Storage()
        self.dialogs = Dialogs()
        self._pads = Pads()
        self._touch = TouchControls()
        self._labels = layout_labels()
        self._view = new_surface(VIEW_WIDTH, VIEW_HEIGHT)
        self._shown: object = None

    @property
    def languages(self) -> Sequence[str]:
        return list(dict.fromkeys(locale["language"] for locale in pygame.system.get_pref_locales()))

    @property
    def can_fullscreen(self) -> bool:
        return self._window.can_fullscreen

    def set_language(self, code: str) -> None:
        self._window.set_language(code)

    def warn_before_leaving(self, wanted: bool) -> None:
        self._window.warn_before_leaving(wanted)

    async def next_frame(self, frame: Frame) -> None:
        inputs: list[Input] = []
        for event in pygame.event.get():
            given = list(self._translate(event))
            self._notice_devices(given)
            inputs += self.dialogs.intercept(event, given)
        inputs += self.dialogs.answers()
        self._show(frame(time.perf_counter(), inputs))
        self._window.pace()
        await asyncio.sleep(0)

    def key_label(self, name: str) -> str | None:
        return self._labels.get(name)

    def rumble(self, strength: float, seconds: float) -> None:
        self._pads.rumble(strength, seconds)

    def toggle_fullscreen(self) -> None:
        self._window.toggle_fullscreen()

    def force_whole_zoom(self, forced: bool) -> None:
        self._window.force_whole_zoom = forced

    def show_touch_controls(self, wanted: bool) -> None:
        self._touch.wanted = wanted

    def publish(self, state: Callable[[], Mapping[str, object]]) -> None:
        """No scripts run beside this host."""

    def mark(self, name: str) -> None:
        """This host keeps no timeline."""

    def close(self) -> None:
        self._pads.close()
        del self._window  # its textures must go before SDL does
        pygame.quit()

    def _translate(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN if event.scancode in KEY_NAMES:
                yield Input("down", KEY_NAMES[event.scancode])
            case pygame.KEYUP if event.scancode in KEY_NAMES:
                yield Input("up", KEY_NAMES[event.scancode])
            case pygame.MOUSEMOTION if not event.touch:
                yield Input("point", "", *self._mouse_in_view(*event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT and not event.touch:
                yield Input("click", "mouse", *self._mouse_in_view(*event.pos))
            case pygame.FINGERDOWN if event.touch_id != TRACKPAD:
                yield from self._touch.press(event.finger_id, *self._window.to_view(event.x, event.y))
            case pygame.FINGERMOTION:
                yield from self._touch.slide(event.finger_id, self._window.to_view(event.x, event.y)[0])
            case pygame.FINGERUP:
                yield from self._touch.lift(event.finger_id)
            case pygame.DROPFILE:
                yield read_file(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                yield Input("lost")
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                yield Input("hidden")
            case pygame.QUIT:
                yield Input("quit")
            case pygame.KEYMAPCHANGED:
                self._labels = layout_labels()
            case kind if kind in SPOIL_THE_PICTURE:
                self._shown = None
            case _:
                yield from self._pads.translate(event)

    def _mouse_in_view(self, x: int, y: int) -> tuple[float, float]:
        width, height = self._window.size
        return self._window.to_view(x / width, y / height)

    def _notice_devices(self, inputs: Sequence[Input]) -> None:
        """Keep the pointer and the touch controls out of the way of someone who is not using them."""
        for kind, name, x, y, _ in inputs:
            if kind == "lost":
                self._touch.forget_fingers()
            elif kind == "point":
                pygame.mouse.set_visible(True)
            elif (kind == "down" and not name.startswith("Touch")) or (
                kind == "stick" and max(abs(x), abs(y)) > STICK_DRIFT
            ):
                self._touch.in_use = False
                pygame.mouse.set_visible(False)

    def _show(self, draws: DrawList) -> None:
        area = self._window.view_area
        overlay = self.dialogs.overlay(area.size)
        picture = (draws.tobytes(), self._touch.shown, overlay, area)
        if picture != self._shown:
            self._shown = picture
            self.images.paint(self._view, draws)
            self._touch.draw(self._view)
            self._window.show(self._view, overlay)
