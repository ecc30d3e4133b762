"""Large sheets that cover a back wall. They repeat both ways, and are calm: actors are seen against them."""

from itertools import product

import numpy as np

from tools.art.brushes import Dice, Mask, oval, rim, stones, wave
from tools.art.pixels import Pixels, blank

WIDTH, HEIGHT = 256, 192
ROWS, COLUMNS = np.indices((HEIGHT, WIDTH))


def strata(ramp: str, glints: str, seed: int) -> Pixels:
    """Folded beds of rock, some of them pebbles. `ramp` is two close tones, and a third for seams."""
    base, other, seam = list(ramp)
    sheet = blank(WIDTH, HEIGHT, base)
    fold = ROWS + 11 * wave(WIDTH, 3, seed)
    cobbles = stones(WIDTH, HEIGHT, 20, 24, seed)
    dice = Dice(seed)
    for number, (top, thickness) in enumerate(((4, 15), (38, 5), (62, 24), (108, 9), (128, 3), (152, 20))):
        down = (fold - top + 4 * wave(WIDTH, 7, seed + top)) % HEIGHT
        thick = thickness * (1 + 0.5 * wave(WIDTH, 5, top))
        bed = down < thick
        if number % 3 == 2:
            whole = bed[(ROWS + cobbles.to_y) % HEIGHT, (COLUMNS + cobbles.to_x) % WIDTH]
            sheet[whole & ~cobbles.joint & ~cobbles.shaded] = other
            sheet[whole & cobbles.lit & (cobbles.number % 3 == 0)] = seam
        else:
            sheet[bed] = other
            sheet[bed & (down < 1) & (wave(WIDTH, 16, top) > 0)] = seam
            sheet[(abs(down - thick * 0.6) < 0.5) & (wave(WIDTH, 22, top + 1) > 0.1)] = base
    for x, y in product(range(0, WIDTH, 86), range(24, HEIGHT, 64)):
        x, y = x + dice.roll(0, 60), y + dice.roll(-14, 24)
        for right, down_by, size in ((0, 0, 3.2), (6, 3, 2.2), (-5, 4, 1.4)):
            grain = oval(sheet, x + right, y + down_by, size, size * 0.8)
            sheet[grain] = glints[0]
            sheet[rim(grain, 1, -1) & (size > 2)] = glints[1]
    return sheet


def masonry(ramp: str, moss: str) -> Pixels:
    """Great blocks with a carved frieze. `ramp` is joint, stone and worn edge."""
    joint, stone, edge = list(ramp)
    course, down = np.divmod(ROWS, 16)
    block, along = np.divmod((COLUMNS + course * 13) % WIDTH, 32)
    sheet = blank(WIDTH, HEIGHT, stone)
    sheet[(down == 0) & (along > 2) & (along < 8 + (block * 7 + course * 5) % 20) & (block % 2 == 0)] = edge
    sheet[(down == 15) | (along == 0) | ((down == 14) & (along % 30 < 3))] = joint
    x, y = COLUMNS % 16 - 8, down - 7
    ring = np.maximum(abs(x), abs(y))
    frieze = np.where((ring % 3 == 0) & ~((y == 1) & (x * (ring - 4) > 0)) | (down == 15), joint, stone)
    sheet = np.where(course % 6 == 3, frieze, sheet)
    reach = 22 * wave(WIDTH, 7, 4) + 7 * wave(WIDTH, 64, 2) - 4
    sheet[(reach > (ROWS - 64 + COLUMNS // 128 * 48) % 96) & (sheet == stone)] = moss
    return sheet


def plaster(ramp: str, wood: str) -> Pixels:
    """Limewash, which has fallen from the bricks in places. `ramp` is mortar, wash and brick."""
    mortar, wash, brick = list(ramp)
    course, down = np.divmod(ROWS, 4)
    along = (COLUMNS + course % 2 * 4) % 8
    sheet = blank(WIDTH, HEIGHT, wash)
    for x, y, size in ((40, 78, 26), (170, 52, 15), (222, 172, 24), (84, 150, 12)):
        bare = oval(sheet, x, y, size, size / 2) | oval(sheet, x + size / 2, y - size / 3, size / 2, size / 2)
        bare = bare[course * 4, (COLUMNS - along) % WIDTH]
        sheet[bare & (down < 3) & (along < 7)] = brick
        sheet[rim(bare, 0, -1)] = mortar
    return _framed(sheet, wood)


def boards(ramp: str, wood: str) -> Pixels:
    """Upright boards or canes, under a band of lattice. `ramp` is gap and board."""
    gap, board = list(ramp)
    number, along = np.divmod(COLUMNS, 8)
    down = (ROWS + number * number * 11) % 48
    sheet = np.where(
        (along == 0) | (down == 0) | ((along == 3) & (down > 36) & (number % 3 == 0)), gap, board
    )
    lattice = np.where(((COLUMNS + ROWS) % 8 < 2) | ((COLUMNS - ROWS) % 8 < 2), board, gap)
    return _framed(np.where(ROWS % 96 < 22, lattice, sheet), wood)


def _framed(sheet: Pixels, wood: str) -> Pixels:
    """Posts, beams and braces. They are unlit from above, so that no beam looks like a platform."""
    shade, body = list(wood)
    aside, down = abs(COLUMNS % 128 - 63.5), ROWS % 96
    brace: Mask = abs(aside + down - 36) < 3
    for timber in (brace, down < 6, aside < 5):
        sheet[timber] = body
        sheet[rim(timber, 0, 1) | rim(timber, -1, 0)] = shade
    sheet[(COLUMNS % 128 == 64) & (ROWS % 48 > 22)] = shade
    sheet[(aside < 1) & (down // 2 == 1)] = shade
    return sheet
