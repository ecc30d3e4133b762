"""What every map shares: the stops, the road through them and the landmarks."""

from itertools import pairwise

from game.view import world_map
from tools.art import landscape as paint
from tools.art.brushes import place
from tools.art.grids import parts_of
from tools.art.pixels import Pixels

STOPS = world_map.STOPS
ROUTE = ((-12, 136), *STOPS, (524, 116))
# On the ground the road wanders. These are its bends on the way to each stop.
BENDS = (
    ((-12, 132), (18, 136), (30, 148)), ((92, 146), (98, 120)), ((160, 118), (166, 131), (192, 132)),
    ((238, 136), (274, 132), (276, 116)), ((332, 112), (340, 138)), ((414, 140), (420, 114)),
)  # fmt: skip


def lay_road(picture: Pixels, ramp: str) -> None:
    way = [point for bends, stop in zip(BENDS, STOPS, strict=True) for point in (*bends, stop)]
    paint.road(picture, [*way, (486, 114), ROUTE[-1]], 6, 6, ramp)


def spans(picture: Pixels, sag: int, ramp: str) -> None:
    """Hang a bridge from each stop to the next. `ramp` is the beam, two for the planks, and the rail."""
    beam, joint, plank, rail = list(ramp)
    for (x0, y0), (x1, y1) in pairwise(ROUTE):
        for x in range(max(x0, 0), x1):
            along = min(max((x - x0 - 16) / (x1 - x0 - 36), 0), 1)
            y = round(y0 + (y1 - y0) * along + 4 * sag * along * (1 - along))
            picture[y - 3 : y + 4, x] = joint if x % 4 == 0 else plank
            picture[y + 4 : y + 7, x] = beam
            if 0 < along < 1:
                picture[y - 11 : y - (3 if x % 8 == 0 else 9), x] = rail


def landmark(picture: Pixels, name: str, x: int, y: int) -> None:
    place(picture, (parts_of("story/landmarks") | parts_of("maps/landmarks"))[name], x, y)
