"""A pack is all the levels of one game, in journeys. The campaign is one, and a maker's build is another."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.paths import LEVELS, in_game
from game.sim.characters import CHARACTERS

PACK_FILE = "pack.json"
REPLACED = LEVELS / "replaced"  # a folder to each hash
WORLD_SIZE = 6  # levels to a page of the map
LISTS = ("levels", "trials")  # the fields of a journey that hold listings


class Listing(NamedTuple):
    """What menus show of a level, so that they need not load it."""

    name: str
    number: str  # such as 2-3, since a maker's files may be called anything
    file: str  # in assets/levels: a map, or a level's code
    hash: str
    titles: Mapping[str, str]
    theme: str
    has_bonus: bool
    heroes: Sequence[str]  # who may begin it
    earlier: Sequence[str] = ()  # the hashes of its replaced versions, kept so that stored runs still play

    def hero_for(self, wanted: str) -> str:
        return wanted if wanted in self.heroes else self.heroes[0]

    @property
    def world_number(self) -> str:
        return self.number.partition("-")[0]

    @property
    def path(self) -> Path:
        return in_game(LEVELS / self.file)

    def path_of(self, version: str) -> Path:
        """The file that has this hash, which is its own or an earlier one."""
        return self.path if version == self.hash else REPLACED / version / self.file


class World(NamedTuple):
    """A page of the map."""

    road: tuple[Listing, ...]
    trial: Listing | None

    @property
    def levels(self) -> tuple[Listing, ...]:
        return (*self.road, self.trial) if self.trial else self.road


class Journey(NamedTuple):
    id: str
    levels: tuple[Listing, ...]
    titles: Mapping[str, str] = {}  # shown only where a pack has several journeys
    opening: str = ""  # the name of a story, if it has one
    ending: str = ""
    opened_by: str = ""  # the level that must be passed first, if any
    trials: tuple[Listing, ...] = ()  # off the road. Each is opened by the lotuses of its world

    @property
    def worlds(self) -> list[World]:
        trials = {trial.world_number: trial for trial in self.trials}
        roads = [tuple(road) for _, road in groupby(self.levels, lambda listing: listing.world_number)]
        return [World(road, trials.get(road[0].world_number)) for road in roads]

    def after(self, listing: Listing) -> Listing | None:
        return next(iter(self.levels[self.levels.index(listing) + 1 :]), None)


class Maker(NamedTuple):
    """What a maker's game has in place of our own. The campaign has none of it. Words are by language."""

    titles: Mapping[str, str] = {}
    authors: Sequence[str] = ()
    licence: str = ""
    credits: Mapping[str, str] = {}
    has_logo: bool = False
    takes_levels: bool = True  # it has all the heroes and enemies that a custom level may need
    left_out: Sequence[str] = ()  # the themes that it was built without
    hero_names: Mapping[str, Mapping[str, str]] = {}
    hero_blurbs: Mapping[str, Mapping[str, str]] = {}
    figures: Mapping[str, Sequence[float]] = {}
    world_titles: Mapping[str, Mapping[str, str]] = {}  # these three are by the world's number
    world_maps: Mapping[str, str] = {}
    world_stops: Mapping[str, Sequence[Sequence[int]]] = {}
    stories: Mapping[str, Sequence[Mapping[str, str]]] = {}
    tunes: Mapping[str, str] = {}  # what plays for a level's number, or in place of a tune of ours
    translations: Mapping[str, Mapping[str, str]] = {}


class Pack(NamedTuple):
    journeys: tuple[Journey, ...]
    id: str = ""  # keeps its saves apart from those of other games on the same site
    title: str = ""  # a maker's, shown in place of the logo
    former_key: str = ""  # where its saves were kept before it had an id
    maker: Maker = Maker()

    @property
    def name(self) -> str:
        return self.title or "Rainhop"

    @property
    def heroes(self) -> list[str]:
        """Those who may begin any of its levels."""
        return [hero for hero in CHARACTERS if any(hero in listing.heroes for listing in self.levels)]

    @property
    def worlds(self) -> list[World]:
        return [world for journey in self.journeys for world in journey.worlds]

    @property
    def levels(self) -> list[Listing]:
        """In the order of the map, with the trials."""
        return [listing for world in self.worlds for listing in world.levels]

    def find(self, name: str) -> Listing | None:
        return next((listing for listing in self.levels if listing.name == name), None)

    def journey_of(self, listing: Listing) -> Journey:
        return next(journey for journey in self.journeys if listing in journey.levels + journey.trials)

    def world_of(self, listing: Listing) -> World:
        return next(world for world in self.worlds if listing in world.levels)

    def to_json(self) -> str:
        journeys = [
            journey._asdict() | {key: [each._asdict() for each in getattr(journey, key)] for key in LISTS}
            for journey in self.journeys
        ]
        fields = self._asdict() | {"journeys": journeys, "maker": self.maker._asdict()}
        if self.maker == Maker():
            del fields["maker"]
        return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"


@cache
def current_pack() -> Pack:
    return pack_from_json(in_game(LEVELS / PACK_FILE).read_bytes())


def pack_from_json(data: bytes) -> Pack:
    fields = json.loads(data)
    journeys = [
        Journey(**journey | {key: tuple(Listing(**each) for each in journey[key]) for key in LISTS})
        for journey in fields["journeys"]
    ]
    return Pack(**fields | {"journeys": tuple(journeys), "maker": Maker(**fields.get("maker", {}))})


def pack_listing(name: str) -> Listing:
    return next(listing for listing in current_pack().levels if listing.name == name)
