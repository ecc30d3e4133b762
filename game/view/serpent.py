"""Draws the body that the sea serpent trails. It is only a picture: the head is what kills."""

from math import atan2, cos, pi, sin

from game.sim.bosses.serpent import UPRIGHT, Serpent
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment

SLANTS = 6  # pictures of a ring, between level and upright
RINGS, SPACING, FIN_EVERY = 72, 0.36, 3
NECK = 5.0  # over this length, the body comes down from the head to the sea
WAVELENGTH, SWELL = 8.5, 1.7
TAIL_FROM = 13.0  # behind this, it sinks out of sight


def draw_body(canvas: Canvas, lens: Lens, moment: Moment, serpent: Serpent) -> None:
    if serpent.state in (*UPRIGHT, "lurk") or not lens.shows(serpent.x, serpent.y, RINGS * SPACING):
        return
    (head_x, head_y), way = moment.enemy(serpent), serpent.facing
    sea = min(serpent.sea, head_y + 1)

    def height(behind: float) -> float:
        # The waves keep their places in the sea, so the body slides through them as a snake's does.
        swell = SWELL * sin((head_x - way * behind) * 2 * pi / WAVELENGTH - 2 * moment.now)
        share = (1 - cos(min(behind / NECK, 1) * pi)) / 2
        return (head_y + 1) * (1 - share) + (sea + swell) * share - max(behind - TAIL_FROM, 0) ** 2 / 4

    rings, behind = [], 0.8
    for _ in range(RINGS):
        y = height(behind)
        angle = atan2(y - height(behind + 0.1), 0.1)
        rings.append((round(angle / (pi / 2) * SLANTS), *lens.point(head_x - way * behind, y)))
        behind += SPACING * cos(angle)
    for number, (slant, x, row) in enumerate(rings):
        canvas.sprite(
            f"enemies/serpent.{'edge' if number % FIN_EVERY else 'fin'}.{slant}", x, row, 0, way < 0
        )
    for slant, x, row in reversed(rings):
        canvas.sprite(f"enemies/serpent.ring.{slant}", x, row, 0, way < 0)
