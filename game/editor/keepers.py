"""Where a map is kept as it is edited: among the drafts, or in its own file."""

import os
from contextlib import suppress
from pathlib import Path

from game.editor.model.source import Source
from game.language import _
from game.levels.documents import folder_reader
from game.levels.level_bundle import LevelBundle, gather
from game.saves.drafts import Drafts, StoredDraft, new_id


class NotKeptError(Exception):
    """The message names the cause."""


class ChangedOnDiskError(NotKeptError):
    pass


class DraftKeeper:
    def __init__(self, drafts: Drafts, stored: StoredDraft | None = None) -> None:
        """A new draft is not stored until it is changed."""
        self.drafts = drafts
        self.stored = stored
        self.forked = False  # another window changed the draft, so this is now a copy. Its reader clears it

    def keep(self, bundle: LevelBundle, title: str) -> None:
        draft = StoredDraft(self.stored.id if self.stored else new_id(), title, bundle.to_code())
        if not (stored := self.drafts.keep(draft, self.stored)):
            raise NotKeptError(_("Storage is full or blocked, so your changes are not being kept."))
        self.stored, self.forked = stored, self.forked or stored.id != draft.id


class FileKeeper:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))  # so that a link is followed, and not replaced
        self._known = b""  # what the file held when it was last read or written

    def open(self) -> Source:
        """Raises LevelError."""
        bundle, _draft = gather(self.path.name, folder_reader(self.path.parent))
        source, self._known = Source(bundle), bundle.files[bundle.file]
        return source

    @property
    def changed(self) -> bool:
        """By another program."""
        return self._on_disk() != self._known

    def accept_change(self) -> None:
        """The maker has said that what is there now may be overwritten."""
        self._known = self._on_disk()

    def keep(self, bundle: LevelBundle, title: str) -> None:
        if (data := bundle.files[bundle.file]) == self._known:
            return
        if self.changed:
            raise ChangedOnDiskError(
                _("Another program has changed or removed {file}.").format(file=self.path.name)
            )
        try:
            self._write(data)
        except OSError as error:
            message = _("{file} cannot be written: {cause}")
            raise NotKeptError(message.format(file=self.path.name, cause=error.strerror)) from error
        self._known = data

    def _on_disk(self) -> bytes:
        with suppress(OSError):
            return self.path.read_bytes()
        return b""

    def _write(self, data: bytes) -> None:
        """All or nothing, even if the game is killed."""
        spare = self.path.with_name(f".{self.path.name}.{new_id()}")
        try:
            spare.write_bytes(data)
            if self.path.exists():
                self.path.open("r+b").close()  # a read-only file refuses here, where replacing it would not
                spare.chmod(self.path.stat().st_mode)
            spare.replace(self.path)
        finally:
            spare.unlink(missing_ok=True)


Keeper = DraftKeeper | FileKeeper
