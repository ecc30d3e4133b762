"""A pack's `rainhop.toml`: its title, and the lasting id under which players' saves are kept."""

import hashlib
import json
import re
import secrets
import tomllib
from pathlib import Path
from typing import NamedTuple
from unicodedata import category, normalize

from game.publish.errors import PublishError, log

MANIFEST = "rainhop.toml"
MAX_TITLE = 60
_ID = re.compile("[a-z0-9-]{1,64}")
# What a reader does not count as a letter: a joiner with the emoji after it, skin tones and flags' tags.
_JOINED = re.compile("\u200d.|[\u200c\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_NOTES = {
    "id": "Players' saves are kept under this. Never change it, and never copy it to another pack.",
    "first_title": "Before packs had ids, saves went by the title. This finds the saves of those players.",
}


class Manifest(NamedTuple):
    id: str
    title: str
    first_title: str

    @property
    def former_key(self) -> str:
        return hashlib.sha256(self.first_title.encode()).hexdigest()[:12]


def read_manifest(folder: Path, title: str | None) -> Manifest:
    """What the file lacks is made up. `title` is from --title, and takes the place of the file's."""
    path = folder / MANIFEST
    fields = _fields(path)
    source = "--title" if title is not None else f"{path}: the title" if "title" in fields else "The title"
    title = _clean_title(fields.get("title", folder.resolve().name) if title is None else title, source)
    pack_id = fields.get("id", secrets.token_hex(6))
    if not _ID.fullmatch(pack_id):
        raise PublishError(f"{path}: the id needs 1 to 64 lower-case letters, digits or hyphens.")
    return Manifest(pack_id, title, fields.get("first_title", title))


def keep_manifest(folder: Path, manifest: Manifest) -> None:
    """Write it down, unless the folder has an id. Whatever is in the file stays."""
    path = folder / MANIFEST
    fields = _fields(path)
    if "id" in fields:
        return
    lines = [
        (f"# {_NOTES[name]}\n" if name in _NOTES else "")
        + f"{name} = {json.dumps(value, ensure_ascii=False)}\n"
        for name, value in manifest._asdict().items()
        if name not in fields
    ]
    try:
        path.write_text("".join(lines) + _text(path), "utf-8")
    except OSError as error:
        raise PublishError(
            f"{path} cannot be written ({error.strerror}), and the pack needs an id."
        ) from error
    log.info(f"Wrote the pack's id to {path}. Keep that file with the levels.")


def _fields(path: Path) -> dict[str, str]:
    try:
        fields = tomllib.loads(_text(path))
    except OSError as error:
        raise PublishError(f"{path} cannot be read: {error.strerror}") from error
    except ValueError as error:
        raise PublishError(f"{path} is not TOML in UTF-8: {error}") from error
    for name in Manifest._fields:
        if not isinstance(fields.get(name, ""), str):
            raise PublishError(f'{path}: write the {name} in quotes, as {name} = "..."')
    return fields


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig") if path.exists() else ""


def _clean_title(title: str, source: str) -> str:
    title = " ".join(normalize("NFC", title).split())
    letters = _JOINED.sub("", title)
    if not letters:
        raise PublishError(f"{source} is empty.")
    if len(letters) > MAX_TITLE:
        raise PublishError(f"{source} has {len(letters)} letters, and the limit is {MAX_TITLE}.")
    for letter in letters:
        if category(letter) in ("Cc", "Cf", "Cs"):
            raise PublishError(f"{source} has an invisible character, U+{ord(letter):04X}. Type it again.")
    return title
