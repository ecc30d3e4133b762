"""Images, sound, storage, dialogs and downloads: each hands its calls to a module in web/src."""

import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from game.hosts.browser.bridge import JsException, JsObject, to_js
from game.hosts.protocol import DrawList
from game.paths import ROOT


class BrowserImages:
    def __init__(self, images: JsObject) -> None:
        self._images = images
        self._loaded: dict[Path, int] = {}

    def load(self, path: Path) -> int:
        if path in self._loaded:
            self._images.atlases.expect(self._loaded[path])
        else:
            self._loaded[path] = self._images.load(path.name, to_js(path.read_bytes()))
        return self._loaded[path]

    def bake(self, width: int, height: int, draws: DrawList) -> int:
        return int(self._images.bake(width, height, draws))

    def decode(self, pngs: Sequence[bytes]) -> Generator[None, None, list[bytes]]:
        answers = [self._images.decode(png) for png in pngs]
        while not all(answer.done for answer in answers):
            yield
        return [answer.pixels.to_bytes() for answer in answers]

    def upload(self, width: int, height: int, rgba: bytes) -> int:
        return int(self._images.upload(width, height, rgba))

    def discard(self, image: int) -> None:
        self._images.discard(image)


class BrowserSpeaker:
    def __init__(self, speaker: JsObject) -> None:
        self._speaker = speaker

    def play(self, effect: str, pitch: float = 1.0) -> None:
        self._speaker.play(effect, pitch)

    def loop(self, tune: str | None) -> None:
        self._speaker.loop(tune)

    def add(self, name: str, data: bytes) -> None:
        self._speaker.add(name, data)

    def set_volumes(self, music: float, effects: float) -> None:
        self._speaker.setVolumes(music, effects)


class BrowserStorage:
    def __init__(self, storage: JsObject) -> None:
        self._storage = storage

    @property
    def lasting(self) -> bool:
        return bool(self._storage.lasting)

    def read(self, key: str) -> str | None:
        try:
            text: str | None = self._storage.read(key)
        except JsException as error:
            raise OSError(str(error)) from error
        return text

    def write(self, key: str, text: str) -> None:
        try:
            self._storage.write(key, text)
        except JsException as error:
            raise OSError(str(error)) from error

    def remove(self, key: str) -> None:
        try:
            self._storage.remove(key)
        except JsException as error:
            raise OSError(str(error)) from error

    def lock(self) -> AbstractContextManager[object]:
        # A page has no lock that it can take without waiting. Instead only one window is played
        # at a time (see web/src/turn.js), and its read and write fall within one frame.
        return nullcontext()


class BrowserDialogs:
    def __init__(self, dialogs: JsObject) -> None:
        self._dialogs = dialogs

    def open_file(self) -> None:
        self._dialogs.openFile()

    def save_file(self, name: str, content: str | bytes) -> str:
        self._dialogs.saveFile(name, to_js(content))
        return name  # a page is not told where its downloads go

    def text_field(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        self._dialogs.textField(prompt, text, confirm, cancel)

    def edit_text(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        self._dialogs.textField(prompt, text, confirm, cancel, True)


class BrowserDownloads:
    def __init__(self, bundles: JsObject) -> None:
        self._bundles = bundles

    def fetch(self, paths: Iterable[Path]) -> Iterator[float]:
        poll = self._bundles.want(_names(paths))
        try:
            while (share := poll()) is not None:
                yield float(share)
        except JsException as error:
            raise OSError(error.message) from error
        sys.path_importer_cache.clear()  # it remembers what each folder held

    def prefer(self, paths: Iterable[Path]) -> None:
        self._bundles.prefer(_names(paths))


def _names(paths: Iterable[Path]) -> JsObject:
    return to_js([str(path).removeprefix(str(ROOT)).removeprefix("/") for path in paths])
