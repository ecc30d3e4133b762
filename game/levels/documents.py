"""Reads a map's XML files, and no others, within the limits."""

import os
import posixpath
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias
from unicodedata import normalize
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.language import _, later
from game.levels.faults import quoted
from game.levels.limits import (
    MAX_ATTRIBUTES,
    MAX_BYTES,
    MAX_DEPTH,
    MAX_NAME,
    MAX_OBJECTS,
    MAX_TAG,
    Budget,
    over_limit,
)
from game.paths import LEVELS
from game.sim.level import LevelError

# Gives the bytes at a path, relative to the map's folder, or raises OSError.
Reader: TypeAlias = Callable[[str], bytes]

BUILT_IN_TILESET = "rainhop.tsx"
MANIFEST = "rainhop.toml"
MANIFEST_FOLDERS = ("", "../", "../../")  # where it is looked for, from a map's folder
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")  # all but the first only to say why not
SOUNDS = tuple(f".{form}" for form in ("ogg", "wav", "mp3"))  # pygbag would rewrite the last two as ogg
SHEETS = (".json",)
MEDIA = PICTURES + SOUNDS + SHEETS

# For each kind of file: what a message calls it, and how to save it in a form that can be read.
_KINDS = {
    "map": (later("it"), later("In Tiled, use File > Save As and choose Tiled map files (*.tmx)")),
    "tileset": (
        later("the tileset {name}"),
        later("In Tiled, save the tileset as a .tsx file, or choose Embed Tileset"),
    ),
    "template": (
        later("the template {name}"),
        later("In Tiled, save the template as a .tx file, or Detach its objects"),
    ),
}


class OutsideError(OSError):
    """A picture or a sound is not in the game's folder."""


def game_folder(folder: Path) -> Path:
    """The one with the manifest that the maps in `folder` belong to, or else `folder` itself."""
    homes = (folder / way for way in MANIFEST_FOLDERS)
    return next((home for home in homes if (home / MANIFEST).is_file()), folder)


def folder_reader(folder: Path) -> Reader:
    def read(name: str) -> bytes:
        # A copy to or from macOS can change how the accents of a name are spelled.
        for spelling in (name, normalize("NFC", name), normalize("NFD", name)):
            # A stranger's map must not bring the player's own pictures into a code or a build.
            if name.lower().endswith(MEDIA) and not _is_inside(spelling, folder):
                raise OutsideError(name)
            if (folder / spelling).is_file():  # a device or a pipe would never end
                with (folder / spelling).open("rb") as file:
                    return file.read(MAX_BYTES + 1)
        raise FileNotFoundError(name)

    return read


def _is_inside(name: str, folder: Path) -> bool:
    if re.match("/|[A-Za-z]:", name):  # refused unread, since on Windows it may name another machine
        return False
    return Path(os.path.realpath(folder / name)).is_relative_to(os.path.realpath(game_folder(folder)))


class Documents:
    """One map's files. They share one budget, and each is parsed once."""

    def __init__(self, read: Reader, budget: Budget) -> None:
        self.read = read
        self._parsed: dict[tuple[str, str], Element] = {}
        self.budget = budget

    def open(self, name: str, kind: str) -> Element:
        """The root of a file that should be a map, a tileset or a template."""
        if (name, kind) not in self._parsed:
            self._parsed[name, kind] = self._load(name, kind)
        return self._parsed[name, kind]

    def _load(self, name: str, kind: str) -> Element:
        def refusal(message: str, **details: object) -> LevelError:
            subject, advice = map(_, _KINDS[kind])
            subject = subject.format(name=quoted(name[-80:], 80))
            return LevelError(message.format(file=subject, advice=advice, **details))

        if kind != "map" and not name.lower().endswith((".tsx", ".tx", ".xml")):
            raise refusal(_("{file} is not in Tiled's XML format. {advice}"))
        built_in = kind == "tileset" and posixpath.basename(name).lower() == BUILT_IN_TILESET
        if name.startswith("//") and not built_in:
            raise refusal(_("{file} is on another machine. {advice}"))
        try:
            data = (LEVELS / BUILT_IN_TILESET).read_bytes() if built_in else self.read(name)
        except (OSError, ValueError) as error:
            if kind == "map":
                raise LevelError(_("there is no such file, or it cannot be read")) from error
            message = _(
                "{file} is missing. Put it where the map looks for it, or drop it together with the map. "
                "{advice}"
            )
            raise refusal(message) from error
        self.budget.spend(len(data))
        if not data:
            raise refusal(_("{file} is empty"))
        if data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise refusal(_("{file} is in JSON. {advice}"))
        try:
            root = _parse(data, self.budget)
        except expat.ExpatError as error:
            message = _("{file} is not well-formed XML: see line {line}, column {column}")
            raise refusal(message, line=error.lineno, column=error.offset + 1) from error
        except (LookupError, ValueError) as error:
            raise refusal(_("{file} is in an encoding that cannot be read. {advice}")) from error
        if root.tag != kind:
            raise refusal(_("{file} is not a Tiled {kind}"), kind=kind)
        return root


def beside(file: str, reference: str) -> str:
    """Where a path written in `file` points, relative to the map's folder."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), reference.replace("\\", "/")))


def _parse(data: bytes, budget: Budget) -> Element:
    # expat takes in a whole tag before it says a word, and a huge one slowly.
    if re.search(b"<[^<>]{%d}" % MAX_TAG, data):
        raise over_limit(MAX_TAG, _("bytes in one XML tag"))
    if data.count(b"=") > MAX_ATTRIBUTES:
        raise over_limit(MAX_ATTRIBUTES, _("XML attributes"))
    builder = TreeBuilder()
    open_tags: list[str] = []
    objects = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal objects
        if tag == "tile" and open_tags[-1:] in (["data"], ["chunk"]):
            raise LevelError(_("its tiles are saved as XML. In Map Properties, set Tile Layer Format to CSV"))
        budget.spend(elements=1)
        objects += tag == "object" and "tile" not in open_tags
        open_tags.append(tag)
        if objects > MAX_OBJECTS:
            raise over_limit(MAX_OBJECTS, _("objects"))
        if len(open_tags) > MAX_DEPTH:
            raise over_limit(MAX_DEPTH, _("XML elements inside one another"))
        for name, value in attributes.items():
            if len(value) > MAX_NAME and name not in ("value", "points"):
                raise over_limit(MAX_NAME, _("letters in one {attribute}").format(attribute=name[:20]))
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        open_tags.pop()
        builder.end(tag)

    def refuse_declaration(*declaration: object) -> None:
        raise LevelError(_("it declares XML entities or defaults, which Tiled never writes"))

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declaration
    parser.Parse(data, True)
    return builder.close()
