"""Each world's map: its name, its picture, and where the levels stand on it."""

from game.language import _
from game.view.scenery.theme import Theme
from game.view.scenery.themes import THEMES

# The pictures are painted round these.
STOPS = ((56, 150), (136, 112), (216, 146), (296, 108), (376, 144), (456, 104))
TRIAL_STOP = (408, 52)  # off the road, on the skyline


def world_name(theme: str) -> str:
    return _(_mapped(theme).world)


def map_clip(theme: str, ended: bool) -> str:
    """The land is green once its journey has ended."""
    return _mapped(theme).map + ".green" * ended


def _mapped(theme: str) -> Theme:
    """A theme that has no map borrows the first."""
    return THEMES[theme] if THEMES[theme].map else next(iter(THEMES.values()))
