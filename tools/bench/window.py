"""The game on the pygame host, played by the benchmarks in a window that nobody sees."""

import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from statistics import fmean
from tempfile import TemporaryDirectory
from time import thread_time
from unittest.mock import patch

from game.app import App
from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH, Input
from game.hosts.pygame.host import PygameHost
from game.hosts.pygame.images import new_surface
from game.levels.campaign import campaign
from game.levels.packs import pack_listing
from game.modes.journey import mode_for
from tools.bench.key_script import OPENING, Beat, at_frame_rate, check_won, par_run, to_results


class Window:
    def __init__(self, host: PygameHost) -> None:
        self.host = host
        self.app = App(host)
        self._view = new_surface(VIEW_WIDTH, VIEW_HEIGHT)
        self._now = 0.0

    def open_level(self, name: str) -> None:
        self.app.routes.go(mode_for(self.app.profile, pack_listing(name)))
        self.play(OPENING)

    def play(self, beats: Iterable[Beat]) -> list[float]:
        """The CPU seconds of each frame: input, simulation and drawing, up to the finished view."""
        costs = []
        for seconds, keys in beats:
            self._now += seconds
            inputs = [Input(*key) for key in keys]
            start = thread_time()
            draws = self.app.frame(self._now, inputs)
            self.host.images.paint(self._view, draws)
            costs.append(thread_time() - start)
        return costs

    def state(self) -> dict[str, object]:
        return self.app.state()

    def finish(self) -> None:
        self.play(to_results())
        check_won(self.state())


@contextmanager
def unseen_window() -> Iterator[Window]:
    """With a save of its own, so that the player's is left alone."""
    with (
        TemporaryDirectory() as saves,
        patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", RAINHOP_DATA=saves),
        closing(PygameHost()) as host,
    ):
        window = Window(host)
        gc.freeze()  # as the game's own loop does
        yield window


@cache
def busiest_level() -> str:
    """The one whose par run costs the most for each frame."""
    costs = {}
    with unseen_window() as window:
        for name in campaign():
            window.open_level(name)
            costs[name] = fmean(window.play(at_frame_rate(par_run(name).inputs)))
            window.finish()
    return max(costs, key=costs.__getitem__)
