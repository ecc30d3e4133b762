"""On-screen controls for fingers. Coordinates are view pixels, and run on into the border."""

from collections.abc import Iterator
from functools import cache

import pygame

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH, Input

RADIUS = 24
ROW = VIEW_HEIGHT - RADIUS - 10
CENTRES = {
    "TouchLeft": (36, ROW),
    "TouchRight": (100, ROW),
    "TouchJump": (VIEW_WIDTH - 44, ROW),
    "TouchPause": (VIEW_WIDTH - 30, 54),
}
SYMBOLS = {
    "TouchLeft": [[(-10, 0), (6, -10), (6, 10)]],
    "TouchRight": [[(10, 0), (-6, -10), (-6, 10)]],
    "TouchJump": [[(0, -10), (-10, 6), (10, 6)]],
    "TouchPause": [[(x, -7), (x + 3, -7), (x + 3, 7), (x, 7)] for x in (-6, 3)],
}
LEFT_RIGHT_DIVIDE = 68
MOVING = ("TouchLeft", "TouchRight")


def control_at(x: float, y: float) -> str | None:
    """Each reaches well beyond its picture, since a thumb does not look."""
    if y >= VIEW_HEIGHT / 3:
        return "TouchJump" if x >= VIEW_WIDTH / 2 else direction_at(x)
    return "TouchPause" if x >= CENTRES["TouchPause"][0] - 2 * RADIUS else None


def direction_at(x: float) -> str:
    return MOVING[x >= LEFT_RIGHT_DIVIDE]


@cache
def button_picture(name: str, held: bool) -> pygame.Surface:
    picture = pygame.Surface((2 * RADIUS, 2 * RADIUS), pygame.SRCALPHA)
    pygame.draw.circle(picture, (28, 18, 41, 190 if held else 100), (RADIUS, RADIUS), RADIUS)
    light = (255, 253, 244, 255 if held else 170)
    pygame.draw.circle(picture, light, (RADIUS, RADIUS), RADIUS, width=1)
    for points in SYMBOLS[name]:
        pygame.draw.polygon(picture, light, [(RADIUS + x, RADIUS + y) for x, y in points])
    return picture


class TouchControls:
    def __init__(self) -> None:
        self.wanted = False
        self.in_use = False
        self._fingers: dict[int, str] = {}

    @property
    def shown(self) -> dict[str, bool]:
        """The buttons to draw, and whether each is held."""
        return {name: name in self._fingers.values() for name in CENTRES if self.wanted and self.in_use}

    def press(self, finger: int, x: float, y: float) -> Iterator[Input]:
        self.in_use = True
        if self.wanted and (control := control_at(x, y)):
            yield from self._hold(finger, control)
        else:
            yield Input("click", "touch", x, y)

    def slide(self, finger: int, x: float) -> Iterator[Input]:
        if self._fingers.get(finger) in MOVING and self._fingers[finger] != direction_at(x):
            yield from self.lift(finger)
            yield from self._hold(finger, direction_at(x))

    def lift(self, finger: int) -> Iterator[Input]:
        control = self._fingers.pop(finger, None)
        if control and control not in self._fingers.values():
            yield Input("up", control)

    def forget_fingers(self) -> None:
        self._fingers.clear()

    def draw(self, view: pygame.Surface) -> None:
        for name, held in self.shown.items():
            x, y = CENTRES[name]
            view.blit(button_picture(name, held), (x - RADIUS, y - RADIUS))

    def _hold(self, finger: int, control: str) -> Iterator[Input]:
        if control not in self._fingers.values():
            yield Input("down", control)
        self._fingers[finger] = control
