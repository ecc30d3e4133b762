"""The sea serpent's body: one ring of scales at every slant, which the game strings along a curve."""

from math import cos, pi, sin

import numpy as np

from game.view.serpent import SLANTS
from tools.art.pixels import CLEAR, Drawing, outlined

RADIUS, MIDDLE = 11.4, 22


def clips() -> dict[str, Drawing]:
    found = {}
    y, x = np.indices((2 * MIDDLE + 1, 2 * MIDDLE + 1)) - MIDDLE
    reach = np.hypot(x, y)
    for slant in range(-SLANTS, SLANTS + 1):
        angle = slant / SLANTS * pi / 2
        ahead, up = x * cos(angle) - y * sin(angle), -x * sin(angle) - y * cos(angle)
        ring = np.select([up > 7, up > 3, up > 0.5, up > -5, up > -6, up > -8], list("BbabNc"), "C")
        scales = abs(ahead + 1.5 - abs(up % 5 - 2.5)) < 0.6
        ring = np.select([scales & (up > -5), (abs(ahead) < 0.6) & (up <= -6)], ["B", "D"], ring)
        # Each ring hides the front of the one behind it, so only a band of it is kept.
        ring = np.where((reach <= RADIUS) & (ahead > -4), ring, CLEAR)
        rise = up - RADIUS + 2
        fin = (rise > 0) & (ahead < 5 - 1.1 * rise) & (ahead > -4 - 0.2 * rise)
        edge = np.where(reach <= RADIUS, "N", CLEAR)
        finned = np.select([reach <= RADIUS, fin & (ahead < -1), fin], ["N", "r", "p"], CLEAR)
        for name, pixels in (("ring", ring), ("edge", outlined(edge, "K")), ("fin", outlined(finned, "K"))):
            found[f"serpent.{name}.{slant}"] = Drawing([(pixels, 1)], (MIDDLE, MIDDLE))
    return found
