"""What every screen can do."""

from typing import TYPE_CHECKING, ClassVar

from game.hosts.protocol import Input
from game.input.controls import Press
from game.view.canvas import Canvas
from game.view.viewport import Box

if TYPE_CHECKING:
    from game.screens.game import Game
    from game.sim.world import World


class Screen:
    NAME: ClassVar[str]
    OVERLAY: ClassVar = False  # drawn over the nearest screen beneath that is not one
    PLAYING: ClassVar = False  # the buttons move the hero
    RESPONSIVE: ClassVar = False  # it lays itself out in the whole view, and not in 512 x 288

    def __init__(self, game: "Game") -> None:
        self.game = game

    @property
    def still(self) -> bool:
        """Whether it changes only on input, so that it need not be drawn again."""
        return False

    @property
    def tune(self) -> str:
        """An overlay has none of its own."""
        return "title"

    @property
    def takes_double_taps(self) -> bool:
        """Whether it wants the second half of a double tap that opened it."""
        return False

    @property
    def at_stake(self) -> str:
        """What leaving would lose, in words, if it is worth a question."""
        return ""

    @property
    def world(self) -> "World | None":
        return None

    def press(self, press: Press) -> None:
        if press.action == "mute" and (self.PLAYING or not press.move):
            self.game.toggle_mute()

    def pointer(self, given: Input) -> None:
        """The mouse, its wheel or a finger, in view pixels."""
        if given.kind == "pointer_move" and given.name == "mouse":
            self.point(given.x, given.y)
        # A browser allows fullscreen and the file chooser only once a finger has lifted.
        elif given.kind == ("pointer_down" if given.name == "mouse" else "pointer_up"):
            self.game.click(given.x, given.y)

    def targets(self) -> list[tuple[str, Box]]:
        """The label and box of everything that can be tapped."""
        return []

    def point(self, x: float, y: float) -> None:
        pass

    def click(self, x: float, y: float) -> None:
        pass

    def lose_focus(self) -> None:
        pass

    def poll(self, seconds: float) -> bool:
        """Called every frame, even under other screens. Says whether the picture has changed."""
        return False

    def update(self, seconds: float) -> None:
        pass

    def prepare(self) -> bool:
        """Do a frame's worth of what the first picture needs. Says whether the old picture must stay."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_behind(self, canvas: Canvas) -> None:
        """As it looks under an overlay."""
        self.draw(canvas)

    def work_ahead(self, overrun: float) -> None:
        """Called after drawing, with the seconds by which the frame is already longer than usual."""

    def resume(self) -> None:
        """The screen above it has closed."""

    def close(self) -> None:
        pass
