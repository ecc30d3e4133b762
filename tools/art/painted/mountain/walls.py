"""The facings of the back wall. They are darker than the wind and the gates that are seen against them."""

import numpy as np

from tools.art.brushes import Dice, across, oval, rim, wave
from tools.art.landscape import rays
from tools.art.pixels import Drawing, Pixels, blank, still

STOREY = 112  # seven cells, as in the Temple of Gongs
BAY = 208


def clips() -> dict[str, Drawing]:
    return {"crags": still(_crags()), "hall": still(_hall()), "falls": still(_falls())}


def _crags() -> Pixels:
    """Upright slabs, broken on the slant so that none looks like a ledge, and hung with creepers."""
    width, height = 320, 256
    rows, columns = np.indices((height, width))
    sheet, dice = blank(width, height, "V"), Dice(4)
    leaning = (columns + (5 * wave(height, 6, 3) + wave(height, 32, 1)).round()[:, None]) % width
    left = 0
    for wide in (30, 18, 38, 22, 14, 34, 26, 16, 40, 20, 32, 30):
        along = leaning - left
        slab = (along >= 0) & (along < wide)
        slant = abs(along - wide * dice.roll(5, 8) / 10) * dice.roll(6, 11) / 10
        down = (rows - slant.round() + dice.roll(0, height)) % height % (128 if wide > 20 else 64)
        sheet[slab & (along > wide * 0.4 + down * wide / 130) & (along < wide - 1)] = "v"
        sheet[slab & (down < 3) & (along > 3)] = "v"
        sheet[slab & (along < 1 + (down - 40).clip(0) / 22)] = "k"
        sheet[slab & (np.roll(down, -2, 0) < 2)] = "k"
        sheet[slab & (along == wide // 3) & (abs(down - 44) < 15)] = "k"
        left += wide
    for x, y in ((40, 20), (150, 96), (262, 44), (84, 170), (226, 190)):
        for right in range(-12, 13, 4):
            for drop in range(abs(right) // 2, dice.roll(24, 50) - abs(right) * 3 // 2, 3):
                leaf = oval(sheet, x + right + drop % 2, y + drop, 2.4 - drop / 40, 1.8)
                sheet[leaf] = "T"
                sheet[rim(leaf, -1, 1)] = "G"
    return sheet


def _hall() -> Pixels:
    """Ironwood panels between lacquered pillars, with the star of a bronze drum in every other bay."""
    rows, columns = np.indices((STOREY, BAY))
    sheet = blank(BAY, STOREY, "E")
    aside = abs(columns % (BAY // 2) - 51.5)
    sheet[(columns % 13 == 0) & (rows > 20)] = "K"
    sheet[(rows > 74) & (rows < 92) & (columns % 13 > 2) & (columns % 13 < 11)] = "e"
    sheet[(rows > 76) & (rows < 90) & (columns % 13 > 4) & (columns % 13 < 9)] = "E"
    fret = np.maximum(abs(columns % 13 - 6), abs(rows - 9))
    sheet[(rows < 17) & (fret % 3 == 0) & ~((rows == 10) & (columns % 13 > 6))] = "e"
    sheet[17:19] = "K"
    for radius, letter in ((24, "K"), (23, "e"), (21, "E"), (18, "e"), (17, "E")):
        sheet[oval(sheet, 52, 46, radius + 0.4, radius + 0.4)] = letter
    sheet[rays(sheet, 52, 46, 12, 24) & oval(sheet, 52, 46, 15, 15) | oval(sheet, 52, 46, 4, 4)] = "e"
    window = (abs(columns - 156) < 27) & (abs(rows - 46) < 19)
    sheet[window] = "e"
    pane = (abs(columns - 156) < 24) & (abs(rows - 46) < 16)
    sheet[pane] = np.where(((columns + rows) % 8 < 2) | ((columns - rows) % 8 < 2), "e", "K")[pane]
    bracket = (rows > 18) & (aside > 30 + (rows - 19) // 4 * 5)
    sheet[bracket] = "e"
    sheet[bracket & (rows % 4 == 2)] = "K"
    pillar = (columns + 6) % (BAY // 2)
    sheet[pillar < 12] = np.array(list("KEERRRRRRrRK"))[pillar.clip(0, 11)][pillar < 12]
    sheet[(pillar < 11) & (pillar > 0) & np.isin(rows, (22, 24, 86, 88))] = "J"
    return np.roll(sheet, (64, 48), (0, 1))


def _falls() -> Pixels:
    """Ropes of falling water."""
    width, height = 192, 256
    sheet, dice = blank(width, height, "b"), Dice(6)
    rows = np.arange(height)[:, None]
    for letter, count, girth, length in (("L", 30, 3.4, 90), ("a", 40, 1.9, 64), ("A", 10, 0.9, 26)):
        for number in range(count):
            side = across(width, number * width // count + dice.roll(-3, 3))
            along = (rows - dice.roll(0, height)) % height / dice.roll(length // 2, length * 3 // 2)
            # Each is a long drop, heavy at its foot.
            sheet[(along < 1) & (abs(side) < girth * np.minimum(along + 0.2, (1 - along) * 14))] = letter
    return sheet
