"""The Host protocol on the page of web/src/page.js."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextvars import Context
from typing import Any

from game.hosts.browser.bridge import JsObject, create_proxy
from game.hosts.browser.parts import (
    BrowserDialogs,
    BrowserDownloads,
    BrowserImages,
    BrowserSpeaker,
    BrowserStorage,
)
from game.hosts.protocol import SHORTCUTS, DrawList, Frame, Input, Window


def _input(
    kind: Any, name: str = "", x: float = 0.0, y: float = 0.0, data: bytes | None = None, pointer: int = 0
) -> Input:
    return Input(kind, name, float(x), float(y), bytes(data or b""), pointer)


class _FrameDone(asyncio.Future[None]):
    """Wakes its task inside the animation frame. A turn of Pyodide's event loop is slow."""

    def add_done_callback(self, wake: Callable[[Any], object], /, *, context: Context | None = None) -> None:
        self._wake, self._context = wake, context or Context()

    def wake(self) -> None:
        self._context.run(self._wake, self)


class BrowserHost:
    can_quit = False

    def __init__(self, page: JsObject) -> None:
        self.images = BrowserImages(page.images)
        self.speaker = BrowserSpeaker(page.speaker)
        self.storage = BrowserStorage(page.storage)
        self.dialogs = BrowserDialogs(page.dialogs)
        self.downloads = BrowserDownloads(page.bundles)
        self.languages: Sequence[str] = [*dict.fromkeys(tag.split("-")[0] for tag in page.languages.split())]
        self._page = page
        self.window = self._measure()
        self._request_frame = page.requestFrame
        self._waiting: tuple[Frame, _FrameDone]
        self._shown: DrawList | None = None
        page.connect(create_proxy(self._run_frame))

    @property
    def prefers_reduced_motion(self) -> bool:
        return bool(self._page.reducedMotion.matches)

    @property
    def can_fullscreen(self) -> bool:
        return bool(self._page.canFullscreen)

    @property
    def address(self) -> str:
        return str(self._page.address)

    def set_editing(self, wanted: bool) -> None:
        self._page.setEditing(wanted, SHORTCUTS)

    def set_language(self, code: str) -> None:
        self._page.setLanguage(code)

    def warn_before_leaving(self, wanted: bool) -> None:
        self._page.warnBeforeLeaving(wanted)

    def set_view(self, width: int, height: int, zoom: float) -> None:
        self._page.screen.setView(width, height, zoom)
        self._shown = None

    def _measure(self) -> Window:
        width, height, pixel_ratio, insets, touch = self._page.screen.measure().to_py()
        return Window(width, height, pixel_ratio, tuple(insets), touch)

    async def next_frame(self, frame: Frame) -> None:
        done = _FrameDone()
        self._waiting = frame, done
        self._request_frame()
        await done

    def _run_frame(self, seconds: float, inputs: JsObject) -> "DrawList | None":
        """Runs inside the animation frame: drawing any later would show input a frame late."""
        frame, done = self._waiting
        try:
            given = [_input(*fields) for fields in inputs.to_py()] if inputs else []
            if Input("resize") in given:
                self.window = self._measure()
            draws = frame(float(seconds), given)
        except Exception as error:
            done.set_exception(error)
            return None
        else:
            done.set_result(None)
        finally:
            done.wake()
        if draws == self._shown:
            return None
        self._shown = draws[:]
        return draws

    def key_label(self, name: str) -> str | None:
        label: str | None = self._page.keyboard.label(name)
        return label

    def rumble(self, strength: float, seconds: float) -> None:
        self._page.pads.rumble(strength, seconds)

    def toggle_fullscreen(self) -> None:
        self._page.screen.toggleFullscreen()

    def vibrate(self, seconds: float) -> None:
        self._page.vibrate(seconds)

    def publish(self, state: Callable[[], object], targets: Callable[[], object]) -> None:
        self._page.publish(
            create_proxy(lambda: json.dumps(state())), create_proxy(lambda: json.dumps(targets()))
        )

    def mark(self, name: str) -> None:
        self._page.mark(name)
