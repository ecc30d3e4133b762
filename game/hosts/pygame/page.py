"""The host's parts under pygbag, where the page stands in for the window, the disk and the dialogs."""

import json
import platform
import time
from base64 import b64decode
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any
from urllib.parse import quote

import pygame

from game.hosts.protocol import MAX_FILE_BYTES, VIEW_HEIGHT, VIEW_WIDTH, Input, Window

PREFIX = "rainhop:"

# pygbag cannot hand a Python callback to the page, so the answer is left where each frame looks.
CHOOSE_FILE = """{
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    const [file] = input.files, reader = new FileReader();
    reader.onload = () => { window.rainhopFile = JSON.stringify([file.name, reader.result]); };
    reader.onerror = () => { window.rainhopFile = JSON.stringify([file.name, null]); };
    reader.readAsDataURL(file.slice(0, %d));
  };
  try { input.showPicker(); } catch { input.click(); }
}"""
TOGGLE_FULLSCREEN = (
    "void (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen())"
)
# Safari empties the storage of another site's frame when it quits.
FORGETS_ON_QUIT = (
    'navigator.vendor.startsWith("Apple") && [...location.ancestorOrigins].some((at) => at !== origin)'
)
# pygbag's page sizes the canvas itself on every resize, so our rules must outrank its own.
# That page does not reach under notches, so it has no insets.
PIN_CANVAS = """void document.head.insertAdjacentHTML("beforeend", `<style>#canvas {
  position: fixed !important; inset: 0 auto auto 0 !important; margin: 0 !important; border: 0 !important;
  width: var(--view-width) !important; height: var(--view-height) !important;
  image-rendering: pixelated; touch-action: none;
}</style>`)"""
MEASURE = (
    "JSON.stringify([innerWidth, innerHeight, devicePixelRatio, matchMedia('(pointer: coarse)').matches])"
)
MEASURE_EVERY = 0.25  # seconds. SDL hears of no resize here, and each question to the page is slow

page: Any = vars(platform)["window"]


class PageCanvas:
    """The page zooms the canvas and paces the frames."""

    def __init__(self, title: str = "") -> None:
        """The page has its title already."""
        pygame.display.init()
        page.eval(PIN_CANVAS)
        self.set_view(VIEW_WIDTH, VIEW_HEIGHT, 1.0)
        self._window, self._next_measure = Window(), 0.0

    def measure(self) -> Window:
        if time.monotonic() >= self._next_measure:
            self._next_measure = time.monotonic() + MEASURE_EVERY
            width, height, pixel_ratio, touch = json.loads(page.eval(MEASURE))
            self._window = Window(width, height, pixel_ratio, touch=touch)
        return self._window

    def set_view(self, width: int, height: int, zoom: float) -> None:
        self._canvas, self._zoom = pygame.display.set_mode((width, height)), zoom
        page.document.body.style.setProperty("--view-width", f"{width * zoom}px")
        page.document.body.style.setProperty("--view-height", f"{height * zoom}px")

    def locate(self, x: int, y: int) -> tuple[float, float]:
        """SDL places the mouse in the canvas's own pixels."""
        return x * self._zoom, y * self._zoom

    def show(self, view: pygame.Surface, overlay: pygame.Surface | None) -> None:
        self._canvas.blit(view)
        pygame.display.flip()

    def close(self) -> None:
        """The page keeps its own size."""

    def pace(self) -> None:
        """pygbag's asyncio.sleep(0) waits for the display."""

    def toggle_fullscreen(self) -> None:
        page.eval(TOGGLE_FULLSCREEN)

    @property
    def can_fullscreen(self) -> bool:
        return bool(page.eval("document.fullscreenEnabled === true"))

    def set_language(self, code: str) -> None:
        page.document.documentElement.lang = code

    def warn_before_leaving(self, wanted: bool) -> None:
        page.eval(f"void (onbeforeunload = {'() => true' if wanted else 'null'})")


@contextmanager
def as_os_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each runtime has a class of its own for JavaScript's errors
        raise OSError(str(error)) from error


class PageStorage:
    @property
    def lasting(self) -> bool:
        return not page.eval(FORGETS_ON_QUIT)

    def read(self, key: str) -> str | None:
        with as_os_error():
            text = page.localStorage.getItem(PREFIX + key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        with as_os_error():
            page.localStorage.setItem(PREFIX + key, text)

    def remove(self, key: str) -> None:
        with as_os_error():
            page.localStorage.removeItem(PREFIX + key)

    def lock(self) -> AbstractContextManager[object]:
        """A page has no lock that it can take without waiting."""
        return nullcontext()


class PageDialogs:
    """The browser's own, since only they can reach the clipboard and the disk."""

    def __init__(self) -> None:
        self._answers: list[Input] = []
        self._choosing = False

    def open_file(self) -> None:
        self._choosing = True
        page.rainhopFile = ""
        page.eval(CHOOSE_FILE % (MAX_FILE_BYTES + 1))

    def save_file(self, name: str, content: str | bytes) -> str:
        link = page.document.createElement("a")
        data = content.encode(errors="surrogateescape") if isinstance(content, str) else content
        link.href = "data:application/octet-stream," + quote(data)
        link.download = name
        link.click()
        return name

    def text_field(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        answer = page.prompt(prompt, text)
        self._answers.append(Input("lost"))  # the key that opened it was released unseen
        if isinstance(answer, str) and not text:  # text that was only shown is no answer
            self._answers.append(Input("text", answer))

    def edit_text(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        answer = page.prompt(prompt, text)
        self._answers += [Input("lost"), *([Input("typed", answer)] if isinstance(answer, str) else [])]

    def intercept(self, event: pygame.Event, inputs: Iterable[Input], window: Window) -> Iterable[Input]:
        return inputs

    def answers(self) -> list[Input]:
        if self._choosing and page.rainhopFile:
            self._choosing = False
            name, url = json.loads(page.rainhopFile)
            data = b64decode(url.partition(",")[2]) if url else b""
            self._answers.append(Input("file" if url else "unreadable", name, data=data))
        answers, self._answers = self._answers, []
        return answers

    def overlay(self, window: Window) -> None:
        return None
