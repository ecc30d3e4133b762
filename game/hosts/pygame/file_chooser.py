"""A dialog that lists a folder, newest first. It has no words, so it suits every language."""

from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Rect

from game.hosts.protocol import Input
from game.hosts.pygame.files import read_file
from game.hosts.pygame.panel import LILAC, Panel

FRAME = Rect(76, 24, 360, 240)
TITLE = Rect(84, 30, 318, 20)
CLOSE = Rect(406, 30, 22, 20)
ROWS = [Rect(84, 56 + 20 * row, 344, 19) for row in range(10)]


def newest_first(folder: Path) -> list[Path]:
    with suppress(OSError):  # a folder that is missing or forbidden looks empty
        paths = [path for path in folder.iterdir() if not path.name.startswith(".") and path.exists()]
        return sorted(paths, key=lambda path: (path.is_dir(), -path.stat().st_mtime))
    return []


class FileChooser:
    def __init__(self, folder: Path) -> None:
        self.answer: list[Input] | None = None
        self._chosen = 0
        self._enter(folder)

    def type(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self._enter(self._folder.parent)

    def command(self, name: str) -> None:
        if name == "cancel":
            self.answer = []
        elif name == "confirm":
            self._open(self._paths[self._chosen])
        else:
            step = {"up": -1, "down": 1, "left": -len(ROWS), "right": len(ROWS)}[name]
            self._chosen = max(0, min(self._chosen + step, len(self._paths) - 1))

    def click(self, x: float, y: float) -> None:
        if CLOSE.collidepoint(x, y) or not FRAME.collidepoint(x, y):
            self.command("cancel")
        if TITLE.collidepoint(x, y):  # a finger has no wheel to turn the page with
            next_page = self._chosen - self._chosen % len(ROWS) + len(ROWS)
            self._chosen = next_page if next_page < len(self._paths) else 0
        for row, path in self._page():
            if row.collidepoint(x, y):
                self._open(path)

    def draw(self, size: tuple[int, int]) -> pygame.Surface:
        panel = Panel(size, FRAME)
        pages = (len(self._paths) - 1) // len(ROWS) + 1
        panel.line(TITLE, f"{self._folder}   ({self._chosen // len(ROWS) + 1}/{pages})", LILAC)
        panel.button(CLOSE, "×", chosen=False)
        for row, path in self._page():
            name = ".." if path == self._folder.parent else path.name
            panel.button(row, name + "/" * path.is_dir(), path == self._paths[self._chosen], centred=False)
        return panel.surface

    def _page(self) -> list[tuple[Rect, Path]]:
        return list(zip(ROWS, self._paths[self._chosen - self._chosen % len(ROWS) :], strict=False))

    def _enter(self, folder: Path) -> None:
        self._folder = folder
        self._paths = [folder.parent, *newest_first(folder)]
        self._chosen = min(1, len(self._paths) - 1)

    def _open(self, path: Path) -> None:
        if path.is_dir():
            self._enter(path)
        else:
            self.answer = [read_file(path)]
