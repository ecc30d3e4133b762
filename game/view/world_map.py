"""Each world's map: its name, its picture, and where the levels stand on it."""

from game.language import _, later

# By theme. A theme that has no map borrows the first.
WORLD_NAMES = {
    "paddies": later("Dry Paddies"),
    "bamboo": later("Bamboo Grove"),
    "caves": later("Karst Caves"),
    "heaven": later("Heaven's Gate"),
}
# The pictures are painted round these.
STOPS = ((56, 150), (136, 112), (216, 146), (296, 108), (376, 144), (456, 104))
TRIAL_STOP = (408, 52)  # off the road, on the skyline


def world_name(theme: str) -> str:
    return _(WORLD_NAMES[_mapped(theme)])


def map_clip(theme: str, ended: bool) -> str:
    """The land is green once its journey has ended."""
    return f"maps/{_mapped(theme)}{'.green' * ended}"


def _mapped(theme: str) -> str:
    return theme if theme in WORLD_NAMES else next(iter(WORLD_NAMES))
