"""The desktop's baseline: pyscroll, scrolling a level's tiles and nothing else."""

from collections.abc import Iterable
from pathlib import Path
from time import thread_time

import pygame
import pyscroll
from pytmx.util_pygame import load_pygame

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.hosts.pygame.images import new_surface


def scroll(level: Path, centres: Iterable[tuple[int, int]]) -> list[float]:
    """The CPU seconds of each frame. The centres are in pixels from the level's top left corner."""
    pygame.display.set_mode((VIEW_WIDTH, VIEW_HEIGHT))  # pytmx converts its tiles to the display's format
    tiles = pyscroll.TiledMapData(load_pygame(str(level)))
    renderer = pyscroll.BufferedRenderer(tiles, (VIEW_WIDTH, VIEW_HEIGHT), alpha=True)
    view = new_surface(VIEW_WIDTH, VIEW_HEIGHT)
    costs = []
    for centre in centres:
        start = thread_time()
        renderer.center(centre)
        renderer.draw(view, view.get_rect())
        costs.append(thread_time() - start)
    return costs
