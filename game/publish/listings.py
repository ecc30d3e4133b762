"""Lists a level in a pack."""

from game.levels.identity import level_hash
from game.levels.packs import Listing
from game.sim.level import Level


def listing_of(level: Level, number: str, file: str) -> Listing:
    has_bonus = any(thing.goal == "bonus" for thing in level.things)
    return Listing(
        level.name, number, file, level_hash(level), dict(level.titles), level.theme, has_bonus, level.heroes
    )
