"""Draws what goes with the Water Lord: the water that he stands on, his pearl, and whose turn it is."""

from game.sim.bosses.water_lord import FOX, WaterLord
from game.sim.characters import HEROES
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment

BEADS = 7  # between his hand and the pearl
HAND = (26, -36)  # in pixels from his feet
CALL_LIFT = 44  # of the friend's face, over his whirlpool


def draw_water_lord(canvas: Canvas, lens: Lens, moment: Moment, lord: WaterLord) -> None:
    """Call it before he is drawn."""
    x, y = lens.point(*moment.enemy(lord))
    _, floor = lens.point(lord.x, lord.lair.floor)
    if floor > y:
        name = "wave" if lord.tactics.hero == FOX and lord.state != "hurt" else "column"
        clip = f"enemies/water_lord.{name}" + ".left" * (name == "wave" and lord.facing < 0)
        water = canvas.art[clip].at(moment.now)
        canvas.piece(
            water, 0, 0, water.width, floor - y + water.pivot_y, x - water.pivot_x, y - water.pivot_y
        )
        canvas.sprite("enemies/water_lord.foam", x, floor, moment.now)
    if lord.state == "whirl":
        canvas.sprite(f"heroes/{HEROES[lord.tactics.hero]}.icon", x, y - CALL_LIFT)
    if pearl := lord.lure(moment.world.steps):
        (to_x, to_y), from_x, from_y = lens.point(*pearl), x + lord.facing * HAND[0], y + HAND[1]
        for bead in range(1, BEADS):
            sag = bead * (BEADS - bead) // 2
            at = from_x + (to_x - from_x) * bead // BEADS, from_y + (to_y - from_y) * bead // BEADS + sag
            canvas.sprite("enemies/water_lord.bead", *at)
        canvas.sprite("enemies/water_lord.pearl", to_x, to_y, moment.now)
