"""Draws the body that the sea serpent trails, and the tail that bars the way. Only the head kills."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, cos, pi, sin
from typing import TypeAlias

from game.sim.bosses.serpent import DEPTH, UPRIGHT, Serpent
from game.view.art import Art
from game.view.canvas import Canvas, Stamp, stamp
from game.view.lens import Lens
from game.view.moment import Moment

Ring: TypeAlias = tuple[float, float, float]  # its angle up from level, and its place

NECK_END = (0.1, 0.9)  # behind and below a reared serpent's place
SLANTS = 6  # pictures of a ring, between level and upright
RINGS, SPACING, FIN_EVERY = 38, 0.66, 2
RING_REACH = 1.5  # of its picture, from its middle
NECK = 5.0  # over this length, the body comes down from the head to the sea
WAVELENGTH, SWELL = 8.5, 1.7
TAIL_FROM = 13.0  # behind this, it sinks out of sight
TAIL_HEIGHT, TAIL_SWAY, TAIL_BEHIND = 26.0, 0.45, 1.2  # the last is from where it stops the player


def draw_body(canvas: Canvas, lens: Lens, moment: Moment, serpent: Serpent) -> None:
    if serpent.state == "lurk" or not lens.shows(serpent.x, serpent.y, RINGS * SPACING):
        return
    line = _sunk(moment, serpent) if serpent.state in UPRIGHT else _trailed(moment, serpent, lens)
    _draw_rings(canvas, lens, line, serpent.facing < 0)
    if serpent.tail is not None:
        _draw_rings(canvas, lens, _raised(moment, serpent, serpent.tail), serpent.way > 0)


def _draw_rings(canvas: Canvas, lens: Lens, line: Iterator[Ring], mirrored: bool) -> None:
    """All the outlines go first, so that the rings join into one body."""
    outlines, bodies = [], []
    for number, (angle, x, y) in enumerate(line):
        if lens.shows(x, y, RING_REACH):
            slant, place = round(angle / (pi / 2) * SLANTS), lens.point(x, y)
            outlines.append(
                (_stamp(canvas.art, "edge" if number % FIN_EVERY else "fin", slant, mirrored), *place)
            )
            bodies.append((_stamp(canvas.art, "ring", slant, mirrored), *place))
    canvas.stamps(outlines + bodies[::-1])


@lru_cache(256)
def _stamp(art: Art, part: str, slant: int, mirrored: bool) -> Stamp:
    return stamp(art[f"enemies/serpent.{part}.{slant}"].ticks[0], mirrored)


def _sunk(moment: Moment, serpent: Serpent) -> Iterator[Ring]:
    """Under a reared neck, it curls back into the depths."""
    x, y = moment.enemy(serpent)
    x, y = x - serpent.facing * NECK_END[0], y - NECK_END[1]
    for ring in range(RINGS // 3):
        angle = pi / 2 - (1 + sin(ring * 0.45 - 1)) / 2
        yield angle, x, y
        x, y = x - serpent.facing * SPACING * cos(angle), y - SPACING * sin(angle)


def _raised(moment: Moment, serpent: Serpent, x: float) -> Iterator[Ring]:
    """The tail rises and sinks with the head, and stands too high to leap."""
    risen = 1 - (serpent.sea - moment.enemy(serpent)[1]) / DEPTH
    y, foot = serpent.sea - DEPTH + risen * (DEPTH + TAIL_HEIGHT), serpent.sea - DEPTH
    while y > foot:
        sway = TAIL_SWAY * sin(y * 2 * pi / WAVELENGTH - 3 * moment.now)
        yield pi / 2, x + serpent.way * TAIL_BEHIND + sway, y
        y -= SPACING


def _trailed(moment: Moment, serpent: Serpent, lens: Lens) -> Iterator[Ring]:
    (head_x, head_y), way = moment.enemy(serpent), serpent.facing
    sea, phase = min(serpent.sea, head_y + 1), 2 * moment.now

    def height(behind: float) -> float:
        # The waves keep their places in the sea, so the body slides through them as a snake's does.
        wave = sea + SWELL * sin((head_x - way * behind) * 2 * pi / WAVELENGTH - phase)
        if behind < NECK:
            return wave + (head_y + 1 - wave) * (1 + cos(behind / NECK * pi)) / 2
        return wave - (behind - TAIL_FROM) ** 2 / 4 if behind > TAIL_FROM else wave

    behind, edge = 0.8, lens.seen.left if way > 0 else lens.seen.right
    for _ in range(RINGS):
        x, y = head_x - way * behind, height(behind)
        if way * (x - edge) < -RING_REACH:
            return
        angle = atan2(y - height(behind + 0.1), 0.1)
        yield angle, x, y
        behind += SPACING * cos(angle)
