"""A pack is all the levels of one game, in journeys. The campaign is one, and a maker's build is another."""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.paths import LEVELS

PACK_FILE = "pack.json"
WORLD_SIZE = 6  # levels to a page of the map


class Listing(NamedTuple):
    """What menus show of a level, so that they need not load it."""

    name: str
    number: str  # such as 2-3, since a maker's files may be called anything
    file: str  # in assets/levels: a map, or a level's code
    hash: str
    titles: Mapping[str, str]
    theme: str
    has_bonus: bool


class Journey(NamedTuple):
    id: str
    levels: tuple[Listing, ...]
    titles: Mapping[str, str] = {}  # shown only where a pack has several journeys
    opening: str = ""  # the name of a story, if it has one
    ending: str = ""
    opened_by: str = ""  # the level that must be passed first, if any

    def after(self, listing: Listing) -> Listing | None:
        return next(iter(self.levels[self.levels.index(listing) + 1 :]), None)


class Pack(NamedTuple):
    journeys: tuple[Journey, ...]
    id: str = ""  # keeps its saves apart from those of other games on the same site
    title: str = ""  # a maker's, shown in place of the logo
    former_key: str = ""  # where its saves were kept before it had an id

    @property
    def levels(self) -> list[Listing]:
        return [listing for journey in self.journeys for listing in journey.levels]

    def find(self, name: str) -> Listing | None:
        return next((listing for listing in self.levels if listing.name == name), None)

    def journey_of(self, listing: Listing) -> Journey:
        return next(journey for journey in self.journeys if listing in journey.levels)

    def to_json(self) -> str:
        journeys = [
            journey._asdict() | {"levels": [listing._asdict() for listing in journey.levels]}
            for journey in self.journeys
        ]
        return json.dumps(self._asdict() | {"journeys": journeys}, ensure_ascii=False, indent=1) + "\n"


@cache
def current_pack() -> Pack:
    fields = json.loads((LEVELS / PACK_FILE).read_bytes())
    journeys = [
        Journey(**journey | {"levels": tuple(Listing(**listing) for listing in journey["levels"])})
        for journey in fields["journeys"]
    ]
    return Pack(**fields | {"journeys": tuple(journeys)})


def pack_listing(name: str) -> Listing:
    return next(listing for listing in current_pack().levels if listing.name == name)


def number_at(place: int) -> str:
    return f"{place // WORLD_SIZE + 1}-{place % WORLD_SIZE + 1}"
