"""Medals, and the par times that they are measured against."""

import json
from collections.abc import Callable
from pathlib import Path

from game.replays.replay import Replay

MEDALS = {"gold": 120, "silver": 160, "bronze": 250}  # percent of par, the best medal first
PAR_TIMES_FILE = "par-times.json"


def medal_steps(medal: str, par: int) -> int:
    return par * MEDALS[medal] // 100


def medal_for(steps: int, par: int) -> str | None:
    return next((medal for medal in MEDALS if steps <= medal_steps(medal, par)), None)


class ParTimes:
    """The slowest par that each hero has had on each version of each level.

    A time here only ever goes up, and old versions stay, so a new par or a new level takes no medal away.
    """

    def __init__(self, folder: Path) -> None:
        """Empty if the folder has no such file. Raises ValueError if the file is damaged."""
        self.path = folder / PAR_TIMES_FILE
        self._steps: dict[str, dict[str, dict[str, int]]] = {}  # by level name, character and level hash
        self.read()

    def read(self) -> None:
        """Adds what the file has now."""
        if self.path.exists():
            try:
                for level, characters in json.loads(self.path.read_bytes()).items():
                    for character, versions in characters.items():
                        for level_hash, steps in versions.items():
                            self._keep(level, character, level_hash, steps)
            except (ValueError, AttributeError, TypeError) as error:
                raise ValueError(f"{self.path} is damaged: {error}") from error

    def versions(self, level: str, character: str) -> dict[str, int]:
        """The par in steps for each hash that this level has had."""
        return self._steps.get(level, {}).get(character, {})

    def par(self, level: str, character: str, level_hash: str) -> int | None:
        return self.versions(level, character).get(level_hash)

    def medal(self, level: str, character: str, best_steps: Callable[[str], int | None]) -> str | None:
        """The best won on any version. `best_steps` gives the player's unassisted time for a level hash."""
        won = {
            medal_for(steps, par)
            for level_hash, par in self.versions(level, character).items()
            if (steps := best_steps(level_hash))
        }
        return next((medal for medal in MEDALS if medal in won), None)

    def add(self, par: Replay) -> None:
        self._keep(par.level, par.setup.character, par.level_hash, par.steps)

    def to_json(self) -> str:
        return json.dumps(self._steps, indent=1, sort_keys=True) + "\n"

    def _keep(self, level: str, character: str, level_hash: str, steps: int) -> None:
        versions = self._steps.setdefault(level, {}).setdefault(character, {})
        versions[level_hash] = max(versions.get(level_hash, 0), steps)
