"""Reads the files and codes that a player drops, opens or pastes. Each is taken, or refused by name."""

import posixpath
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.codes import split_codes
from game.hosts.protocol import MAX_FILE_BYTES, Input
from game.language import _, later
from game.levels import level_bundle
from game.levels.campaign import in_file_order
from game.levels.documents import MANIFEST, MEDIA
from game.levels.level_bundle import MAPS, PARTS, DroppedFiles, LevelBundle, from_code
from game.levels.limits import MAX_MAPS, Budget, over_limit
from game.levels.load import Draft
from game.levels.packs import current_pack
from game.levels.zips import is_zip, unzip
from game.replays.replay import MAX_BYTES, Replay, ReplayError, read_replay
from game.saves.documents import DamagedError, NewerError
from game.saves.file_kinds import CODE_LABELS, Kind, describe_other, kind_of, plain_text
from game.saves.packs import PackIdentity
from game.saves.save_file import OtherGameError, SaveFile
from game.sim.level import LevelError

_WITH_A_MAP = (*MEDIA, MANIFEST)
_IN_A_ZIP = (*MAPS, *PARTS, *_WITH_A_MAP, ".txt")
_NEWER = later("it is from a newer Rainhop, so update the game to open it")
_DAMAGED = later("it is damaged or cut short")
_RUN_FAULTS = {"too_long": later("it lasts more than an hour"), "newer": _NEWER}


class NewLevel(NamedTuple):
    name: str  # of the file that it came in
    bundle: LevelBundle
    draft: Draft


class Refusal(NamedTuple):
    kind: Kind
    words: str  # the file's name and the cause


class _File(NamedTuple):
    folder: str  # one for each input, since two may have the same name
    path: str  # empty for pasted text
    data: bytes
    kind: Kind

    @property
    def name(self) -> str:
        return posixpath.basename(self.path) or _("The pasted text")

    @property
    def may_be_named(self) -> bool:
        """By a map: it is a picture, a sound, a sprite sheet or a manifest."""
        return self.kind == "other" and self.path.lower().endswith(_WITH_A_MAP)

    @property
    def place(self) -> str:
        return f"{self.folder}/{self.path or 'level.tmx'}"


class Importer:
    """Reads everything that arrived together. It stores nothing."""

    def __init__(self, inputs: Iterable[Input], pack: PackIdentity, unfinished: bool = False) -> None:
        """With `unfinished`, a level is taken even if it cannot be played yet."""
        self._unfinished = unfinished
        self.levels: list[NewLevel] = []
        self.runs: list[tuple[str, Replay]] = []  # each with its file's name
        self.saves: list[tuple[str, SaveFile]] = []
        self.refusals: list[Refusal] = []
        self._pack = pack
        self._unpacking, self._reading = Budget(), Budget()
        self._taken = 0
        files = [file for number, given in enumerate(inputs) for file in self._unpack(str(number), given)]
        if any(file.kind == "map" for file in files):
            files = [file._replace(kind="part") if file.may_be_named else file for file in files]
        self._read_maps([file for file in files if file.kind in ("map", "part")])
        for file in files:
            if file.kind == "codes":
                self._read_codes(file)
            elif file.kind == "run":
                self._read_run(file.name, file.data)
            elif file.kind == "save":
                self._read_save(file)
            elif file.kind == "other":
                self._refuse("other", file.name, describe_other(file.path, file.data))

    def _unpack(self, folder: str, given: Input) -> list[_File]:
        name, data = (
            ("", given.name.encode(errors="replace")) if given.kind == "text" else (given.name, given.data)
        )
        if given.kind == "folder":
            self._refuse("other", name, _("it is a folder, so drop the files in it, or a zip of it"))
        elif given.kind == "unreadable":
            self._refuse("other", name, _("the file could not be read"))
        elif len(data) > MAX_FILE_BYTES:
            self._refuse("other", name or _("The pasted text"), _too_large(MAX_FILE_BYTES))
        elif not is_zip(name, data):
            return [_File(folder, name, data, kind_of(name, data))]
        else:
            with self._refusing("other", name):
                inside = unzip(data, _IN_A_ZIP, self._unpacking).items()
                files = [_File(folder, path, content, kind_of(path, content)) for path, content in inside]
                if any(file.name == MANIFEST for file in files):  # a game's proofs are not for its players
                    files = [file for file in files if file.kind != "run"]
                has_maps = any(file.kind == "map" for file in files)
                # A read-me is no mistake.
                if ours := [
                    file for file in files if file.kind != "other" or (has_maps and file.may_be_named)
                ]:
                    return ours
                raise LevelError(_("there is no .tmx file, run or save in this zip"))
        return []

    def _read_maps(self, files: list[_File]) -> None:
        dropped = DroppedFiles({file.place: file.data for file in files}, self._reading)
        maps = {f"{file.path}\0{file.folder}": file for file in files if file.kind == "map"}
        for file in map(maps.__getitem__, in_file_order(maps)):
            with self._refusing("map", file.name):
                self._count()
                self._add_level(file.name, *dropped.open(file.place))
        if not maps:
            for file in files:
                self._refuse(
                    "part", file.name, _("it is a tileset or a template, so open it with its .tmx map")
                )

    def _read_codes(self, file: _File) -> None:
        codes = split_codes(CODE_LABELS, plain_text(file.data), MAX_MAPS + 1)
        for number, code in enumerate(codes, 1):
            name = (
                file.name
                if len(codes) == 1
                else _("{file}, code {number}").format(file=file.name, number=number)
            )
            if not code.startswith(level_bundle.CODE_LABEL):
                self._read_run(name, code.encode())
                continue
            with self._refusing("map", name):
                self._count()
                bundle = from_code(code, self._unpacking)
                self._add_level(name, bundle, bundle.open(self._reading))

    def _add_level(self, name: str, bundle: LevelBundle, draft: Draft) -> None:
        if not self._unfinished:
            draft.playable()
        if not current_pack().maker.takes_levels:
            raise LevelError(_("this game plays only its own levels"))
        self.levels.append(NewLevel(name, bundle, draft))

    def _read_run(self, name: str, data: bytes) -> None:
        with self._refusing("run", name):
            self._count()
            try:
                self.runs.append((name, read_replay(data)))
            except ReplayError as error:
                cause = (
                    _too_large(MAX_BYTES)
                    if len(data) > MAX_BYTES
                    else _(_RUN_FAULTS.get(error.cause, _DAMAGED))
                )
                self._refuse("run", name, cause)

    def _read_save(self, file: _File) -> None:
        with self._refusing("save", file.name):
            self._count()
            try:
                self.saves.append((file.name, SaveFile(file.data, self._pack)))
            except DamagedError:
                self._refuse("save", file.name, _(_DAMAGED))
            except NewerError:
                self._refuse("save", file.name, _(_NEWER))
            except OtherGameError:
                self._refuse("save", file.name, _("it is for another set of levels"))

    def _count(self) -> None:
        self._taken += 1
        if self._taken > MAX_MAPS:
            raise over_limit(MAX_MAPS, _("files or codes at a time"))

    @contextmanager
    def _refusing(self, kind: Kind, name: str) -> Iterator[None]:
        try:
            yield
        except LevelError as error:
            self._refuse(kind, name, str(error).removeprefix(f"{name}: "))

    def _refuse(self, kind: Kind, name: str, cause: str) -> None:
        self.refusals.append(Refusal(kind, f"{name}: {cause}"))


def _too_large(limit: int) -> str:
    return str(over_limit(limit // 1_000_000, "MB"))
