"""Opens the levels and replays that a command is given."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

from game.cli.errors import BadInput, warn
from game.replays.replay import MAX_BYTES, Replay, ReplayError, read_replay
from game.sim.level import Level, LevelError

if TYPE_CHECKING:
    from game.levels.load import Draft

ANY_MAP = "*.[tT][mM][xX]"


def levels_in(name: str) -> list[str]:
    """The maps in a folder, in the order of play. Any other name is one level."""
    from game.levels.campaign import level_path
    from game.levels.own.folder import maps_in

    if not os.path.isdir(level_path(name)):  # noqa: PTH112 (Path.is_dir raises on too long a name)
        return [name]
    try:
        maps = maps_in(Path(name))
    except LevelError as error:
        raise BadInput(f"{name}: {error}") from error
    if not maps:
        raise BadInput(f"{name} has no .tmx files")
    return list(map(str, maps))


def only_level(name: str) -> str:
    """For a command that works on one level, and so takes a folder only if that has one."""
    first, *others = levels_in(name)
    if others:
        raise BadInput(f"{name} has {1 + len(others)} levels: name one, such as {first}")
    return first


def open_draft(name: str) -> "Draft":
    """Load a campaign level or a file, and warn of any error that it can be played with."""
    from game.levels.campaign import level_path
    from game.levels.checks import errors
    from game.levels.load import read_file

    try:
        draft = read_file(level_path(only_level(name)))
        draft.playable()
    except LevelError as error:
        raise BadInput(str(error)) from error
    for message in errors(draft):
        warn(message)
    return draft


def open_level(name: str) -> Level:
    return open_draft(name).level


def outputs_for(name: str, out: Path, suffix: str) -> dict[str, Path]:
    """The file to write for each level. For a folder of levels, `out` is a folder too."""
    levels = levels_in(name)
    if levels == [name] or (len(levels) == 1 and out.suffix and not out.is_dir()):
        return {levels[0]: out}
    if out.suffix in (".json", ".png") or out.is_file():
        raise BadInput(f"{name} has {len(levels)} levels, so --out must be a folder")
    return {level: out / f"{Path(level).stem}{suffix}" for level in levels}


def open_replay(path: Path) -> Replay:
    """Raises ReplayError."""
    try:
        with path.open("rb") as file:
            return read_replay(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise ReplayError("damaged", f"it cannot be read: {error.strerror}") from error


def find_draft(replay: Replay, replay_path: Path, given: str | None = None) -> "Draft":
    """A replay's level: the one given, or one with its name, in the folder given or else nearby.

    The name in the replay is only compared, never used as a path.
    """
    from game.levels.identity import level_hash
    from game.levels.packs import current_pack

    if given and (maps := levels_in(given)) == [given]:
        return open_draft(given)
    names = []
    if (listing := current_pack().find(replay.level)) and not given:
        replaced = replay.level_hash in listing.earlier
        names.append(str(listing.path_of(replay.level_hash)) if replaced else listing.name)
    if not given:
        folder = replay_path.resolve().parent
        folders = [folder, folder.parent] if folder.name.lower() == "proofs" else [folder]
        maps = [str(path) for folder in folders for path in maps_near(folder)]
    names += [path for path in maps if normalize("NFC", Path(path).stem) == normalize("NFC", replay.level)]
    if not names:
        where = f"in {given}" if given else "in the campaign or beside it: give it with --level"
        raise BadInput(f"its level, {replay.level[:60]!r}, is not {where}")
    for name in names:
        draft = open_draft(name)
        if level_hash(draft.level) == replay.level_hash:
            break
    return draft


def maps_near(folder: Path) -> list[Path]:
    from game.levels.own.folder import maps_in

    try:
        return list(dict.fromkeys([*maps_in(folder), *filter(Path.is_file, folder.glob(ANY_MAP))]))
    except LevelError as error:
        raise BadInput(f"{folder}: {error}") from error


@contextmanager
def refusing_replay(path: Path) -> Iterator[None]:
    """For a command that cannot go on without this replay."""
    try:
        yield
    except ReplayError as error:
        raise BadInput(f"{path}: {error}") from error
