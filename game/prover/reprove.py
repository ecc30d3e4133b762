"""Brings a proof up to date with its level and the newest rules, by the cheapest means that works."""

from typing import Literal, NamedTuple

from game.levels.identity import level_hash
from game.prover.forced import from_checkpoint
from game.prover.mend import mend
from game.prover.prove import prove
from game.prover.task import Inputs, Task, has_every_lotus
from game.replays.recorder import Recorder
from game.replays.replay import Replay
from game.sim.level import Level, LevelError
from game.sim.rules import NEWEST_RULES
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World

PAR_SLACK = 1.03  # a mended par that is slower than the old one by more than this is shortened again


class Renewal(NamedTuple):
    how: Literal["kept", "mended", "remade"]
    proof: Replay | None


def renew(old: Replay, level: Level, lotus: bool, effort: int, seconds: float) -> Renewal:
    """`effort` is spent on shortening, so it is 0 for all but a par. Raises LevelError."""
    same_level = old.level_hash == level_hash(level)
    setup = old.setup._replace(rules=NEWEST_RULES)
    task = Task(level, setup if same_level else _moved_to(level, setup), lotus, old_run=old.inputs)
    if proof := _winning(task, old.inputs):
        return Renewal("kept", proof)
    mended = None
    if same_level:
        start, old_start = World(Stage(level, setup)), World(Stage(level, old.setup))
        mended = mend(start, old_start, old.inputs)
    if mended and (not effort or len(mended) <= PAR_SLACK * old.steps):
        return Renewal("mended", _winning(task, mended))
    proof = prove(task._replace(old_run=mended or old.inputs), seconds, effort).proof
    return Renewal("mended" if mended else "remade", proof)


def _moved_to(level: Level, setup: Setup) -> Setup:
    """A changed level may have moved the checkpoint, and what a player must hold there."""
    if not setup.checkpoint:
        return setup
    (x, y), stage = setup.checkpoint, Stage(level, setup._replace(checkpoint=None, holding=()))
    gaps = {n: abs(stage.things[n].x - x) + abs(stage.things[n].y - y) for n in stage.numbers("checkpoint")}
    if not gaps:
        raise LevelError("it begins at a checkpoint, and the level has none")
    return from_checkpoint(stage, min(gaps, key=gaps.__getitem__))


def _winning(task: Task, inputs: Inputs) -> Replay | None:
    run = Recorder(Stage(task.level, task.setup))
    for buttons in inputs:
        run.step(buttons)
    world = run.world
    won = world.complete and not world.deaths and (not task.lotus or has_every_lotus(world))
    return run.replay() if won else None
