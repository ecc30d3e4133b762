"""What every screen can do. Places are in view pixels."""

from collections.abc import Mapping
from typing import ClassVar

from game.hosts.protocol import Input
from game.input.controls import Press
from game.view.canvas import Canvas
from game.view.viewport import Box


class Screen:
    NAME: ClassVar[str]
    OVERLAY: ClassVar = False  # drawn over the nearest screen beneath that is not one
    PLAYING: ClassVar = False  # the buttons move the hero
    EDITING: ClassVar = False  # it gets shortcuts, and every pointer's input in `point`

    @property
    def tune(self) -> str:
        """An overlay has none of its own."""
        return "title"

    @property
    def takes_double_taps(self) -> bool:
        """Whether it wants the second half of a double tap that opened it."""
        return False

    @property
    def takes_any_button(self) -> bool:
        """Whether it wants even the button that mutes."""
        return False

    @property
    def at_stake(self) -> str:
        """What replacing this screen would lose, in words, if that is worth a question."""
        return ""

    @property
    def guarded(self) -> bool:
        """Whether a browser should ask before it closes or reloads the page."""
        return False

    def state(self) -> Mapping[str, object]:
        """What it tells scripts outside the game."""
        return {}

    def targets(self) -> list[tuple[str, Box]]:
        """The label and box of everything that can be tapped."""
        return []

    def press(self, press: Press) -> None:
        pass

    def point(self, given: Input) -> None:
        pass

    def hover(self, x: float, y: float) -> None:
        pass

    def tap(self, x: float, y: float) -> None:
        pass

    def scroll(self, down: float) -> bool:
        """Says whether it is a screen that scrolls."""
        return False

    def lose_focus(self) -> None:
        pass

    def update(self, seconds: float) -> bool:
        """Says whether it moves by itself. One that does not is drawn again only after input."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_behind(self, canvas: Canvas) -> None:
        """As it looks under an overlay."""
        self.draw(canvas)

    def resume(self) -> None:
        """The screen above it has closed."""

    def save(self) -> None:
        """The game may be about to close."""

    def close(self) -> None:
        pass
