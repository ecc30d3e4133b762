"""Keeps a folder of proofs up to date with their levels and the newest rules."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from game.levels.identity import level_hash
from game.levels.reach.survey import survey
from game.prover.forced import from_checkpoint
from game.prover.goals import to_win
from game.prover.guide import Guide
from game.prover.prove import Prover, Task
from game.replays.medals import ParTimes
from game.replays.proofs import is_par
from game.replays.recorder import record
from game.replays.replay import Replay, ReplayError
from game.replays.verify import verify
from game.sim.level import Level, LevelError
from game.sim.rules import NEWEST_RULES
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.work import finish, work_for


class Renewal(NamedTuple):
    how: Literal["kept", "mended", "remade", "made"]
    proof: Replay


def full_set(level: Level) -> dict[str, Task]:
    """The proofs that a finished level has, by file name."""
    tasks = {}
    for hero in level.heroes:
        name, cleared = f"{level.name}.{hero}", Stage(level, Setup(hero, cleared=True))
        tasks[name] = Task(level, Setup(hero))
        if hero == level.heroes[0]:
            tasks[f"{name}.margin"] = Task(level, Setup(hero, margin=True))
            if any(thing.goal == "bonus" for thing in cleared.present):
                tasks[f"{name}.lotus"] = Task(level, Setup(hero), lotus=True)
        tasks[f"{name}.cleared"] = Task(level, cleared.setup)
        guide = Guide(cleared)
        for count, checkpoint in enumerate(cleared.checkpoints, 1):
            tasks[f"{name}.from{count}"] = Task(level, from_checkpoint(guide, checkpoint))
    return {f"{name}.json": task for name, task in tasks.items()}


def best_par(level: Level, hero: str, runs: Iterable[Replay], seconds: float) -> Replay | None:
    """The quickest of these runs that is a par of the level, or else one that is found in so long."""
    for run in sorted(runs, key=lambda run: run.steps):
        with suppress(ReplayError):
            if run.setup.character == hero and is_par(run) and verify(run, level):
                return run
    if not seconds or finish(survey(World(Stage(level, Setup(hero))))).lost:
        return None
    prover = Prover(Task(level, Setup(hero)))
    work_for(prover.run(effort=1), seconds)
    return prover.outcome().proof


def task_of(old: Replay, level: Level, file_name: str, wanted: Task | None = None) -> Task:
    """What an old proof set out to show. A changed level may have moved its checkpoint. Raises LevelError."""
    setup = old.setup._replace(rules=NEWEST_RULES)
    if wanted:  # what its maker said is held at a checkpoint stays so, until the level changes
        same = (
            old.level_hash == level_hash(level)
            and setup._replace(holding=wanted.setup.holding) == wanted.setup
        )
        return wanted._replace(setup=setup) if same else wanted
    if setup.checkpoint and old.level_hash != level_hash(level):
        (x, y), stage = setup.checkpoint, Stage(level, setup._replace(checkpoint=None, holding=()))
        gaps = {n: abs(stage.things[n].x - x) + abs(stage.things[n].y - y) for n in stage.checkpoints}
        if not gaps:
            raise LevelError("it begins at a checkpoint, and the level has none")
        setup = from_checkpoint(Guide(stage), min(gaps, key=gaps.__getitem__))
    return Task(level, setup, lotus=".lotus." in file_name)


class ProofFolder:
    def __init__(self, par_times: ParTimes, pars: Path | None, effort: int, seconds: float) -> None:
        """`pars` gets a copy of each par. `effort` is for a new par, and `seconds` for each proof."""
        self._par_times, self._pars = par_times, pars
        self._effort, self._seconds = effort, seconds
        self._guides: dict[Hashable, Guide] = {}

    def renew(self, path: Path, task: Task, old: Replay | None) -> Renewal:
        """Make a proof by the cheapest means that works, and write it. Raises LevelError and OSError."""
        par = not (task.lotus or task.setup.is_practice or task.setup.invincible or task.setup.extra_jump)
        if old and (proof := _if_it_wins(task, old)):
            renewal = Renewal("kept", proof)
        else:
            prover = Prover(task._replace(old_run=old.inputs if old else ()), self._guide(task))
            work_for(prover.run(self._effort * par), self._seconds)
            proof, nearest = prover.outcome()
            if not proof:
                assert nearest
                thing = nearest.missed[0]
                raise LevelError(f"no run was found to the {thing.label} at {thing.x:g},{thing.y:g}")
            same_level = old and old.level_hash == proof.level_hash
            renewal = Renewal("mended" if same_level else "remade" if old else "made", proof)
        if par:  # before the old par is overwritten, so that its medals are never lost
            self._par_times.read()  # another command may have added to it during the search
            for run in filter(is_par, filter(None, (old, proof))):
                self._par_times.add(run)
            self._par_times.path.write_text(self._par_times.to_json(), encoding="utf-8")
            if self._pars:
                (self._pars / path.name).write_text(proof.to_json(), encoding="utf-8")
        if proof != old:
            path.parent.mkdir(exist_ok=True)
            path.write_text(proof.to_json(), encoding="utf-8")
        return renewal

    def _guide(self, task: Task) -> Guide:
        """The last one is kept, since the proofs from a level's checkpoints can share it."""
        setup = task.setup._replace(checkpoint=None, holding=())
        key = (task.level.name, setup)
        if key not in self._guides:
            self._guides = {key: Guide(Stage(task.level, setup), careful=setup.margin)}
        return self._guides[key]


def _if_it_wins(task: Task, old: Replay) -> Replay | None:
    stage = Stage(task.level, task.setup)
    run = record(stage, old.inputs)
    return run.replay() if not run.world.deaths and to_win(stage, task.lotus).reached(run.world) else None
