"""Each world's map: its name, its picture, and where the levels stand on it."""

from game.language import _, localised
from game.levels.packs import Listing, current_pack
from game.view.scenery.theme import Theme
from game.view.scenery.themes import THEMES

# The pictures are painted round these.
STOPS = ((56, 150), (136, 112), (216, 146), (296, 108), (376, 144), (456, 104))
TRIAL_STOP = (408, 52)  # off the road, on the skyline


def world_name(level: Listing) -> str:
    own = current_pack().maker.world_titles.get(level.world_number)
    return localised(own) if own else _(_mapped(level.theme).world)


def map_clip(level: Listing, ended: bool) -> str:
    """Our land is green once its journey has ended."""
    own = current_pack().maker.world_maps.get(level.world_number)
    return own or _mapped(level.theme).map + ".green" * ended


def stops_of(level: Listing) -> list[tuple[int, int]]:
    return [(x, y) for x, y in current_pack().maker.world_stops.get(level.world_number, STOPS)]


def _mapped(theme: str) -> Theme:
    """A theme that has no map borrows the first."""
    return THEMES[theme] if THEMES[theme].map else next(iter(THEMES.values()))
