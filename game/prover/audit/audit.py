"""One audit of one level for one hero. This is all that a command or a screen needs."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal

from game.levels.reach.survey import Survey, survey
from game.prover.audit.difficulty import Difficulty, measure
from game.prover.audit.traps import Trap, TrapFinder
from game.prover.guide import Guide
from game.prover.prove import Prover, Task
from game.prover.runs import Inputs
from game.prover.search import Result
from game.replays.proofs import is_par
from game.replays.recorder import Recorder
from game.replays.replay import Replay, ReplayError
from game.replays.verify import verify
from game.sim.level import Level
from game.sim.rules import NEWEST_RULES
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.work import Work, until

Verdict = Literal["proved", "impossible", "not_found"]
Phase = Literal["proof", "traps", "difficulty", "done"]


class Audit:
    """Drive `run()` for as long as you like. The fields hold what has been found so far."""

    def __init__(
        self, level: Level, character: str, seed: int = 0, proofs: Iterable[Replay] = (), old_run: Inputs = ()
    ) -> None:
        """One of `proofs` that wins this level for this hero is used in place of a search.

        `old_run` won an earlier version of the level. The search follows it as far as it still works.
        """
        self.stage = Stage(level, Setup(character))
        self.phase: Phase = "proof"
        self.survey = Survey()  # what is certainly out of reach
        self.proof: Replay | None = None  # verified
        self.nearest: Result | None = None  # how far the search got, if it has stopped with no proof
        self.traps: list[Trap] = []
        self.difficulty: Difficulty | None = None
        self.cut_short = False  # by `in_time`
        self._seed, self._old_run = seed, old_run
        self._proofs = [proof for proof in proofs if proof.setup.character == character and is_par(proof)]
        self._guide = Guide(self.stage)

    @property
    def verdict(self) -> Verdict:
        return "impossible" if self.survey.lost else "proved" if self.proof else "not_found"

    @property
    def is_clean(self) -> bool:
        return self.verdict == "proved" and not self.traps

    def run(self, in_time: Callable[[], bool] = lambda: True) -> Work[None]:
        """Once `in_time` says no, it ends within a second or two, with what it has."""
        yield from self.prove(in_time)
        yield from self.find_traps(in_time)
        yield from self.play(in_time)
        self.cut_short = not (self.survey.lost or in_time())
        self.phase = "done"

    def prove(self, in_time: Callable[[], bool] = lambda: True) -> Work[None]:
        """Sets the verdict. The other two parts do nothing without a proof."""
        self.survey = yield from survey(World(self.stage))
        if self.survey.lost:
            return
        level = self.stage.level
        for proof in sorted(self._proofs, key=lambda proof: proof.steps):
            yield
            with suppress(ReplayError):
                if proof.setup.rules == NEWEST_RULES and not verify(proof, level).world.deaths:
                    self.proof = proof
                    return
        if old := (yield from self._old_run_again()):
            self.proof = old
            return
        prover = Prover(Task(level, self.stage.setup, old_run=self._old_run, seed=self._seed), self._guide)
        yield from until(in_time, prover.run())
        self.proof, self.nearest = yield from prover.conclude()

    def _old_run_again(self) -> Work[Replay | None]:
        """Most changes leave it a winner, and playing it is far quicker than any search."""
        run = Recorder(self.stage)
        for buttons in self._old_run:
            run.step(buttons)
            if run.world.deaths or run.world.complete:
                break
            yield
        return run.replay() if run.world.complete else None

    def find_traps(self, in_time: Callable[[], bool] = lambda: True) -> Work[None]:
        if self.proof:
            self.phase = "traps"
            yield from until(in_time, TrapFinder(self._guide, self.traps, self._seed).run(self.proof.inputs))

    def play(self, in_time: Callable[[], bool] = lambda: True) -> Work[None]:
        if self.proof:
            self.phase = "difficulty"
            self.difficulty = yield from measure(self.stage, self.proof.inputs, in_time)
