"""Opens the levels and replays that a command is given."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unicodedata import normalize

from game.cli.errors import BadInput, warn
from game.replays.replay import MAX_BYTES, Replay, ReplayError, read_replay
from game.sim.level import Level, LevelError

ANY_MAP = "*.[tT][mM][xX]"


def open_level(name: str) -> Level:
    """Load a campaign level or a file, and warn of any error that it can be played with."""
    from game.levels.campaign import level_path
    from game.levels.checks import errors
    from game.levels.load import read_file

    try:
        draft = read_file(level_path(name))
        level = draft.playable()
    except LevelError as error:
        raise BadInput(str(error)) from error
    for message in errors(draft):
        warn(message)
    return level


def open_replay(path: Path) -> Replay:
    """Raises ReplayError."""
    try:
        with path.open("rb") as file:
            return read_replay(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise ReplayError("damaged", f"it cannot be read: {error.strerror}") from error


def find_level(replay: Replay, replay_path: Path) -> Level:
    """In the campaign or beside the replay. The name is only compared, never used as a path."""
    from game.levels.campaign import campaign
    from game.levels.identity import level_hash

    names = [replay.level] if replay.level in campaign() else []
    wanted = normalize("NFC", replay.level)
    beside = replay_path.parent.glob(ANY_MAP)
    names += [str(path) for path in beside if normalize("NFC", path.stem) == wanted]
    if not names:
        raise BadInput(
            f"its level, {replay.level[:60]!r}, is not in the campaign or beside it: give it with --level"
        )
    for name in names:
        level = open_level(name)
        if level_hash(level) == replay.level_hash:
            break
    return level


@contextmanager
def refusing_replay(path: Path) -> Iterator[None]:
    """For a command that cannot go on without this replay."""
    try:
        yield
    except ReplayError as error:
        raise BadInput(f"{path}: {error}") from error
