"""Joins the parts into a Host, and turns SDL's events into the game's input."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.hosts.protocol import (
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    SHORTCUTS,
    VIEW_HEIGHT,
    VIEW_WIDTH,
    DrawList,
    Frame,
    Input,
    PointerKind,
)
from game.hosts.pygame.downloads import NoDownloads
from game.hosts.pygame.files import read_file
from game.hosts.pygame.images import PygameImages, new_surface
from game.hosts.pygame.keys import KEY_NAMES, layout_labels
from game.hosts.pygame.speaker import PygameSpeaker

if sys.platform == "emscripten":
    from game.hosts.pygame.page import PageCanvas as Display
    from game.hosts.pygame.page import PageDialogs as Dialogs
    from game.hosts.pygame.page import PageStorage as Storage
    from game.hosts.pygame.page_pads import PagePads as Pads
else:
    from game.hosts.pygame.dialogs import WindowDialogs as Dialogs
    from game.hosts.pygame.pads import Pads
    from game.hosts.pygame.storage import FileStorage as Storage
    from game.hosts.pygame.window import DesktopWindow as Display

IN_PAGE = sys.platform == "emscripten"
AUDIO_BUFFER = 2048 if IN_PAGE else 512  # a page mixes between frames, on their thread
SDL_HINTS = {
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # south is south on Nintendo's pads too
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window and blurs it
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
STICK_DRIFT = 0.5
TRACKPAD = -1  # SDL's device number for fingers that are really the mouse
FINGER_EVENTS: dict[int, PointerKind] = {
    pygame.FINGERDOWN: "pointer_down",
    pygame.FINGERMOTION: "pointer_move",
    pygame.FINGERUP: "pointer_up",
}
OTHER_BUTTONS = {pygame.BUTTON_MIDDLE: MIDDLE_BUTTON, pygame.BUTTON_RIGHT: RIGHT_BUTTON}
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
WHEEL_NOTCH = 100  # as far as a browser scrolls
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
    address = ""

    def __init__(self, title: str = "Rainhop") -> None:
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        with drivers_hushed():
            self._display = Display(title)
            self.speaker = PygameSpeaker(AUDIO_BUFFER)
        pygame.key.stop_text_input()  # or an input method turns W, A, S and D into other letters
        self.images = PygameImages()
        self.storage = Storage()
        self.dialogs = Dialogs()
        self.downloads = NoDownloads()
        self._pads = Pads()
        self.window = self._display.measure()
        self._labels = layout_labels()
        self._view = new_surface(VIEW_WIDTH, VIEW_HEIGHT)
        self._shown: object = None
        self._editing = False

    @property
    def languages(self) -> Sequence[str]:
        return list(dict.fromkeys(locale["language"] for locale in pygame.system.get_pref_locales()))

    @property
    def can_fullscreen(self) -> bool:
        return self._display.can_fullscreen

    def set_editing(self, wanted: bool) -> None:
        self._editing = wanted

    def set_language(self, code: str) -> None:
        self._display.set_language(code)

    def warn_before_leaving(self, wanted: bool) -> None:
        self._display.warn_before_leaving(wanted)

    def set_view(self, width: int, height: int, zoom: float) -> None:
        self._view, self._shown = new_surface(width, height), None
        self._display.set_view(width, height, zoom)

    async def next_frame(self, frame: Frame) -> None:
        inputs: list[Input] = []
        for event in pygame.event.get():
            given = list(self._translate(event))
            self._show_or_hide_mouse(given)
            inputs += self.dialogs.intercept(event, given, self.window)
        inputs += self.dialogs.answers()
        if (window := self._display.measure()) != self.window:
            self.window = window
            inputs.append(Input("resize"))
        self._show(frame(time.perf_counter(), inputs))
        self._display.pace()
        await asyncio.sleep(0)

    def key_label(self, name: str) -> str | None:
        return self._labels.get(name)

    def rumble(self, strength: float, seconds: float) -> None:
        self._pads.rumble(strength, seconds)

    def toggle_fullscreen(self) -> None:
        self._display.toggle_fullscreen()

    def vibrate(self, seconds: float) -> None:
        """SDL cannot shake a phone."""

    def publish(self, state: Callable[[], object], targets: Callable[[], object]) -> None:
        """No scripts run beside this host."""

    def mark(self, name: str) -> None:
        """This host keeps no timeline."""

    def close(self) -> None:
        self._pads.close()
        self._display.close()
        del self._display  # its textures must go before SDL does
        pygame.quit()

    def _translate(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN if self._editing and event.mod & COMMAND_KEYS:
                name = KEY_NAMES.get(event.scancode, "")
                letter = chr(event.key).upper() if pygame.K_a <= event.key <= pygame.K_z else name[3:]
                if letter in set(SHORTCUTS):
                    button = f"Ctrl+{'Shift+' if event.mod & pygame.KMOD_SHIFT else ''}{letter}"
                    yield from (Input("down", button), Input("up", button))
            case pygame.MOUSEWHEEL if self._editing and pygame.key.get_mods() & COMMAND_KEYS:
                yield Input("wheel", "zoom", 0.0, -event.precise_y * WHEEL_NOTCH)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if (
                self._editing and event.button in OTHER_BUTTONS
            ):
                phase: PointerKind = "pointer_up" if event.type == pygame.MOUSEBUTTONUP else "pointer_down"
                yield Input(
                    phase, "mouse", *self._display.locate(*event.pos), pointer=OTHER_BUTTONS[event.button]
                )
            case pygame.KEYDOWN if event.scancode in KEY_NAMES:
                yield Input("down", KEY_NAMES[event.scancode])
            case pygame.KEYUP if event.scancode in KEY_NAMES:
                yield Input("up", KEY_NAMES[event.scancode])
            # A window that opens under a still mouse gets a motion of nothing, which must not move the focus.
            case pygame.MOUSEMOTION if any(event.rel) and not event.touch:
                yield Input("pointer_move", "mouse", *self._display.locate(*event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT and not event.touch:
                yield Input("pointer_down", "mouse", *self._display.locate(*event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT and not event.touch:
                yield Input("pointer_up", "mouse", *self._display.locate(*event.pos))
            case pygame.MOUSEWHEEL:
                yield Input("wheel", "mouse", event.precise_x * WHEEL_NOTCH, -event.precise_y * WHEEL_NOTCH)
            case kind if kind in FINGER_EVENTS and event.touch_id != TRACKPAD:
                x, y = event.x * self.window.width, event.y * self.window.height
                yield Input(FINGER_EVENTS[kind], "touch", x, y, pointer=event.finger_id + 1)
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

    def _show_or_hide_mouse(self, inputs: Sequence[Input]) -> None:
        for kind, name, x, y, *_ in inputs:
            if name == "mouse":
                pygame.mouse.set_visible(True)
            elif kind == "down" or (kind == "stick" and max(abs(x), abs(y)) > STICK_DRIFT):
                pygame.mouse.set_visible(False)

    def _show(self, draws: DrawList) -> None:
        overlay = self.dialogs.overlay(self.window)
        picture = (draws.tobytes(), overlay)
        if picture != self._shown:
            self._shown = picture
            self.images.paint(self._view, draws)
            self._display.show(self._view, overlay)
