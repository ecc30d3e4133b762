"""The desktop's dialogs, drawn over the game so that its loop never waits."""

from collections.abc import Iterable, Iterator

import pygame
from platformdirs import user_downloads_path

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH, Input, Window
from game.hosts.pygame.file_chooser import FileChooser
from game.hosts.pygame.files import write_new_file
from game.hosts.pygame.text_field import TextEditor, TextField

COMMANDS = {
    **dict.fromkeys(["Enter", "NumpadEnter", "PadSouth", "JoyButton0"], "confirm"),
    **dict.fromkeys(["Escape", "PadEast", "JoyButton1"], "cancel"),
    **dict.fromkeys(["ArrowUp", "PadUp"], "up"),
    **dict.fromkeys(["ArrowDown", "PadDown"], "down"),
    **dict.fromkeys(["ArrowLeft", "PageUp", "PadLeft"], "left"),
    **dict.fromkeys(["ArrowRight", "PageDown", "PadRight"], "right"),
}


def _zoom(window: Window) -> float:
    """A dialog is as large as fits, in the middle of the window."""
    return min(window.width / VIEW_WIDTH, window.height / VIEW_HEIGHT)


class WindowDialogs:
    def __init__(self) -> None:
        self._open: TextField | FileChooser | None = None
        self._picture: pygame.Surface | None = None
        self._answers: list[Input] = []

    def open_file(self) -> None:
        self._show(FileChooser(user_downloads_path()))

    def save_file(self, name: str, content: str | bytes) -> str:
        return str(write_new_file(user_downloads_path(), name, content))

    def text_field(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        self._show(TextField(prompt, text, confirm, cancel))
        pygame.key.start_text_input()

    def edit_text(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        self._show(TextEditor(prompt, text, confirm, cancel))
        pygame.key.start_text_input()

    def intercept(self, event: pygame.Event, inputs: Iterable[Input], window: Window) -> Iterator[Input]:
        """An open dialog takes every press. Releases pass, so that no key sticks in the game."""
        if not (dialog := self._open):
            yield from inputs
            return
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            dialog.type(event)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            dialog.command("up" if event.y > 0 else "down")
        for given in inputs:
            if given.kind == "down" and given.name in COMMANDS:
                dialog.command(COMMANDS[given.name])
            elif given.kind == "pointer_down":
                x, y = given.x - window.width / 2, given.y - window.height / 2
                dialog.click(VIEW_WIDTH / 2 + x / _zoom(window), VIEW_HEIGHT / 2 + y / _zoom(window))
            elif given.kind in ("file", "folder", "unreadable"):
                dialog.answer = [given]
            elif given.kind == "stick":
                yield Input("stick")
            elif given.kind == "pointer_up":
                yield given._replace(kind="pointer_cancel")
            elif given.kind in ("up", "joystick", "lost", "hidden", "quit"):
                yield given
        if event.type != pygame.MOUSEMOTION:
            self._picture = None
        if dialog.answer is not None:
            self._answers += dialog.answer
            self._show(None)

    def answers(self) -> list[Input]:
        answers, self._answers = self._answers, []
        return answers

    def overlay(self, window: Window) -> pygame.Surface | None:
        """The same surface for as long as the dialog looks the same."""
        zoom = _zoom(window) * window.pixel_ratio
        size = round(VIEW_WIDTH * zoom), round(VIEW_HEIGHT * zoom)
        if self._open and not (self._picture and self._picture.size == size):
            self._picture = self._open.draw(size)
        return self._picture

    def _show(self, dialog: TextField | FileChooser | None) -> None:
        self._open, self._picture = dialog, None
        pygame.key.stop_text_input()
