"""Loads a .tmx file as a level."""

import unicodedata
import zlib
from collections.abc import Collection
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from pytmx import TiledMap

from game.levels.documents import Documents, Reader, folder_reader
from game.levels.faults import Fault, Place, unknown
from game.levels.limits import MAX_TEXT
from game.levels.mend import Mender, plain_name
from game.levels.objects import ObjectReader, translations
from game.levels.tiles import read_tiles
from game.levels.vocabulary import THEMES, TUNES
from game.sim.characters import CHARACTERS
from game.sim.level import Level, LevelError, Thing
from game.sim.setup import Setup
from game.sim.stage import Stage


class Draft(NamedTuple):
    """A map as far as it could be read, with what is wrong with it."""

    file: str
    level: Level
    places: tuple[Place, ...]  # of each of the level's things
    faults: tuple[Fault, ...]

    def playable(self) -> Level:
        for fault in self.faults:
            if fault.severity == "fatal":
                raise LevelError(fault.describe(self.file))
        for character in CHARACTERS:
            try:
                Stage(self.level, Setup(character))
            except LevelError as error:
                raise LevelError(f"{self.file}: {error}") from error
        return self.level


def load_level(path: Path) -> Level:
    """Raises LevelError, with the file's name and the cause."""
    return read_file(path).playable()


def read_file(path: Path) -> Draft:
    return read_map(path.name, folder_reader(path.parent))


def read_map(file: str, read: Reader) -> Draft:
    try:
        return _read(file, read)
    except LevelError as error:
        raise LevelError(f"{file}: {error}") from error


def _read(file: str, read: Reader) -> Draft:
    faults: list[Fault] = []
    tiled = _parse(Mender(Documents(read), file, faults))
    bounds, tiles = read_tiles(tiled, faults)
    found = ObjectReader(tiled, bounds, faults).read()
    faults += _missing_ends(found)

    name = unicodedata.normalize("NFC", PurePosixPath(file).stem)
    theme = _setting(tiled, "theme", THEMES, next(iter(THEMES)), faults)
    level = Level(
        name=name,
        titles={"": name[:MAX_TEXT]} | translations(tiled.properties, "title"),
        author=translations(tiled.properties, "author").get("", ""),
        theme=theme,
        music=_setting(tiled, "music", TUNES, THEMES[theme], faults),
        tiles=tiles,
        things=tuple(thing for thing, _ in found),
    )
    return Draft(file, level, tuple(place for _, place in found), tuple(dict.fromkeys(faults)))


def _parse(mender: Mender) -> Any:
    plain = mender.mend()
    try:
        return TiledMap(allow_duplicate_names=True).parse_xml(plain)
    except (ValueError, OSError, EOFError, zlib.error) as error:
        raise LevelError(f"its tile data is damaged: {str(error)[:100]}") from error


def _setting(tiled: Any, name: str, choices: Collection[str], default: str, faults: list[Fault]) -> str:
    value = plain_name(tiled.properties.get(name, default))
    if value in choices:
        return value
    faults.append(Fault("error", unknown(name, value, choices)))
    return default


def _missing_ends(found: list[tuple[Thing, Place]]) -> list[Fault]:
    faults = []
    for kind in ("start", "exit"):
        ends = [(thing, place) for thing, place in found if thing.kind == kind]
        for character in CHARACTERS:
            places = [place for thing, place in ends if thing.only in ("", character)]
            if not places:
                whose = f" for {character}" if ends else ""
                faults.append(Fault("fatal", f"it has no {kind}{whose}: add an object of class {kind}"))
            elif kind == "start" and len(places) > 1:
                faults.append(Fault("fatal", "this is a second start, and a level has one", places[1]))
    return faults
