"""A map with the tilesets and templates that it needs: what is dropped, kept, and shared as a code."""

import json
import posixpath
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.codes import CodeError, read_code, write_code
from game.levels.campaign import in_file_order
from game.levels.documents import Reader, beside
from game.levels.limits import MAX_BYTES, MAX_MAPS, MAX_ZIP_ENTRIES, Budget
from game.levels.load import Draft, read_map
from game.sim.level import LevelError

CODE_LABEL = "RainhopLevel"
FORMAT = 1
MAPS = (".tmx", ".tmj")  # the second only to say why it cannot be played
PARTS = (".tsx", ".tx", ".xml")
MAX_HEADER = 1_000_000
UTF8_NAME = 0x800


class LevelBundle(NamedTuple):
    file: str
    files: Mapping[str, bytes]  # the map among them, each by the name that the loader asks for

    def open(self) -> Draft:
        return read_map(self.file, self._read)

    def to_bytes(self) -> bytes:
        """A line of JSON, then the files end to end."""
        sizes = {name: len(data) for name, data in self.files.items()}
        header = json.dumps({"format": FORMAT, "map": self.file, "sizes": sizes}, separators=(",", ":"))
        return b"".join([header.encode(), b"\n", *self.files.values()])

    def to_code(self) -> str:
        return write_code(CODE_LABEL, self.to_bytes())

    def _read(self, name: str) -> bytes:
        if name not in self.files:
            raise FileNotFoundError(name)
        return self.files[name]


def gather(file: str, read: Reader, budget: Budget | None = None) -> tuple[LevelBundle, Draft]:
    """Read a map, and keep only the files that it turned out to need."""
    files: dict[str, bytes] = {}

    def keep(name: str) -> bytes:
        files[name] = read(name)
        return files[name]

    return LevelBundle(file, files), read_map(file, keep, budget)


def from_code(text: str) -> LevelBundle:
    try:
        body = BytesIO(read_code(CODE_LABEL, text, MAX_BYTES))
        header = json.loads(body.readline(MAX_HEADER))
        if header["format"] > FORMAT:
            raise LevelError("the code is from a newer Rainhop: update the game to play it")
        return LevelBundle(
            str(header["map"]), {name: body.read(size) for name, size in header["sizes"].items()}
        )
    except CodeError as error:
        raise LevelError(str(error)) from error
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise LevelError("the code is damaged") from error


class DroppedFiles:
    """Files that arrived together, with any zips among them unpacked."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files: dict[str, bytes] = {}
        self._budget = Budget()
        unpacking = Budget()
        for name, data in files.items():
            found = _unzip(name, data, unpacking) if is_zip(name, data) else [(name, data)]
            self._files |= {normalize("NFC", path): content for path, content in found}
        self._by_name = {posixpath.basename(path).casefold(): data for path, data in self._files.items()}
        self.maps = in_file_order(path for path in self._files if path.lower().endswith(MAPS))
        if not self.maps and len(self._files) == 1 and not any(map(is_zip, files, files.values())):
            self.maps = list(self._files)  # perhaps a map under another name
        if not self.maps:
            raise LevelError("there is no .tmx file among these")
        if len(self.maps) > MAX_MAPS:
            raise LevelError(f"these are over the limit of {MAX_MAPS} maps at a time")

    def open(self, path: str) -> tuple[LevelBundle, Draft]:
        def read(name: str) -> bytes:
            # Files that are dropped one by one have lost their folders.
            place = normalize("NFC", beside(path, name))
            data = self._files.get(place, self._by_name.get(posixpath.basename(place).casefold()))
            if data is None:
                raise FileNotFoundError(name)
            return data

        return gather(posixpath.basename(path), read, self._budget)


def is_zip(name: str, data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") or name.lower().endswith(".zip")


def _unzip(name: str, data: bytes, budget: Budget) -> Iterator[tuple[str, bytes]]:
    try:
        Budget().spend(len(data))
        if data.count(b"PK\x01\x02") > MAX_ZIP_ENTRIES:  # ZipFile would list them all first
            raise LevelError(f"it is over the limit of {MAX_ZIP_ENTRIES:,} files")
        with ZipFile(BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if _is_wanted(_path_of(entry))]
            budget.spend(sum(entry.file_size + entry.compress_size for entry in entries))
            for entry in entries:
                if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without bound
                    raise LevelError("it is packed in an unusual way: make a plain zip")
                with archive.open(entry) as file:
                    yield _path_of(entry), file.read(entry.file_size)
    except LevelError as error:
        raise LevelError(f"{name}: {error}") from error
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError) as error:
        raise LevelError(f"{name}: the zip is damaged, or has a password") from error


def _path_of(entry: ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & UTF8_NAME:  # macOS writes UTF-8 and does not say so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return beside("", name)


def _is_wanted(path: str) -> bool:
    return path.lower().endswith(MAPS + PARTS) and not posixpath.basename(path).startswith("._")
