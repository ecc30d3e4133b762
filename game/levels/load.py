"""Loads a .tmx file as a level."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.language import _
from game.levels.documents import Documents, Reader, folder_reader
from game.levels.elements import properties_of
from game.levels.faults import Fault, Place, note_unknown_properties, unknown
from game.levels.identity import level_hash
from game.levels.layers import Layer, visible_layers
from game.levels.limits import MAX_TEXT, Budget
from game.levels.map_document import MapDocument
from game.levels.map_objects import ObjectFinder
from game.levels.objects import ObjectReader, translations
from game.levels.pytmx_reader import read_header
from game.levels.tiles import Bounds, read_tiles
from game.levels.tilesets import Tilesets
from game.levels.vocabulary import THEMES, TUNES, narrowed, plain_name
from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.characters import CHARACTERS
from game.sim.level import Level, LevelError
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.things.start import Start
from game.sim.things.thing import Thing

MAP_PROPERTIES = ("title", "title_vi", "author", "theme", "music", "moves", "heroes")


class Draft(NamedTuple):
    """A map as far as it could be read, with what is wrong with it."""

    file: str
    level: Level
    places: tuple[Place, ...]  # of each of the level's things
    faults: tuple[Fault, ...]
    bounds: Bounds

    def playable(self) -> Level:
        for fault in self.faults:
            if fault.severity == "fatal":
                raise LevelError(fault.describe(self.file))
        return self.level


def load_level(path: Path) -> Level:
    """Raises LevelError, with the file's name and the cause."""
    return read_file(path).playable()


def read_file(path: Path) -> Draft:
    return read_map(path.name, folder_reader(path.parent))


def read_map(file: str, read: Reader, budget: Budget | None = None, first_reading: bool = False) -> Draft:
    budget = budget or Budget()
    try:
        return make_draft(MapDocument.read(file, read, budget), Documents(read, budget), first_reading)
    except LevelError as error:
        raise LevelError(f"{file}: {error}") from error


def read_as_stored(file: str, read: Reader, stored_hash: str) -> Draft:
    """A level that a player has kept, read so that their best times and runs still fit it.

    The first release ignored tile offsets and the outlines of polygons, and turned no wind or enemy
    by its rotation. A level that was kept then is still read that way.
    """
    for first_reading in (False, True):
        with suppress(LevelError):
            draft = read_map(file, read, first_reading=first_reading)
            if level_hash(draft.level) == stored_hash:
                return draft
    return read_map(file, read)


def draft_stage(level: Level, character: str) -> Stage:
    """For finding faults. A level with no start is given one, as its last thing."""
    if not any(thing.kind == "start" and thing.exists_for(character) for thing in level.things):
        level = level._replace(things=(*level.things, Start(0, 0)))
    return Stage(level._replace(heroes=(character,)), Setup(character))


def make_draft(document: MapDocument, files: Documents, first_reading: bool = False) -> Draft:
    """`files` has the tilesets and templates that the map names."""
    file, root = document
    faults: list[Fault] = []
    tiled, tilesets = read_header(root), Tilesets(root, files)
    layers = list(visible_layers(Layer(root), faults))
    objects = list(ObjectFinder(tiled, tilesets, faults, first_reading).find(layers))
    bounds, tiles = read_tiles(tiled, layers, tilesets, faults)
    found = ObjectReader((tiled.tilewidth, tiled.tileheight), bounds, faults).read(objects)

    name = unicodedata.normalize("NFC", PurePosixPath(file).stem.encode(errors="replace").decode())
    properties = {key: value for key, value in properties_of(root).items() if value.strip()}
    note_unknown_properties(properties, MAP_PROPERTIES, Place(), faults)
    theme = _setting(properties, "theme", THEMES, next(iter(THEMES)), faults)
    level = Level(
        name=name,
        titles={"": name[:MAX_TEXT]} | translations(properties, "title"),
        author=translations(properties, "author").get("", ""),
        theme=theme,
        music=_setting(properties, "music", TUNES, THEMES[theme], faults),
        tiles=tiles,
        things=tuple(thing for thing, place in found),
        moves=_setting(properties, "moves", ("false", "true"), "false", faults) == "true",
        heroes=_heroes(properties.get("heroes", ""), faults),
    )
    faults += _missing_ends(level, found) + _cramped(level, found)
    return Draft(file, level, tuple(place for thing, place in found), tuple(dict.fromkeys(faults)), bounds)


def _setting(
    properties: Mapping[str, str], name: str, choices: Collection[str], default: str, faults: list[Fault]
) -> str:
    value = plain_name(properties.get(name, default))
    if value in choices:
        return value
    faults.append(Fault("error", unknown(name, value, choices)))
    return default


def _heroes(names: str, faults: list[Fault]) -> tuple[str, ...]:
    everyone = frozenset(CHARACTERS)
    named = [narrowed(everyone, name, Place(), faults) for name in re.findall(r"\w+", names[:MAX_TEXT])]
    return tuple(hero for hero in CHARACTERS if {hero} in named) or tuple(CHARACTERS)


def _cramped(level: Level, found: list[tuple[Thing, Place]]) -> list[Fault]:
    alike = len(set(level.tiles.values())) == 1 and not any(thing.only for thing in level.things)
    characters = level.heroes[: 1 if alike else None]
    cramped = {(t.x, t.y, t.only) for character in characters for t in draft_stage(level, character).cramped}
    message = _("this {kind} is buried or outside the map: the player needs a free place {width} by {height}")
    return [
        Fault("fatal", message.format(kind=thing.kind, width=2 * HALF_WIDTH, height=HEIGHT), place)
        for thing, place in found
        if thing.respawn and (thing.x, thing.y, thing.only) in cramped
    ]


def _missing_ends(level: Level, found: list[tuple[Thing, Place]]) -> list[Fault]:
    faults = []
    for kind in ("start", "exit"):
        ends = [(thing, place) for thing, place in found if thing.kind == kind]
        for character in level.heroes:
            places = [place for thing, place in ends if thing.exists_for(character)]
            if not places:
                message = _("it has no {kind}: add an object of class {kind}")
                if ends:
                    message = _("it has no {kind} for {hero}: add an object of class {kind}")
                faults.append(Fault("fatal", message.format(kind=kind, hero=character)))
            elif kind == "start" and len(places) > 1:
                faults.append(Fault("fatal", _("this is a second start, and a level has one"), places[1]))
    return faults
