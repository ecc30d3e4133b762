"""What a frame costs on the pygame host, in CPU time: beside pyscroll, and in a far larger level."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.levels.campaign import level_path
from game.modes.courses import custom_course, pack_course
from game.modes.custom import CustomLevel
from game.screens.play.play import Play
from game.sim.level import Level
from tools.bench.key_script import OPENING, Beat, at_frame_rate, par_run, tap, to_results
from tools.bench.levels import repeated
from tools.bench.result import Result
from tools.bench.scroller import scroll
from tools.bench.window import Window, busiest_level, unseen_window

REPEATS = 5
GROWTH = 10


class Run(NamedTuple):
    cost: float  # of the mean frame
    centres: list[tuple[int, int]]  # of the view, frame by frame
    end: tuple[float, float]


def measure() -> Iterator[Result]:
    name = busiest_level()
    level = pack_course(name).level
    beats = at_frame_rate(par_run(name).inputs[:-1])  # the exit is shut until every copy's gems are taken
    costs = []
    with unseen_window() as window:
        for _ in range(REPEATS):
            usual, large = _run(window, level, beats), _run(window, repeated(level, GROWTH), beats)
            assert usual.end == large.end, "the run went another way in the large level"
            costs.append((usual.cost, large.cost, fmean(scroll(level_path(name), usual.centres))))
    ours, in_large, baseline = map(min, zip(*costs, strict=True))
    yield Result(f"A desktop frame of {name}", ours * 1000, "ms")
    yield Result("  pyscroll, scrolling its tiles alone", baseline * 1000, "ms")
    yield Result("  against pyscroll", ours / baseline, "times", at_most=3)
    yield Result("  frames a second, unpaced", 1 / ours, "fps")
    yield Result("A frame in ten times the level and the things", in_large / ours, "x the cost", at_most=1.3)


def _run(window: Window, level: Level, beats: Sequence[Beat]) -> Run:
    window.app.routes.go(CustomLevel(window.app.profile, custom_course(level)))
    play = window.app.ui.top
    assert isinstance(play, Play)
    window.play(OPENING)
    costs, centres = [], []
    for beat in beats:
        costs += window.play([beat])
        lens = play.playback.view.lens
        centres.append((lens.left + VIEW_WIDTH // 2, lens.top + VIEW_HEIGHT // 2))
    run = Run(fmean(costs), centres, (play.playback.run.world.body.x, play.playback.run.world.body.y))
    window.play([tap("KeyR"), *to_results()])  # unfinished, so that it leaves no ghost for the next
    return run
