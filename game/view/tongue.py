"""Draws Toad's tongue, and the mark round what it would catch."""

from math import ceil, dist, pi, sin

from game.sim.body import HEIGHT
from game.sim.moves.tongue import FLICK, NONE, SHOOT, Tongue
from game.sim.things.properties import Point
from game.sim.world import World
from game.view.canvas import Canvas, stamp
from game.view.lens import Lens
from game.view.moment import Moment

MOUTH = (0.45, 1.05)  # ahead of the feet, and up
LOOK_UP = 4.0
BEAD_GAP = 2  # pixels
WHIP = 5.0  # pixels of wave in a tongue that is not yet taut


class TongueView:
    def __init__(self) -> None:
        self._lit = NONE
        self._lit_at = 0.0

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        world, tongue = moment.world, moment.world.move
        if not isinstance(tongue, Tongue) or not world.alive or world.complete:
            return
        if tongue.lit != self._lit:
            self._lit, self._lit_at = tongue.lit, moment.now
        if tongue.lit != NONE and (place := world.stage.things[tongue.lit].anchor(world)):
            canvas.sprite("things/hook.sight", *lens.point(*place), moment.now - self._lit_at)

        (x, y), age = moment.player(), tongue.age + moment.blend
        mouth = (x + world.motor.facing * MOUTH[0], y + MOUTH[1])
        if tongue.is_holding:
            share = min(age / SHOOT, 1.0) if tongue.phase == "shoot" else 1.0
            _draw_tongue(canvas, lens, mouth, tongue.tip, share)
        elif tongue.phase == "flick":
            tip = (x + tongue.tip[0], y + HEIGHT / 2 + tongue.tip[1])
            _draw_tongue(canvas, lens, mouth, tip, min(age / SHOOT, 1.0, (FLICK - age) / (SHOOT + 1)))


def height_of_pull(world: World) -> float | None:
    """For the camera. It is above the hook when the pull is upwards, so that the next one shows in time."""
    tongue = world.move
    if isinstance(tongue, Tongue) and tongue.phase == "pull":
        return tongue.tip[1] + LOOK_UP * max(tongue.aim[1], 0.0) ** 4
    return None


def _draw_tongue(canvas: Canvas, lens: Lens, mouth: Point, tip: Point, share: float) -> None:
    """`share` is how much of the way to `tip` it has gone."""
    (x0, y0), (x1, y1) = lens.point(*mouth), lens.point(*tip)
    length = dist((x0, y0), (x1, y1))
    count = ceil(length * share / BEAD_GAP)
    if count <= 0:
        return
    along_x, along_y = (x1 - x0) / length, (y1 - y0) / length
    beads = []
    for number in range(count + 1):
        out, aside = length * share * number / count, WHIP * sin(pi * share) * sin(2 * pi * number / count)
        beads.append(
            (round(x0 + along_x * out - along_y * aside), round(y0 + along_y * out + along_x * aside))
        )
    for clip, first in (("effects/tongue.edge", 1), ("effects/tongue.flesh", 0)):
        bead = stamp(canvas.art[clip].ticks[0])
        canvas.stamps([(bead, x, y) for x, y in beads[first:]])
    canvas.sprite("effects/tongue.tip", *beads[-1])
