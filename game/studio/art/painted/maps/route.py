"""What every map shares: the stops, the road through them and the landmarks."""

from game.studio.art.brushes import place
from game.studio.art.painted.story import scenery as paint
from game.studio.art.pixels import Pixels

STOPS = ((56, 150), (136, 112), (216, 146), (296, 108), (376, 144), (456, 104))
ROUTE = ((-12, 136), *STOPS, (524, 116))


def lay_road(picture: Pixels, ramp: str) -> None:
    paint.road(picture, ROUTE, 7, 7, ramp)


def landmark(picture: Pixels, name: str, x: int, y: int) -> None:
    place(picture, (paint.parts("story/landmarks") | paint.parts("maps/landmarks"))[name], x, y)
