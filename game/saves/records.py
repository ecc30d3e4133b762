"""Best times, each kept with the run that set it."""

from typing import TYPE_CHECKING, NamedTuple

from game.replays.replay import Replay, read_replay
from game.saves.documents import Document
from game.sim.level import Level

if TYPE_CHECKING:  # the title screen does not wait for the simulation
    from game.replays.ghost import ReplayGhost

BEST_SHAPE = {"steps": int, "deaths": int, "rules": int, "splits": {str: int}, "code": str}


class Record(NamedTuple):
    """Which best time is meant. An assisted run never competes with an unassisted one."""

    level_hash: str
    character: str
    assisted: bool = False
    custom: bool = False

    @property
    def key(self) -> str:
        return f"{self.level_hash} {self.character}" + " assisted" * self.assisted + " custom" * self.custom

    @classmethod
    def from_key(cls, key: str) -> "Record":
        level_hash, character, *marks = f"{key} ".split(" ")
        return cls(level_hash, character, "assisted" in marks, "custom" in marks)


class Best(NamedTuple):
    steps: int
    deaths: int
    rules: int
    splits: dict[str, int]  # the step at which each checkpoint was first touched
    code: str  # the run, as it is shared

    @classmethod
    def of(cls, replay: Replay, deaths: int, splits: dict[str, int]) -> "Best":
        return cls(replay.steps, deaths, replay.setup.rules, dict(splits), replay.to_code())

    @classmethod
    def from_fields(cls, fields: Document) -> "Best":
        return cls._make(fields[name] for name in cls._fields)

    def replay(self) -> Replay:
        """Raises ReplayError if the run is damaged."""
        return read_replay(self.code.encode(errors="replace"))

    def ghost(self, level: Level) -> "ReplayGhost":
        """Raises ReplayError if the run is damaged, or was made on another level."""
        from game.replays.ghost import ReplayGhost
        from game.replays.verify import stage_for

        replay = self.replay()
        return ReplayGhost(stage_for(replay, level), replay.inputs, self.splits)


def lotus_key(name: str, level_hash: str, custom: bool) -> str:
    """A custom level goes by its hash, since its name may be that of a campaign level."""
    return f"custom {level_hash}" if custom else name
