"""Checks a replay by running it."""

from collections.abc import Iterator

from game.levels.identity import level_hash
from game.replays.recorder import Recorder
from game.replays.replay import Replay, ReplayError
from game.sim.level import Level, LevelError
from game.sim.stage import Stage

STEPS_IN_A_SLICE = 100


def stage_for(replay: Replay, level: Level) -> Stage:
    """Raises ReplayError unless the replay was made on this level."""
    if replay.level_hash != level_hash(level):
        which = "another version of" if replay.level == level.name else f"{replay.level[:60]!r}, and not"
        raise ReplayError("other_level", f"it is for another level: {which} {level.name!r}")
    try:
        return Stage(level, replay.setup)
    except LevelError as error:
        raise ReplayError("damaged", f"it is damaged: {error}") from error


def verify(replay: Replay, level: Level) -> Recorder:
    """The finished run. Raises ReplayError unless it finishes as recorded."""
    *_, run = verify_in_slices(replay, level)
    return run


def verify_in_slices(replay: Replay, level: Level) -> Iterator[Recorder]:
    """Yields the run so far after each slice, so that a page can draw, and last of all the finished run."""
    run = Recorder(stage_for(replay, level))
    run.slowest_speed = replay.speed
    for buttons in replay.inputs:
        if run.steps % STEPS_IN_A_SLICE == 0:
            yield run
        if run.world.complete:
            raise ReplayError("differs", f"it finishes at step {run.steps}, and not at {replay.steps}")
        run.step(buttons)
    if not run.world.complete:
        raise ReplayError("differs", "it does not finish the level")
    if replay.digest and replay.digest != run.replay().digest:
        raise ReplayError("differs", "it finishes, but not through the states that were recorded")
    yield run
