"""Unpacks a zip from a stranger, within bounds."""

import posixpath
import zlib
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.language import _
from game.levels.documents import PICTURES, SOUNDS, beside
from game.levels.limits import MAX_ZIP_ENTRIES, Budget, over_limit
from game.sim.level import LevelError

UTF8_NAME = 0x800


def is_zip(name: str, data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") or name.lower().endswith(".zip")


def unzip(data: bytes, endings: tuple[str, ...], budget: Budget) -> dict[str, bytes]:
    """The files whose names have those endings, by their paths. Raises LevelError."""
    if data.count(b"PK\x01\x02") > MAX_ZIP_ENTRIES:  # ZipFile would list them all first
        raise over_limit(MAX_ZIP_ENTRIES, _("files"))
    files = {}
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if _is_wanted(_path_of(entry), endings)]
            for entry in entries:
                if entry.filename.lower().endswith(PICTURES + SOUNDS):
                    budget.spend_on_media(max(entry.file_size, entry.compress_size))
                else:
                    budget.spend(entry.file_size + entry.compress_size)
            for entry in entries:
                if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without bound
                    raise LevelError(_("it is packed in an unusual way: make a plain zip"))
                with archive.open(entry) as file:
                    files[_path_of(entry)] = file.read(entry.file_size)
    except LevelError:
        raise
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError) as error:
        raise LevelError(_("the zip is damaged, or has a password")) from error
    return files


def _path_of(entry: ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & UTF8_NAME:  # macOS writes UTF-8 and does not say so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return beside("", name)


def _is_wanted(path: str, endings: tuple[str, ...]) -> bool:
    return path.lower().endswith(endings) and not posixpath.basename(path).startswith("._")
