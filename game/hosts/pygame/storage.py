"""Text kept in the user's data folder, a file to a key."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

LOCK_SECONDS = 5


class FileStorage:
    lasting = True

    def __init__(self) -> None:
        self._folder = Path(os.environ.get("RAINHOP_DATA") or user_data_path("Rainhop", appauthor=False))
        self._lock = FileLock(self._folder / "lock", timeout=LOCK_SECONDS)

    def read(self, key: str) -> str | None:
        try:
            return self._path(key).read_bytes().decode(errors="surrogateescape")
        except FileNotFoundError:
            return None

    def write(self, key: str, text: str) -> None:
        # The lock lets every window use one draft, so a kill leaves no litter that lasts.
        draft = self._folder / "draft"
        with self.lock():
            with draft.open("wb") as file:
                file.write(text.encode(errors="surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path(key))
            self._sync_folder()

    def remove(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def lock(self) -> AbstractContextManager[object]:
        return self._lock

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.txt"

    def _sync_folder(self) -> None:
        """Make the rename outlast a power cut. Windows cannot open a folder."""
        if os.name == "posix":
            folder = os.open(self._folder, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
