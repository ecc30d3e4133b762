"""Draws what bosses throw and strike, and the storm that some bring. Clips take a strike's name."""

from game.sim.bosses.boss import Boss
from game.sim.bosses.strikes import Strike
from game.sim.bosses.thunder_lord import BOLT
from game.sim.clock import STEP
from game.view.canvas import Canvas
from game.view.feedback.comfort import Comfort
from game.view.lens import Lens
from game.view.moment import Moment

COLUMN = 3.0  # a strike this tall is drawn by stacking its clip
PICTURE_REACH = 2.0
SHAFT_OPACITY = 48
BEACON = (14, 30, 48)  # in pixels: bands over a mark, so that it shows round a hero who stands on it
GLOOM = (50, 80, 110, 110)  # opacity, by the thirds of its health that the boss has lost
CLEARING_TIME = 1.5
GLARE_OPACITY = 40
GLARE_STEPS = 4


def draw_strike(canvas: Canvas, lens: Lens, moment: Moment, strike: Strike, comfort: Comfort) -> None:
    step = moment.world.steps
    area, seen = strike.rect(step).grown(PICTURE_REACH), lens.seen
    # A falling strike marks the ground far below it, so only its place across the level counts.
    if not (strike.shown <= step < strike.ends and area.left < seen.right and seen.left < area.right):
        return
    live, clip = strike.is_live(step), f"enemies/{strike.name}"
    now = step - 1 + moment.blend
    age = max(now - (strike.starts if live else strike.shown), 0) * STEP
    x, y = lens.point(*strike.place(now))
    left, top, width, height = lens.box(strike.rect(now))
    if not strike.height:
        for reach in BEACON:
            canvas.fill("coral", left, y - reach, width, reach, SHAFT_OPACITY)
    if strike.vy:
        _, ground = lens.point(*strike.place(strike.ends))
        canvas.fill("coral", left, y, width, ground - y, SHAFT_OPACITY)
        canvas.sprite("enemies/target", x, ground, moment.now)
    if strike.height < COLUMN:
        canvas.sprite(clip if live else f"{clip}.warning", x, y, age, strike.vx < 0)
        return
    if live:
        picture = canvas.art[clip].at(0.0 if comfort.reduced_flashing else age)
        for row in range(top, y, picture.height):
            canvas.piece(picture, 0, 0, picture.width, min(picture.height, y - row), x - picture.pivot_x, row)
    else:
        canvas.fill("lemon", left, top, width, height, SHAFT_OPACITY)
        # A thread comes down the shaft, and meets the ground as the strike begins.
        fuse = height * (step - strike.shown) // (strike.starts - strike.shown)
        canvas.fill("white", x - 1, top, 2, fuse)
        canvas.sprite(f"{clip}.warning", x, y, age)
    canvas.sprite(f"{clip}.top", x, top)


def draw_storm(canvas: Canvas, lens: Lens, moment: Moment, boss: Boss, comfort: Comfort) -> None:
    """The scenery darkens with each hit, is lit by each bolt, and clears when the boss falls."""
    if boss.state == "idle":
        return
    left = 1.0 if boss.alive else 1 - moment.since("boss_hit", boss.number) / CLEARING_TIME
    step = moment.world.steps
    glare = any(s.name == BOLT.name and 0 <= step - s.starts < GLARE_STEPS for s in boss.strikes)
    gloom = GLOOM[3 * boss.hits // boss.FULL_HEALTH] - (
        GLARE_OPACITY if glare and not comfort.reduced_flashing else 0
    )
    if left > 0:
        canvas.fill("ink", 0, 0, lens.width, lens.height, int(gloom * left) // 10 * 10)
