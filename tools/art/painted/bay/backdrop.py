"""Three ranks of towers, each paler than the last, and the junks that run between them for shelter."""

from collections.abc import Callable
from itertools import pairwise

from game.hosts.protocol import VIEW_WIDTH
from tools.art import landscape as paint
from tools.art.brushes import Dice, across, oval, place
from tools.art.painted.bay import sea
from tools.art.pixels import Drawing, Pixels, blank, outlined, recoloured, still

WIDTH = 768
HORIZON = 166
SUN = (330, 112)
RIPPLE_FRAMES, RIPPLE_TICKS = 3, 6
FAR_TOWERS = (
    (20, 44, 15, 2), (48, 30, 17, 0), (118, 52, 14, -2), (142, 34, 18, 0), (196, 22, 10, 0), (240, 40, 16, 2),
    (266, 24, 14, 0), (372, 20, 9, 0), (420, 46, 14, 2), (446, 32, 18, 0), (520, 56, 17, -3),
    (550, 36, 16, 0), (612, 26, 12, 0), (668, 48, 15, 2), (696, 28, 19, 0), (748, 24, 13, 0),
)  # fmt: skip
MIDDLE_TOWERS = (
    (150, 78, 21, 3), (180, 50, 20, 0), (128, 36, 13, 0), (246, 30, 7, 2), (452, 84, 22, -3),
    (424, 48, 18, 0), (486, 56, 21, 2), (600, 40, 11, 0), (690, 70, 20, 3), (718, 42, 17, 0),
)  # fmt: skip
NEAR_TOWERS = (
    (52, 128, 32, 4), (14, 80, 26, -2), (88, 62, 21, 3),
    (404, 42, 12, 7), (433, 38, 11, -7),  # the Fighting Cocks
    (596, 112, 30, -4), (650, 88, 44, 0), (704, 50, 18, 3),
)  # fmt: skip


def clips() -> dict[str, Drawing]:
    far = blank(WIDTH, 60)
    sea.towers(far, 60, sea.FAR, FAR_TOWERS)
    middle, near = _middle(), _near()
    return {
        "sky": still(sea.storm_sky(WIDTH, 250, HORIZON, SUN)),
        "clouds": still(_clouds()),
        "lightning": _lightning(),
        "far": still(far),
        "sea": _rippling(lambda phase: sea.open_sea(VIEW_WIDTH, 126, phase)),
        "glitter": _rippling(_glitter),
        "middle": still(_reflected(middle, 90, 0, "zz")),
        "near": _rippling(lambda phase: _reflected(near, 134, phase, "tt")),
        "fleet": _rippling(_fleet),
    }


def _rippling(painter: Callable[[float], Pixels]) -> Drawing:
    return Drawing([(painter(frame / RIPPLE_FRAMES), RIPPLE_TICKS) for frame in range(RIPPLE_FRAMES)])


def _reflected(land: Pixels, foot: int, phase: float, ramp: str) -> Pixels:
    picture = land.copy()
    sea.reflect(picture, foot, phase, ramp)
    return picture


def _clouds() -> Pixels:
    picture = blank(WIDTH, HORIZON)
    for x, y, half_width in ((110, 112, 44), (380, 122, 50), (610, 104, 36)):
        for right, down, share in ((0, 0, 1.0), (-12, -3, 0.5), (22, 4, 0.6)):
            picture[oval(picture, x + right, y + down, half_width * share, 1.7)] = "n"
    for x in (170, 560):
        sea.squall(picture, x, 56)
    sea.storm_clouds(picture, 56)
    return picture


def _lightning() -> Drawing:
    """Far off and seldom. It is too small to light the view."""
    dark = blank(30, 84)
    bolt = dark.copy()
    for fork in (
        ((16, 0), (11, 18), (18, 27), (9, 50), (14, 56), (7, 83)),
        ((18, 27), (25, 40), (22, 47), (27, 60)),
    ):
        for ends in pairwise(fork):
            bolt[paint.stroke(bolt, ends, 0.75, 0.75)] = "W"
    return Drawing([(dark, 150), (outlined(bolt, "U"), 3), (recoloured(bolt, "W", "U"), 3)])


def _glitter(phase: float) -> Pixels:
    """The sun's path on the water."""
    picture = blank(WIDTH, 70)
    dice = Dice(round(phase * RIPPLE_FRAMES))
    for y in range(1, 70, 2):
        for letter, spread in (("C", 20), ("X", 12), ("W", 6)):
            x = SUN[0] + dice.roll(-spread - y // 3, spread + y // 3)
            picture[y, abs(across(WIDTH, x)) < dice.roll(3, 12) - y / 10] = letter
    return picture


def _middle() -> Pixels:
    picture = blank(WIDTH, 124)
    sea.towers(picture, 90, sea.MIDDLE, MIDDLE_TOWERS)
    sea.arch(picture, 470, 90, 9, 16, sea.MIDDLE)
    return picture


def _near() -> Pixels:
    picture = blank(WIDTH + VIEW_WIDTH // 2, 186)
    sea.towers(picture, 134, sea.NEAR, NEAR_TOWERS)
    sea.arch(picture, 646, 134, 21, 34, sea.NEAR)
    place(picture, sea.PARTS["pavilion"], 592, 22)
    for x in (122, 146, 736, 762, 790):
        place(picture, sea.PARTS["raft_house"], x, 134)
    return picture


def _fleet(phase: float) -> Pixels:
    picture = blank(WIDTH, 116)
    for name, x, y in (("small_junk", 150, 70), ("junk", 226, 80), ("small_junk", 600, 72)):
        sea.moor(picture, name, x, y, phase)
    return picture
