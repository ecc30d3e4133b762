"""A game's `rainhop.toml`. docs/game-reference.md describes it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from string import Formatter
from typing import NamedTuple

from game.language import _
from game.levels.documents import MANIFEST, MANIFEST_FOLDERS, Reader
from game.levels.faults import unknown
from game.levels.limits import MAX_CELLS, MAX_CREDITS, MAX_MANIFEST, MAX_PAGES, MAX_TEXT, over_limit
from game.levels.own.names import Meaning, Names, read_meaning, read_names
from game.levels.own.tables import LANGUAGE, Table
from game.levels.vocabulary import HEROES, OBJECT_CLASSES, OWN_THEME, THEMES
from game.sim.characters import CHARACTERS, Character
from game.sim.level import LevelError

MAX_NAME = 20  # letters of a hero's name
MAX_ABOUT = 60
MAX_CAPTION = 140
MAX_DOTS = 200  # in a line, since tomllib's work grows as the square of the parts of a dotted key
STOP_X, STOP_Y = (40, 472), (60, 160)  # clear of the edges, the heading and the panel
PICTURES = ("logo", "icon", "title_picture", "map_picture")
TUNES = ("title", "levels", "ending")
CHARACTER_CALLED = {name: character for character, hero in HEROES.items() for name in (hero, character)}

# Within these, no step moves a hero further than the simulation looks for walls.
BOUNDS = {
    "run_speed": (4, 14),
    "time_to_full_speed": (0.02, 0.6),
    "time_to_stop": (0.02, 0.6),
    "air_control": (0.2, 1),
    "jump_height": (2, 7.5),
    "time_to_apex": (0.33, 0.7),
    "fall_gravity_factor": (1, 2.5),
    "jump_cut": (0.1, 1),
    "top_fall_speed": (10, 36),
    "air_jumps": (0, 2),
    "air_jump_scale": (0.4, 1),
    "wall_slide_speed": (1, 10),
    "wall_jump_scale": (0.4, 1),
    "wall_jump_push": (4, 14),
    "steering_lock": (0.02, 0.3),
    "coyote": (0.02, 0.2),
    "buffer": (0.02, 0.2),
    "wall_coyote": (0.02, 0.2),
}


class WorldPlan(NamedTuple):
    titles: Mapping[str, str]
    levels: tuple[str, ...]
    picture: str = ""
    stops: tuple[tuple[int, int], ...] = ()  # where its levels stand in that picture


class Page(NamedTuple):
    picture: str
    texts: Mapping[str, str]


class Addition(NamedTuple):
    """A thing that a level lacks, such as an exit."""

    level: str
    meaning: Meaning
    tile: tuple[int, int]


class Manifest(NamedTuple):
    """Paths are from the game's folder. Words are by language, and "" is the maker's own."""

    folder: str = ""  # the way to the game's folder from the map's, such as "../"
    id: str = ""
    first_title: str = ""
    titles: Mapping[str, str] = {}
    authors: tuple[str, ...] = ()
    licence: str = ""
    credits: Mapping[str, str] = {}
    theme: str = ""  # of a map that names none
    levels: tuple[str, ...] = ()
    worlds: tuple[WorldPlan, ...] = ()
    heroes: tuple[str, ...] = tuple(CHARACTERS)
    hero_names: Mapping[str, Mapping[str, str]] = {}
    hero_blurbs: Mapping[str, Mapping[str, str]] = {}
    figures: Mapping[str, Character] = {}
    pictures: Mapping[str, str] = {}
    stories: Mapping[str, tuple[Page, ...]] = {}
    sprites: Mapping[str, str] = {}
    music: Mapping[str, str] = {}
    effects: Mapping[str, str] = {}
    translations: Mapping[str, Mapping[str, str]] = {}
    names: Names = Names()
    additions: tuple[Addition, ...] = ()


NO_MANIFEST = Manifest()


def find_manifest(read: Reader) -> Manifest:
    """That of the game which a map belongs to: beside the map, or one or two folders up."""
    for folder in MANIFEST_FOLDERS:
        with suppress(OSError):
            return read_manifest(read(folder + MANIFEST))._replace(folder=folder)
    return NO_MANIFEST


def read_manifest(data: bytes) -> Manifest:
    import tomllib  # slow to import, and most levels have no manifest

    try:
        if len(data) > MAX_MANIFEST:
            raise over_limit(MAX_MANIFEST, _("bytes"))
        if any(line.count(b".") > MAX_DOTS for line in data.split(b"\n")):
            raise over_limit(MAX_DOTS, _("full stops in a line"))
        try:
            table = Table(tomllib.loads(data.decode("utf-8-sig")))
        except (ValueError, RecursionError) as error:
            raise LevelError(_("it is not TOML in UTF-8: {cause}").format(cause=str(error)[:200])) from error
        manifest = _manifest(table)
        table.refuse_the_rest()
    except LevelError as error:
        raise LevelError(f"{MANIFEST}: {error}") from error
    return manifest


def _manifest(top: Table) -> Manifest:
    hero_tables = top.table("hero")
    heroes = {_character(hero_tables, key, key): hero_tables.table(key) for key in hero_tables.fields}
    allowed = {_character(top, "heroes", name) for name in top.texts("heroes")} or heroes or CHARACTERS
    figures = {name: _figures(table, CHARACTERS[name]) for name, table in heroes.items()}
    if "levels" in top.fields and "worlds" in top.fields:
        raise top.refusal("levels", _("list the levels here or in [[worlds]], but not in both"))
    for key in ("id", "title"):
        if key in top.fields and not top.text(key):
            raise top.refusal(key, _("it is empty"))
    sprites, music, effects = map(top.table, ("sprites", "music", "effects"))
    return Manifest(
        id=top.text("id"),
        first_title=top.text("first_title"),
        titles=top.translated("title"),
        authors=top.texts("authors"),
        licence=top.text("licence") or top.text("license"),
        credits=top.translated("credits", MAX_CREDITS),
        theme=top.choice("theme", theme, (*THEMES, OWN_THEME)) if (theme := top.text("theme")) else "",
        levels=top.paths("levels"),
        worlds=tuple(map(_world, top.tables("worlds"))),
        heroes=tuple(character for character in CHARACTERS if character in allowed),
        hero_names={name: table.translated("name", MAX_NAME) for name, table in heroes.items()},
        hero_blurbs={name: table.translated("about", MAX_ABOUT) for name, table in heroes.items()},
        figures={name: changed for name, changed in figures.items() if changed != CHARACTERS[name]},
        pictures={key: path for key in PICTURES if (path := top.path(key))},
        stories={key: pages for key in ("opening", "ending") if (pages := _pages(top, key))},
        sprites={HEROES.get(key.lower(), key.lower()): sprites.path(key) for key in sprites.fields},
        music={key: path for key in TUNES if (path := music.path(key))},
        effects={key.lower(): effects.path(key) for key in effects.fields},
        translations=_translations(top.table("translations")),
        names=read_names(top.table("names")),
        additions=tuple(map(_addition, top.tables("add"))),
    )


def _world(table: Table) -> WorldPlan:
    levels = table.paths("levels")
    stops = [(stop.number("x", 0, *STOP_X), stop.number("y", 0, *STOP_Y)) for stop in table.tables("stops")]
    if not levels:
        raise table.refusal("levels", _("it is missing"))
    if stops and len(stops) != len(levels):
        raise table.refusal("stops", _("give one for each level"))
    return WorldPlan(table.translated("title"), levels, table.path("map_picture"), tuple(stops))


def _character(table: Table, key: str, name: str) -> str:
    return CHARACTER_CALLED[table.choice(key, name, CHARACTER_CALLED)]


def _figures(table: Table, usual: Character) -> Character:
    changed = {name: table.number(name, getattr(usual, name), *bounds) for name, bounds in BOUNDS.items()}
    return usual._replace(**changed)


def _pages(top: Table, key: str) -> tuple[Page, ...]:
    pages = tuple(
        Page(page.path("picture"), page.translated("text", MAX_CAPTION)) for page in top.tables(key)
    )
    if len(pages) > MAX_PAGES:
        raise top.refusal(key, over_limit(MAX_PAGES, _("pages")))
    return pages


def _addition(table: Table) -> Addition:
    x, y = (table.number(axis, 0, -MAX_CELLS, MAX_CELLS) for axis in "xy")
    if missing := {"level", "x", "y"} - table.fields.keys():
        raise table.refusal(min(missing), _("it is missing"))
    return Addition(table.path("level"), read_meaning(table, OBJECT_CLASSES, but=("level", "x", "y")), (x, y))


def _translations(languages: Table) -> dict[str, dict[str, str]]:
    translations = {}
    for language in languages.fields:
        if not re.fullmatch(LANGUAGE, language):
            raise languages.refusal(language, _("a language is two or three small letters, such as vi"))
        table = languages.table(language)
        translations[language] = {key: table.text(key, MAX_TEXT) for key in table.fields}
        for message, words in translations[language].items():
            try:
                strangers = _blanks(words) - _blanks(message)
            except ValueError as error:
                raise table.refusal(message, _("a curly bracket is not paired")) from error
            if strangers:  # the game would fail as it filled them in
                raise table.refusal(message, unknown(_("name"), min(strangers), _blanks(message) or "-"))
    return translations


def _blanks(text: str) -> set[str]:
    """Such as {count}."""
    parts = Formatter().parse(text)
    return {
        f"{{{name}{'!' + how if how else ''}{form and ':' + form}}}"
        for _text, name, form, how in parts
        if name is not None
    }
