"""The Water Palace: pearl, coral and bronze on the sea bed, lit from above."""

from tools.art.painted.palace import backdrop, terrain
from tools.art.pixels import Drawing


def clips() -> dict[str, Drawing]:
    return backdrop.clips() | terrain.clips()
