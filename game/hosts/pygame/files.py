"""Files that come from the player and go to the player."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.hosts.protocol import MAX_FILE_BYTES, Input

NAME_LETTERS = 50  # of up to four bytes each, in a name of at most 255
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def read_file(path: Path) -> Input:
    with suppress(OSError):
        if path.is_dir():
            return Input("folder", path.name)
        if path.is_file():  # opening a pipe or a device could wait for ever
            with path.open("rb") as file:
                return Input("file", path.name, data=file.read(MAX_FILE_BYTES + 1))
    return Input("unreadable", path.name)


def safe_name(name: str) -> Path:
    """A visible name with no folder in it, which every system accepts."""
    name = re.sub(r"[^\w.]+", "-", name).strip(".-") or "rainhop"
    name = name if len(name) <= NAME_LETTERS else name[: NAME_LETTERS - 12] + name[-12:]
    return Path(f"_{name}" if WINDOWS_DEVICE.match(name) else name)


def write_new_file(folder: Path, name: str, content: str | bytes) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    wanted = folder / safe_name(name)
    path, copies = wanted, count(2)
    while True:
        try:
            with path.open("xb") as file:
                file.write(content.encode(errors="surrogateescape") if isinstance(content, str) else content)
            return path
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(copies)}")
