"""Checks and audits the map in the background, and starts again after each change."""

from time import perf_counter
from typing import Literal, TypeAlias

from game.editor.model.blueprint import Blueprint
from game.editor.model.source import Source
from game.levels.checks import check_in_slices
from game.levels.faults import Fault
from game.levels.identity import level_hash
from game.levels.load import Draft
from game.prover.audit.audit import Audit
from game.prover.prove import Task, prove
from game.prover.runs import Inputs
from game.replays.replay import Replay
from game.sim.level import Level, LevelError
from game.work import Work

Badge: TypeAlias = Literal["looking", "proved", "trapped", "impossible", "not_found"]

CHECK_EVERY = 4  # slices, while a proof is still missing
PATIENCE = 120.0  # seconds of work for one hero
# Shares of the work: for a hero with no proof yet, for the chosen hero's audit, and for another's.
UNPROVED, CHOSEN, OTHER = 200, 10, 1


class Inquiry:
    """One hero's audit, and then a shorter run to set the medals by."""

    def __init__(self, level: Level, hero: str, old_run: Inputs) -> None:
        self.audit = Audit(level, hero, old_run=old_run)
        self.spent = 0.0
        self.work: Work[None] | None = self._run()
        self._shortened: Replay | None = None

    @property
    def par(self) -> Replay | None:
        return self._shortened or self.audit.proof

    @property
    def badge(self) -> Badge:
        audit = self.audit
        if audit.verdict == "not_found":
            return "looking" if self.work else "not_found"
        return "trapped" if audit.traps else audit.verdict

    def share(self, chosen: str) -> int:
        return (
            UNPROVED
            if not self.audit.proof
            else CHOSEN
            if self.audit.stage.setup.character == chosen
            else OTHER
        )

    def _run(self) -> Work[None]:
        yield from self.audit.run(lambda: self.spent < PATIENCE)
        if proof := self.audit.proof:
            task = Task(self.audit.stage.level, proof.setup, old_run=proof.inputs)
            self._shortened = (yield from prove(task, effort=1)).proof


class Adviser:
    def __init__(self, source: Source) -> None:
        self.faults: list[Fault] = []  # of the last version that was checked
        self.hash = ""  # of the last version that was loaded
        self._source = source
        self._blueprint: Blueprint | None = None
        self._loaded = False
        self._checking: Work[None] | None = None
        self._inquiries: dict[str, Inquiry] = {}
        self._old_runs: dict[str, Inputs] = {}
        self._turn = 0

    @property
    def inquiries(self) -> dict[str, Inquiry]:
        """By hero. None is given out for an older version of the map."""
        return self._inquiries if self._loaded else {}

    @property
    def busy(self) -> bool:
        return bool(self._checking) or any(each.work for each in self.inquiries.values())

    def badge(self, hero: str) -> Badge:
        if hero in self.inquiries:
            return self.inquiries[hero].badge
        broken = self._loaded and any(fault.severity == "fatal" for fault in self.faults)
        return "impossible" if broken else "looking"

    def follow(self, blueprint: Blueprint) -> None:
        if blueprint is not self._blueprint:
            self._blueprint, self._loaded, self._checking = blueprint, False, self._check(blueprint)

    def work(self, chosen: str) -> None:
        """One slice, of about a millisecond. The check and the audits take turns."""
        self._turn += 1
        waiting = [each for each in self.inquiries.values() if each.work]
        checks_turn = self._turn % CHECK_EVERY == 0 or all(each.audit.proof for each in waiting)
        if self._checking and checks_turn:
            if next(self._checking, True):
                self._checking = None
        elif waiting:
            inquiry = min(waiting, key=lambda each: each.spent / each.share(chosen))
            began = perf_counter()
            if not inquiry.work or next(inquiry.work, True):
                inquiry.work = None
            inquiry.spent += perf_counter() - began

    def _check(self, blueprint: Blueprint) -> Work[None]:
        self._old_runs |= {hero: each.par.inputs for hero, each in self._inquiries.items() if each.par}
        try:
            draft = yield from self._source.load(blueprint)
        except LevelError as error:
            self.faults, self.hash, self._inquiries, self._loaded = [Fault("fatal", str(error))], "", {}, True
            return
        yield from self._open_inquiries(draft)
        self.faults = [
            *draft.faults,
            *(old for old in self.faults if old.severity != "fatal" and old not in draft.faults),
        ]
        self._loaded = True
        self.faults = yield from check_in_slices(draft)

    def _open_inquiries(self, draft: Draft) -> Work[None]:
        """A change that does not affect play, such as a new title, loses none of the work."""
        level, playable = draft.level, not any(fault.severity == "fatal" for fault in draft.faults)
        kept = self._inquiries if level_hash(level) == self.hash else {}
        opened = {}
        for hero in level.heroes if playable else ():
            yield
            opened[hero] = kept.get(hero) or Inquiry(level, hero, self._old_runs.get(hero, ()))
        self.hash, self._inquiries = level_hash(level), opened
