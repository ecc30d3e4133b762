"""A map with the tilesets and templates that it needs: what is dropped, kept, and shared as a code."""

import hashlib
import json
import posixpath
from collections.abc import Callable, Mapping
from io import BytesIO
from typing import NamedTuple
from unicodedata import normalize

from game.codes import OversizedCodeError, read_code, write_code
from game.language import _
from game.levels.documents import MANIFEST, MEDIA, Reader, beside
from game.levels.limits import MAX_BYTES, MAX_MEDIA_BYTES, Budget
from game.levels.load import Draft, read_in_game
from game.sim.level import LevelError

CODE_LABEL = "RainhopLevel"
FORMAT = 1
MAPS = (".tmx", ".tmj")  # the second only to say why it cannot be played
PARTS = (".tsx", ".tx", ".xml")
MAX_HEADER = 1_000_000
MEDIA_IN_A_CODE = 40_000  # bytes. More would make a code too long to paste, and soon fill the library
POINTER = b"sha256:"  # begins what stands in a code for a picture or a sound that it does not hold

# What codes have left out, by pointer and with the newest last. It lasts until the game is closed.
_set_aside: dict[bytes, bytes] = {}


class LevelBundle(NamedTuple):
    file: str
    files: Mapping[str, bytes]  # the map among them, each by the name that the loader asks for

    def open(self, budget: Budget | None = None) -> Draft:
        return read_in_game(self.file, self.read, budget)

    def to_bytes(self) -> bytes:
        """A line of JSON, then the files end to end."""
        sizes = {name: len(data) for name, data in self.files.items()}
        header = json.dumps({"format": FORMAT, "map": self.file, "sizes": sizes}, separators=(",", ":"))
        return b"".join([header.encode(), b"\n", *self.files.values()])

    def to_code(self) -> str:
        light, media = self.without_media()
        if sum(map(len, media.values())) <= MEDIA_IN_A_CODE:
            return write_code(CODE_LABEL, self.to_bytes())
        for pointer, data in media.items():
            _set_aside[pointer] = _set_aside.pop(pointer, data)
        while sum(map(len, _set_aside.values())) > 2 * MAX_MEDIA_BYTES:
            del _set_aside[next(iter(_set_aside))]
        return light.to_code()

    def without_media(self) -> tuple["LevelBundle", dict[bytes, bytes]]:
        """With a pointer in place of each picture and sound, and what each pointer stands for."""
        pointers = {
            name: POINTER + hashlib.sha256(data).hexdigest()[:32].encode()
            for name, data in self.files.items()
            if name.lower().endswith(MEDIA) and not data.startswith(POINTER)
        }
        media = {pointer: self.files[name] for name, pointer in pointers.items()}
        return self._replace(files={**self.files, **pointers}), media

    def with_media(self, find: Callable[[bytes], bytes | None]) -> "LevelBundle":
        """`find` gives the file that a pointer stands for, if it has it."""
        found = {name: find(data) or data for name, data in self.files.items() if data.startswith(POINTER)}
        return self._replace(files={**self.files, **found})

    def read(self, name: str) -> bytes:
        if name not in self.files:
            raise FileNotFoundError(name)
        if not (data := self.files[name]).startswith(POINTER):
            return data
        if data not in _set_aside:
            raise LevelError(_("it was too large to keep. Drop the level's zip again to see and hear it"))
        return _set_aside[data]


def picture_file(pointer: bytes) -> str:
    """Where in assets/levels a maker's game keeps a picture that its levels share."""
    return f"pack/{pointer.removeprefix(POINTER).decode()}.png"


def gather(file: str, read: Reader, budget: Budget | None = None) -> tuple[LevelBundle, Draft]:
    """Read a map, and keep only the files that it turned out to need."""
    files: dict[str, bytes] = {}

    def keep(name: str) -> bytes:
        files[name] = read(name)
        return files[name]

    return LevelBundle(file, files), read_in_game(file, keep, budget)


def from_code(text: str, budget: Budget | None = None) -> LevelBundle:
    try:
        body = BytesIO(_unpacked(text, budget or Budget()))
        header = json.loads(body.readline(MAX_HEADER))
        if header["format"] > FORMAT:
            raise LevelError(_("it is from a newer Rainhop, so update the game to open it"))
        return LevelBundle(
            str(header["map"]), {name: body.read(size) for name, size in header["sizes"].items()}
        )
    except LevelError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise LevelError(_("the code is damaged or cut short")) from error


def _unpacked(code: str, budget: Budget) -> bytes:
    budget.spend()  # raises if earlier codes have used it up
    try:
        data = read_code(CODE_LABEL, code, MAX_BYTES)
    except OversizedCodeError:
        budget.spend(MAX_BYTES + 1)
        raise
    budget.spend(len(data))
    return data


class DroppedFiles:
    """Maps and the files that they name, which arrived together, by their paths."""

    def __init__(self, files: Mapping[str, bytes], budget: Budget) -> None:
        self._files = {normalize("NFC", path): data for path, data in files.items()}
        self._by_name = {posixpath.basename(path).casefold(): data for path, data in self._files.items()}
        self._in_folders = any(path.count("/") > 1 for path in files)  # so a manifest is where it belongs
        self._budget = budget

    def open(self, path: str) -> tuple[LevelBundle, Draft]:
        path = normalize("NFC", path)

        def read(name: str) -> bytes:
            # Files that are dropped one by one have lost their folders.
            place = normalize("NFC", beside(path, name))
            data = self._files.get(place)
            if data is None and not (name.endswith(MANIFEST) and (self._in_folders or name != MANIFEST)):
                data = self._by_name.get(posixpath.basename(place).casefold())
            if data is None:
                raise FileNotFoundError(name)
            return data

        return gather(posixpath.basename(path), read, self._budget)
