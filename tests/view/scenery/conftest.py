from collections.abc import Callable, Sequence

import numpy as np
import pygame
import pytest
from numpy.typing import NDArray

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH, DrawList
from game.hosts.pygame.images import CLEAR, PygameImages, new_surface
from game.sim.level import BRITTLE, CRUMBLE, DECOR, ONE_WAY, SOLID, SPIKES, Grid, Tiles
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.scenery.scene import Scenery
from game.view.scenery.themes import THEMES

Photo = NDArray[np.uint8]  # [y, x, channel]


class CountedImages(PygameImages):
    def __init__(self) -> None:
        super().__init__()
        self.bakes = 0
        self.alive: set[int] = set()

    def bake(self, width: int, height: int, draws: DrawList) -> int:
        self.bakes += 1
        image = super().bake(width, height, draws)
        self.alive.add(image)
        return image

    def discard(self, image: int) -> None:
        self.alive.remove(image)
        super().discard(image)


class Studio:
    """Builds scenery from rows of text, and takes pictures of it."""

    def __init__(self) -> None:
        self.images = CountedImages()
        self.art = Art(self.images)

    def scenery(self, rows: list[str], theme: str, keep_clear: Sequence[tuple[float, float]] = ()) -> Scenery:
        def grid(legend: dict[str, int]) -> Grid:
            return Grid(
                len(rows[0]), len(rows), bytes(legend.get(sign, 0) for row in rows[::-1] for sign in row)
            )

        terrain = grid({"#": SOLID, "=": ONE_WAY, "^": SPIKES})
        decor = grid({sign: DECOR + number for number, sign in enumerate("0123456789abcdefgh")})
        return Scenery(
            self.art,
            Tiles(terrain, grid({":": SOLID, ";": CRUMBLE, "!": BRITTLE}), decor, grid({"%": SOLID})),
            theme,
            keep_clear,
        )

    def photo(
        self, draw: Callable[[Canvas], None], width: int = VIEW_WIDTH, height: int = VIEW_HEIGHT
    ) -> Photo:
        canvas = Canvas(self.art)
        draw(canvas)
        surface = new_surface(width, height)
        self.images.paint(surface, canvas.draws)
        return pygame.surfarray.array3d(surface).swapaxes(0, 1)

    def view(self, scenery: Scenery, left: int = 0, top: int = 0) -> Photo:
        def draw(canvas: Canvas) -> None:
            scenery.draw_behind(canvas, left, top, 0)
            scenery.draw_in_front(canvas, left, top, 0)

        return self.photo(draw)

    def cells(self, scenery: Scenery, columns: range, rows: range) -> Photo:
        """Painted in one go, with no backdrop."""
        return self.photo(
            lambda canvas: list(scenery.painter.paint_behind(canvas, columns, rows)),
            16 * len(columns),
            16 * len(rows),
        )

    @staticmethod
    def painted(photo: Photo) -> NDArray[np.bool_]:
        return (photo != CLEAR).any(axis=2)


@pytest.fixture
def studio():
    return Studio()


@pytest.fixture(params=THEMES)
def theme(request):
    return request.param
