"""The proofs that lie in a folder of levels."""

from pathlib import Path

from game.replays.medals import PAR_TIMES_FILE
from game.replays.replay import Replay


def proof_files(folder: Path) -> list[Path]:
    paths = [*folder.glob("*.json"), *folder.glob("proofs/*.json")]
    return sorted(path for path in paths if path.name != PAR_TIMES_FILE)


def is_par(replay: Replay) -> bool:
    """Whether a winning run can set a par: it is whole and unassisted, under any version of the rules."""
    return not (replay.setup.is_practice or replay.assisted)
