"""The F3 overlay: what the simulation sees."""

from game.sim.balls import BALL_RADIUS
from game.sim.body import HEIGHT
from game.sim.collision import SLIDE_REACH, WALL_JUMP_REACH, WALL_PROBE_INSET, probe
from game.sim.shapes import Rect
from game.sim.things.thing import Thing
from game.sim.world import World
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.text import draw_text


def draw_debug(canvas: Canvas, lens: Lens, world: World, in_view: list[Thing], frame_seconds: float) -> None:
    def outline(colour: str, rect: Rect) -> None:
        left, top, width, height = lens.box(rect)
        canvas.outline(colour, left, top, max(width, 1), max(height, 1))

    body, stage = world.body, world.stage
    for thing in in_view:
        if thing.number in stage.platforms:
            outline("ice", stage.platforms[thing.number].block(world.steps))
        elif thing.affects_play and thing.number not in world.taken and thing.number not in world.passable:
            outline("ice", thing.bounds())
    for zone in stage.index.near(body.x, body.y).zones:
        if zone.deadly:
            outline("coral", zone)
    for enemy in world.roster.near:
        if enemy.alive:
            outline("coral", enemy.rect())
            if sight := enemy.sight():
                outline("gold", sight)
        for strike in enemy.strikes:
            if world.steps >= strike.shown:
                outline("coral" if strike.is_live(world.steps) else "gold", strike.rect(world.steps))
    for ball in world.balls:
        outline("coral", Rect(ball.x, ball.y, ball.x, ball.y).grown(BALL_RADIUS))

    player = body.rect()
    outline("white", player)
    contacts = probe(body, world.player_solids(), not world.motor.steering_lock)
    outline(_lit(contacts.floor is not None), Rect(player.left, body.y - 0.12, player.right, body.y))
    low, high = body.y + WALL_PROBE_INSET, body.y + HEIGHT - WALL_PROBE_INSET
    for reach, found in ((WALL_JUMP_REACH, contacts.jump_wall), (SLIDE_REACH, contacts.slide_wall)):
        outline(_lit(found < 0), Rect(player.left - reach, low, player.left, high))
        outline(_lit(found > 0), Rect(player.right, low, player.right + reach, high))
    state = f"step {world.steps}  x {body.x:.2f}  y {body.y:.2f}  vx {body.vx:.1f}  vy {body.vy:.1f}"
    draw_text(canvas, f"{frame_seconds * 1000:.1f} ms  {state}", 6, lens.height - 6)


def _lit(hit: bool) -> str:
    return "shoot" if hit else "lacquer"
