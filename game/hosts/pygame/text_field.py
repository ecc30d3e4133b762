"""A dialog that shows text to copy, or takes text that is pasted or typed."""

from contextlib import suppress

import pygame
from pygame import Rect

from game.hosts.protocol import Input
from game.hosts.pygame.panel import INK, LILAC, WHITE, Panel

FRAME = Rect(76, 84, 360, 120)
PROMPT = Rect(88, 92, 336, 44)
FIELD = Rect(88, 138, 336, 22)
CONFIRM = Rect(88, 170, 162, 24)
CANCEL = Rect(262, 170, 162, 24)


class TextField:
    def __init__(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        self._prompt, self._text, self._confirm, self._cancel = prompt, text, confirm, cancel
        self.editable = not text
        self._composing = ""  # what an input method has not yet handed over
        self.answer: list[Input] | None = None

    def type(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self._composing = event.text if self.editable else ""
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._text += event.text if self.editable else ""
        elif event.key == pygame.K_BACKSPACE and self.editable:
            self._text = "" if event.mod & pygame.KMOD_CTRL else self._text[:-1]
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and (
            event.key == (pygame.K_v if self.editable else pygame.K_c)
            or event.scancode == (pygame.KSCAN_V if self.editable else pygame.KSCAN_C)
        ):
            self._use_clipboard()

    def command(self, name: str) -> None:
        if name == "cancel":
            self.answer = []
        elif name == "confirm" and not self.editable:
            self._use_clipboard()
        elif name == "confirm":
            if not self._text.strip():  # a pad has no other way to paste
                self._use_clipboard()
            if self._text:
                self.answer = [Input("text", self._text)]

    def click(self, x: float, y: float) -> None:
        if FIELD.collidepoint(x, y):
            self._use_clipboard()
        elif CONFIRM.collidepoint(x, y):
            self.command("confirm")
        elif CANCEL.collidepoint(x, y):
            self.command("cancel")

    def draw(self, size: tuple[int, int]) -> pygame.Surface:
        panel = Panel(size, FRAME)
        panel.paragraph(PROMPT, self._prompt)
        panel.box(FIELD, INK)
        if self._text or self._composing:
            panel.line(FIELD, self._text + self._composing + "|" * self.editable, WHITE)
        else:
            panel.line(FIELD, "| Ctrl+V", LILAC)
        panel.button(CONFIRM, self._confirm, chosen=True)
        panel.button(CANCEL, self._cancel, chosen=False)
        return panel.surface

    def _use_clipboard(self) -> None:
        if not self.editable:
            self.answer = [Input("not_copied")]
        with suppress(pygame.error, UnicodeError):  # another program may hold it, or have put bytes in it
            if self.editable:
                self._text = pygame.scrap.get_text()
            else:
                pygame.scrap.put_text(self._text)
                self.answer = [Input("copied")]


class TextEditor(TextField):
    """Begins with the text as it is. An empty answer is an answer."""

    def __init__(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        super().__init__(prompt, text, confirm, cancel)
        self.editable = True

    def command(self, name: str) -> None:
        if name == "confirm":
            self.answer = [Input("typed", self._text + self._composing)]
        else:
            super().command(name)

    def click(self, x: float, y: float) -> None:
        if not FIELD.collidepoint(x, y):  # a click there would paste over the text
            super().click(x, y)
