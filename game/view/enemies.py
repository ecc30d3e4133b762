"""Draws enemies and what they fire. An enemy's clip is named after its kind and its state."""

from game.sim.bosses.catfish import WHISKER, Catfish
from game.sim.bosses.elephant import Elephant
from game.sim.bosses.serpent import Serpent
from game.sim.bosses.thunder_lord import ThunderLord
from game.sim.bosses.water_lord import WaterLord
from game.sim.clock import STEP, steps
from game.sim.enemies.cannon import Cannon
from game.sim.enemies.enemy import Enemy
from game.sim.enemies.wasp import Wasp
from game.view.art import TILE
from game.view.canvas import Canvas
from game.view.feedback.feedback import Feedback
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.serpent import draw_body
from game.view.strikes import draw_storm, draw_strike
from game.view.water_lord import draw_water_lord

RECOIL_TIME = 0.25
NEST_LIFT = 0.6  # so that it shows behind a wasp that is at home
DAZED_POSES = {"patroller": "dead", "charger": "stunned", "crab": "dazed"}  # others stand still
# How far right and down of its usual place the elephant holds its head, in pixels.
ELEPHANT_HEAD = {"rear": (-2, -14), "paw": (2, 7), "charge": (2, 7), "recover": (2, 25), "hurt": (2, 25)}
WAKING_STEPS = steps(0.6)  # it trembles for so long before its daze ends


def draw_enemies(canvas: Canvas, lens: Lens, moment: Moment, feedback: Feedback) -> None:
    for enemy in moment.world.roster.near:
        if isinstance(enemy, ThunderLord | Serpent | WaterLord):
            draw_storm(canvas, lens, moment, enemy, feedback.comfort)
        if isinstance(enemy, Wasp) and enemy.nest and lens.shows(*enemy.home):
            canvas.sprite("enemies/wasp.nest", *lens.point(enemy.home[0], enemy.home[1] + NEST_LIFT))
        if isinstance(enemy, Serpent):
            draw_body(canvas, lens, moment, enemy)
        if isinstance(enemy, WaterLord):
            draw_water_lord(canvas, lens, moment, enemy)
        if (enemy.alive or enemy.IS_BOSS) and lens.shows(enemy.x, enemy.y):
            draw_enemy(canvas, lens, moment, enemy, feedback.is_flashing(enemy.number))
        for strike in enemy.strikes:
            draw_strike(canvas, lens, moment, strike, feedback.comfort)
    for ball in moment.world.balls:
        if lens.shows(ball.x, ball.y, 1):
            x, y = lens.point(ball.x - ball.vx * STEP * (1 - moment.blend), ball.y)
            canvas.sprite("enemies/ball", x, y, ball.age * STEP, ball.vx < 0)


def draw_enemy(canvas: Canvas, lens: Lens, moment: Moment, enemy: Enemy, flashing: bool = False) -> None:
    if enemy.dazed:
        _draw_dazed(canvas, lens, moment, enemy)
        return
    age = (enemy.age + moment.blend) * STEP if enemy.alive else moment.now
    pose = "flash" if flashing else _pose(enemy, age)
    x, y = lens.point(*moment.enemy(enemy))
    canvas.sprite(f"enemies/{enemy.NAME}.{pose}", x, y, age, enemy.facing < 0)
    if isinstance(enemy, Catfish) and (enemy.lure(moment.world.steps) or enemy.state == "hauled"):
        canvas.sprite("enemies/catfish.whisker", x, y, age, enemy.facing < 0)
        canvas.sprite("things/hook.lit", x, y - round(WHISKER * TILE), age)
    if isinstance(enemy, Elephant) and enemy.alive:
        right, down = ELEPHANT_HEAD.get(enemy.state, (0, 0))
        tusks = f"enemies/elephant.tusks.{enemy.health}"
        canvas.sprite(tusks, x + right * enemy.facing, y + down, mirrored=enemy.facing < 0)


def _draw_dazed(canvas: Canvas, lens: Lens, moment: Moment, enemy: Enemy) -> None:
    x, y = lens.point(*moment.enemy(enemy))
    if enemy.dazed < WAKING_STEPS:
        x += 1 if enemy.dazed // 2 % 2 else -1
    pose = DAZED_POSES.get(enemy.NAME)
    canvas.sprite(
        f"enemies/{enemy.NAME}.{pose or enemy.state}", x, y, moment.now if pose else 0.0, enemy.facing < 0
    )
    if pose != "stunned":  # that pose has stars of its own
        canvas.sprite("effects/dazed", x, lens.point(enemy.x, enemy.rect().top)[1], moment.now)


def _pose(enemy: Enemy, age: float) -> str:
    if isinstance(enemy, Cannon) and enemy.state == "idle" and enemy.has_fired and age < RECOIL_TIME:
        return "fire"
    return enemy.state
