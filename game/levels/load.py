"""Loads a .tmx file as a level."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.language import _
from game.levels.documents import SOUNDS, Documents, Reader, folder_reader
from game.levels.elements import properties_of
from game.levels.faults import Fault, Place, note_unknown_properties, unknown
from game.levels.identity import level_hash
from game.levels.layers import Layer, visible_layers
from game.levels.limits import MAX_OBJECTS, MAX_TEXT, Budget, over_limit
from game.levels.map_document import MapDocument
from game.levels.map_objects import ObjectFinder
from game.levels.objects import ObjectReader, translations
from game.levels.own.drawing import DrawingReader
from game.levels.own.files import MediaFiles
from game.levels.own.foreign import added_things, drawn_terrain, painted_things
from game.levels.own.manifest import NO_MANIFEST, Manifest, find_manifest
from game.levels.own.reading import read_media
from game.levels.pytmx_reader import read_header
from game.levels.tiles import Bounds, Legend, read_tiles
from game.levels.tilesets import Tilesets
from game.levels.vocabulary import OWN_THEME, THEMES, TUNES, narrowed, plain_name
from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.characters import CHARACTERS
from game.sim.level import Level, LevelError
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.things.start import Start
from game.sim.things.thing import Thing
from game.work import Work, collect, finish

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
    return read_in_game(path.name, folder_reader(path.parent))


def read_in_game(file: str, read: Reader, budget: Budget | None = None) -> Draft:
    """With the manifest of the game that the map belongs to, if it has one."""
    return read_map(file, read, budget, manifest=find_manifest(read))


def read_map(
    file: str,
    read: Reader,
    budget: Budget | None = None,
    first_reading: bool = False,
    manifest: Manifest = NO_MANIFEST,
) -> Draft:
    budget = budget or Budget()
    try:
        document = MapDocument.read(file, read, budget)
        return finish(make_draft(document, Documents(read, budget), first_reading, manifest))
    except LevelError as error:
        raise LevelError(f"{file}: {error}") from error


def read_as_stored(file: str, read: Reader, stored_hash: str) -> Draft:
    """A level that a player has kept, read so that their best times and runs still fit it.

    The first release ignored tile offsets and the outlines of polygons, and turned no wind or enemy
    by its rotation. A level that was kept then is still read that way.
    """
    for first_reading in (False, True):
        with suppress(LevelError):
            draft = read_map(file, read, first_reading=True) if first_reading else read_in_game(file, read)
            if level_hash(draft.level) == stored_hash:
                return draft
    return read_in_game(file, read)


def draft_stage(level: Level, character: str) -> Stage:
    """For finding faults. A level with no start is given one, as its last thing."""
    if not any(thing.kind == "start" and thing.exists_for(character) for thing in level.things):
        level = level._replace(things=(*level.things, Start(0, 0)))
    return Stage(level._replace(heroes=(character,)), Setup(character))


def make_draft(
    document: MapDocument, files: Documents, first_reading: bool = False, manifest: Manifest = NO_MANIFEST
) -> Work[Draft]:
    """`files` has the tilesets, templates, pictures and sounds that the map names."""
    file, root = document
    faults: list[Fault] = []
    properties = {key: value for key, value in properties_of(root).items() if value.strip()}
    theme = _setting(properties, "theme", (*THEMES, OWN_THEME), manifest.theme or next(iter(THEMES)), faults)
    own, names = theme == OWN_THEME, manifest.names

    tiled, tilesets = read_header(root), Tilesets(root, files)
    layers = list(visible_layers(Layer(root), names, own, faults))
    finder = ObjectFinder(tiled, tilesets, names, own, faults, first_reading)
    objects = yield from collect(finder.find(layers))
    shapes = drawn_terrain(tiled, finder.terrain, files.budget)
    legend = Legend(tiled, tilesets, names, own, faults)
    bounds, tiles = yield from read_tiles(tiled, layers, legend, shapes, faults)
    objects += painted_things(tiled, layers, tilesets, names) + added_things(tiled, file, manifest)
    if len(objects) > MAX_OBJECTS:
        raise over_limit(MAX_OBJECTS, _("objects"))
    found = yield from ObjectReader((tiled.tilewidth, tiled.tileheight), bounds, faults).read(objects)

    media_files = MediaFiles(files.read)
    reader = DrawingReader(tiled, tilesets, names, bounds, media_files, faults)
    draw = partial(reader.read, root, layers, finder.scenery, objects) if own else None
    media = read_media(media_files, manifest, draw, properties.get("music", "").strip(), faults)
    if own and not (media and media.drawing):
        theme = "plain"  # so that the ground can be seen

    name = unicodedata.normalize("NFC", PurePosixPath(file).stem.encode(errors="replace").decode())
    note_unknown_properties(properties, MAP_PROPERTIES, Place(), faults)
    music = THEMES.get(theme, THEMES["plain"])
    if not properties.get("music", "").strip().lower().endswith(SOUNDS):
        music = _setting(properties, "music", TUNES, music, faults)
    level = Level(
        name=name,
        titles={"": name[:MAX_TEXT]} | translations(properties, "title"),
        author=translations(properties, "author").get("", ""),
        theme=theme,
        music=media.tune.name if media and media.tune else music,
        tiles=tiles,
        things=tuple(thing for thing, place in found),
        moves=_setting(properties, "moves", ("false", "true"), "false", faults) == "true",
        heroes=heroes_of(properties.get("heroes", ""), manifest.heroes, faults),
        figures=manifest.figures,
        media=media,
    )
    yield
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


def heroes_of(names: str, allowed: tuple[str, ...], faults: list[Fault]) -> tuple[str, ...]:
    everyone = frozenset(CHARACTERS)
    named = [narrowed(everyone, name, Place(), faults) for name in re.findall(r"\w+", names[:MAX_TEXT])]
    heroes = tuple(hero for hero in allowed if {hero} in named)
    if named and not heroes and allowed != tuple(CHARACTERS):
        faults.append(Fault("error", _("none of its heroes is among those that rainhop.toml allows")))
    return heroes or allowed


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
