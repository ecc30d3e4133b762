"""A game's title, and the lasting id under which players' saves are kept."""

import hashlib
import json
import re
import secrets
import tomllib
from pathlib import Path
from typing import NamedTuple
from unicodedata import category, normalize

from game.levels.documents import MANIFEST
from game.levels.limits import MAX_TITLE
from game.levels.own.manifest import Manifest
from game.publish.errors import PublishError, log

_ID = re.compile("[a-z0-9-]{1,64}")
# What a reader does not count as a letter: a joiner with the emoji after it, skin tones and flags' tags.
_JOINED = re.compile("\u200d.|[\u200c\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_NOTES = {
    "id": "Players' saves are kept under this. Never change it, and never copy it to another pack.",
    "first_title": "Before packs had ids, saves went by the title. This finds the saves of those players.",
}


class Identity(NamedTuple):
    id: str
    title: str
    first_title: str

    @property
    def former_key(self) -> str:
        return hashlib.sha256(self.first_title.encode()).hexdigest()[:12]


def identity_of(folder: Path, manifest: Manifest, title: str | None, new_id: str = "") -> Identity:
    """What the manifest lacks is made up. `title` is from --title, and takes the place of the manifest's."""
    path = folder / MANIFEST
    source = "--title" if title is not None else f"{path}: the title" if manifest.titles else "The title"
    title = clean_title(manifest.titles.get("", folder.resolve().name) if title is None else title, source)
    game_id = manifest.id or new_id or make_id()
    if not _ID.fullmatch(game_id):
        raise PublishError(f"{path}: the id needs 1 to 64 lower-case letters, digits or hyphens.")
    return Identity(game_id, title, manifest.first_title or title)


def make_id() -> str:
    return secrets.token_hex(6)


def keep_identity(folder: Path, manifest: Manifest, identity: Identity) -> None:
    """Write it down, unless the folder has an id. Whatever is in the file stays."""
    if manifest.id:
        return
    path = folder / MANIFEST
    try:
        text = _text(path)
        lines = [
            (f"# {_NOTES[name]}\n" if name in _NOTES else "")
            + f"{name} = {json.dumps(value, ensure_ascii=False)}\n"
            for name, value in identity._asdict().items()
            if name not in tomllib.loads(text)
        ]
        path.write_text("".join(lines) + text, "utf-8")
    except OSError as error:
        raise PublishError(
            f"{path} cannot be written ({error.strerror}), and the game needs an id."
        ) from error
    log.info(f"Wrote the game's id to {path}. Keep that file with the levels.")


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig") if path.exists() else ""


def clean_title(title: str, source: str) -> str:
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
