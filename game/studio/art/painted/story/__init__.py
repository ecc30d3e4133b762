"""The title picture, the opening and the ending."""

from game.studio.art.atlas import drawings
from game.studio.art.brushes import Dice, place, still
from game.studio.art.pixels import Drawing, blank, stamp


def clips() -> dict[str, Drawing]:
    land, heroes = drawings("paddies"), drawings("heroes")
    picture = land["sky"].frames[0][0].copy()
    for name, y in (("far_peaks", 70), ("near_peaks", 90), ("terraces", 150)):
        stamp(picture, land[name].frames[0][0], 0, y)
    for name, x in (("bear", 50), ("fox", 85), ("toad", 120)):
        place(picture, heroes[f"{name}.idle"].frames[0][0], x, 200)
    rain, dice = blank(128, 128), Dice(1)
    for _ in range(20):
        stamp(rain, blank(1, 7, "A"), dice.roll(0, 127), dice.roll(0, 120))
    pages = {f"{tale}.{n}": still(picture[40:216, :384]) for tale in ("opening", "ending") for n in (1, 2, 3)}
    return {"title": still(picture), "rain.near": still(rain), "rain.far": still(rain), **pages}
