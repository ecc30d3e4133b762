"""Zips and hashed names that depend on content alone, so that two builds give the same bytes."""

import hashlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files: TypeAlias = dict[str, bytes]  # by path, with forward slashes

UNIX = 3
READABLE_FILE = 0o100644 << 16


def read_files(paths: Mapping[str, Path]) -> Files:
    return {name: path.read_bytes() for name, path in paths.items()}


def files_in(folder: Path, pattern: str) -> list[Path]:
    """Without the copies that `pygbag .` leaves beside sounds, pictures and code."""
    return sorted(path for path in folder.glob(pattern) if path.is_file() and not path.match("*-pygbag.*"))


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder, pattern)}


def write_folder(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def zipped(files: Files, compression: int = ZIP_DEFLATED) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = UNIX, READABLE_FILE
            archive.writestr(entry, files[name], compression, compresslevel=9)
    return buffer.getvalue()


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    return digest.hexdigest()[:10]


class Site:
    """Files whose paths carry a hash, so that a cache never mixes two versions."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, data: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        path = f"{stem}-{fingerprint({name: data})}.{suffix}"
        self.files[path] = data
        return path

    def add_folder(self, name: str, files: Files) -> str:
        folder = f"{name}-{fingerprint(files)}"
        self.files |= {f"{folder}/{path}": data for path, data in files.items()}
        return folder
