"""Puts a finished site in place. Only what an earlier build wrote is ever replaced."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from zipfile import ZipFile, is_zipfile

from game.publish.errors import PublishError
from game.publish.web.limits import check_limits
from game.publish.web.packing import Files, write_folder, zipped

RECORD = "rainhop-build.json"
LEFT_BY_FILE_MANAGERS = {".DS_Store", "Thumbs.db"}


def upload_path(site: Path) -> Path:
    return Path(f"{site.resolve() if site.name in ('', '..') else site}.zip")


def check_replaceable(site: Path) -> None:
    if site.exists() and not site.is_dir():
        raise PublishError(f"{site} is a file. Choose another folder with --out.")
    ours = {RECORD, *record["files"]} if (record := _record(site)) else set()
    for path in site.rglob("*"):
        name = path.relative_to(site).as_posix()
        if not path.is_dir() and name not in ours and path.name not in LEFT_BY_FILE_MANAGERS:
            raise PublishError(
                f"{site} holds {name}, which no Rainhop build wrote, so it was left alone. "
                "Move that, or build into another folder with `rainhop build --out`."
            )
    upload = upload_path(site)
    if upload.exists() and not _is_upload(upload):
        raise PublishError(
            f"{upload} is not a Rainhop build, so it was left alone. Move it, or change --out."
        )


def holds_build_of(site: Path, sources: str) -> bool:
    record = _record(site)
    return record.get("sources") == sources and all((site / name).is_file() for name in record["files"])


def write_site(site: Path, files: Files, sources: str) -> Path:
    """Write the site and its upload, noting the fingerprint of its `sources`. Returns the upload."""
    record = _record_text(files, sources)
    check_limits({name: len(data) for name, data in (files | {RECORD: record}).items()})
    clear_for(site, files, sources)
    write_folder(site, files)
    upload_path(site).write_bytes(zipped(files | {RECORD: record}))
    return upload_path(site)


def clear_for(site: Path, names: Iterable[str], sources: str) -> None:
    """Remove the earlier build, and record the coming one, so that it can be replaced even if interrupted."""
    check_replaceable(site)
    old = set(_record(site).get("files", ()))
    for path in sorted(site.rglob("*"), reverse=True):
        if path.relative_to(site).as_posix() in old:
            path.unlink()
            for folder in path.parents:
                if folder == site or any(folder.iterdir()):
                    break
                folder.rmdir()
    write_folder(site, {RECORD: _record_text(names, sources)})


def _record_text(names: Iterable[str], sources: str) -> bytes:
    return json.dumps({"sources": sources, "files": sorted(names)}, indent=1).encode()


def _record(site: Path) -> dict[str, Any]:
    try:
        record = json.loads((site / RECORD).read_bytes())
        return {"sources": record["sources"], "files": [str(name) for name in record["files"]]}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _is_upload(path: Path) -> bool:
    if not is_zipfile(path):
        return False
    with ZipFile(path) as archive:
        return RECORD in archive.namelist()
