"""The proofs that lie in a folder of levels."""

import re
from contextlib import suppress
from pathlib import Path

from game.replays.medals import PAR_TIMES_FILE
from game.replays.replay import Replay


def proof_files(folder: Path) -> list[Path]:
    paths = [*folder.glob("*.json"), *folder.glob("proofs/*.json")]
    return sorted(path for path in paths if path.name != PAR_TIMES_FILE and not _is_sprite_sheet(path))


def is_par(replay: Replay) -> bool:
    """Whether a winning run can set a par: it is whole and unassisted, under any version of the rules."""
    return not (replay.setup.is_practice or replay.assisted)


def _is_sprite_sheet(path: Path) -> bool:
    """A maker may keep Aseprite's JSON beside their levels."""
    with suppress(OSError), path.open("rb") as file:
        return bool(re.search(rb'"(frames|frameTags)"\s*:', file.read(1000)))
    return False
