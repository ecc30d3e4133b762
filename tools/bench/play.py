"""The busiest level's par run in Chromium: with the CPU slowed, with no limit, and from key to picture."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from game.sim.buttons import RELEASED
from game.sim.clock import STEPS_PER_SECOND
from tools.bench.key_script import AT_THE_TITLE, FRAME_RATE, OPENING, Beat, at_frame_rate, par_run, tap
from tools.bench.result import Result
from tools.bench.tab import Tab, Timing, open_tab
from tools.bench.window import busiest_level

SLOWDOWN, HARSHEST_SLOWDOWN = 4, 6
RUNS = 5  # each in a new browser
LONGEST_FRAME = 16
NO_FRAME_LIMIT = ("--disable-frame-rate-limit", "--disable-gpu-vsync")
PHASES = 6  # frames, after which frames and steps line up again


class Run(NamedTuple):
    """With the CPU slowed. The frames are those in the player's control, in milliseconds."""

    rate: float
    script_share: float
    task_share: float
    mean_frame: float
    longest_frame: float
    longest_running: float  # leaves out time for which the system had put the thread aside
    exit_frame: float
    restart_seconds: float


def measure() -> Iterator[Result]:
    name = busiest_level()
    beats = at_frame_rate(par_run(name).inputs)
    figures = list(zip(*(_slowed_run(name, beats) for _ in range(RUNS)), strict=True))
    least, middle, most = Run(*map(min, figures)), Run(*map(median, figures)), Run(*map(max, figures))
    yield Result(f"Playing {name}, CPU slowed {SLOWDOWN} times", middle.rate, "fps", at_least=57)
    yield Result(f"  the slowest of {RUNS} runs", least.rate, "fps")
    yield Result("  script busy", middle.script_share, "%", at_most=40)
    yield Result("  script and the browser's drawing", middle.task_share, "%")
    yield Result("  the mean frame's script", middle.mean_frame, "ms")
    yield Result("  the longest frame's script", middle.longest_frame, "ms", at_most=LONGEST_FRAME)
    yield Result("    of all runs, in CPU time", most.longest_running, "ms", at_most=LONGEST_FRAME)
    yield Result("    of all runs, by the clock", most.longest_frame, "ms")
    yield Result("  at the exit, saving the run", middle.exit_frame, "ms")
    yield Result("  a restart from the exit", middle.restart_seconds, "s", at_most=0.3)

    rate = median(_slowed_rate(name, beats) for _ in range(RUNS))
    yield Result(f"Playing {name}, CPU slowed {HARSHEST_SLOWDOWN} times", rate, "fps", at_least=57)

    with open_tab() as tab:
        tab.open_level(name)
        lag = max(_key_to_picture(tab, phase) for phase in range(PHASES))
    yield Result("Key to picture, in frames that run a step", lag, "frames", at_most=1)

    with open_tab(*NO_FRAME_LIMIT) as tab:
        tab.open_level(name)
        frames = tab.play(beats)
        tab.finish()
    yield Result(f"Playing {name} at full speed, with no frame limit", _rate(frames), "fps")


def _slowed_run(name: str, beats: Sequence[Beat]) -> Run:
    with open_tab() as tab:
        tab.slow_down(SLOWDOWN)
        tab.play(AT_THE_TITLE)
        with tab.traced() as running:  # starting a trace slows the next frame, so it starts early
            tab.open_level(name)
            before = tab.metrics()
            frames = tab.play(beats)
            after = tab.metrics()
        tab.finish()
        restart = tab.play([tap("KeyR"), Beat(0.0, [])])
    assert len(running) == len(OPENING) + len(frames), "the trace has lost frames"

    def share(metric: str) -> float:
        return 100 * (after[metric] - before[metric]) / (after["Timestamp"] - before["Timestamp"])

    *in_control, at_exit = (frame.script for frame in frames)
    return Run(
        _rate(frames),
        share("ScriptDuration"),
        share("TaskDuration"),
        fmean(in_control),
        max(in_control),
        max(running[len(OPENING) : -1]),
        at_exit,
        (restart[1].start - restart[0].start) / 1000,
    )


def _slowed_rate(name: str, beats: Sequence[Beat]) -> float:
    with open_tab() as tab:
        tab.slow_down(HARSHEST_SLOWDOWN)
        tab.play(AT_THE_TITLE)
        tab.open_level(name)
        frames = tab.play(beats)
        tab.finish()
    return _rate(frames)


def _rate(frames: Sequence[Timing]) -> float:
    return 1000 * (len(frames) - 1) / (frames[-1].start - frames[0].start)


def _key_to_picture(tab: Tab, phase: int) -> float:
    """Films the same moments with and without a jump, and finds where the pictures part."""
    waiting = at_frame_rate([RELEASED] * STEPS_PER_SECOND)
    lead, watched = waiting[: FRAME_RATE // 2 + phase], waiting[:PHASES]
    films = []
    for first in (waiting[0], waiting[0]._replace(keys=[("down", "Space")])):
        tab.hurry([Beat(0.0, [("up", "Space")]), tap("KeyR"), *lead])
        films.append(tab.film([waiting[0], first, *watched]))
    (start, before), *_ = films[0]
    assert before == films[1][0][1], "the films differ before the key"
    parted = (step for (step, still), (_, jumping) in zip(*films, strict=True) if still != jumping)
    return next(parted, float("inf")) - start  # at this frame rate, no frame runs two steps
