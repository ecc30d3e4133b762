"""Where a hero's jumps go, measured by playing them on an empty floor."""

from functools import lru_cache

from game.levels.load import draft_stage
from game.sim.buttons import Buttons
from game.sim.characters import Character
from game.sim.level import SOLID, Grid, Level, Tiles
from game.sim.things.properties import Point
from game.sim.things.thing import Thing
from game.sim.world import World

WIDTH, HEIGHT, LEDGE, FLOOR = 90, 50, 20, 10
STEPS_TO_A_DOT = 3
LOWEST = 4.0  # tiles below the take-off that an arc is followed to


@lru_cache(8)
def jump_arcs(hero: str, figures: Character | None) -> tuple[list[Point], list[Point]]:
    """A full jump to the right at full speed, and how each air jump at its top carries it on."""
    grid = Grid(
        WIDTH,
        HEIGHT,
        (bytes([SOLID] * LEDGE) + bytes(WIDTH - LEDGE)) * FLOOR + bytes(WIDTH * (HEIGHT - FLOOR)),
    )
    things: tuple[Thing, ...] = ()
    level = Level(
        "",
        {},
        "",
        "",
        "",
        {hero: Tiles(grid, grid, grid, grid)},
        things,
        figures={hero: figures} if figures else {},
    )
    world = World(draft_stage(level, hero))
    world.body.x, world.body.y = 2.0, FLOOR
    while world.body.x < LEDGE - 1:
        world.step(Buttons(1.0))
    single, double = _flight(world.copy(), False), _flight(world, True)
    return single, [point for point in double if point not in single]


def _flight(world: World, again: bool) -> list[Point]:
    body, path, jump = world.body, [], True
    x, y = body.x, body.y
    while body.y > y - LOWEST:
        world.step(Buttons(1.0, jump))
        path.append((body.x - x, body.y - y))
        jump = not (again and jump and body.vy <= 0 and world.motor.air_jumps)  # let go, to press anew
    return path[::STEPS_TO_A_DOT]
