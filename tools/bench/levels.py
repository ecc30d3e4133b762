"""The levels that are measured."""

from game.cli.errors import BadInput
from game.levels.load import load_level
from game.paths import ROOT
from game.sim.characters import CHARACTERS
from game.sim.level import CRUMBLE, EMPTY, SOLID, SPIKES, Grid, Level, Tiles
from game.sim.things.kinds import KINDS
from game.sim.things.thing import Thing

SCREEN = 32
HEIGHT = 24


def reference_room(name: str) -> Level:
    path = ROOT / "tests" / "rooms" / f"{name}.tmx"
    if not path.is_file():
        raise BadInput("this benchmark needs tests/rooms: run it in a checkout of Rainhop")
    return load_level(path)


def repeated(level: Level, times: int) -> Level:
    """Copies side by side. Only the first has a start and an exit."""

    def widened(grid: Grid) -> Grid:
        rows = (grid.cells[at : at + grid.width] for at in range(0, len(grid.cells), grid.width))
        return Grid(grid.width * times, grid.height, b"".join(row * times for row in rows))

    width = next(iter(level.tiles.values())).terrain.width
    copies = (
        _shifted(thing, shift)
        for shift in range(width, width * times, width)
        for thing in level.things
        if thing.kind not in ("start", "exit")
    )
    tiles = {character: Tiles(*map(widened, layers)) for character, layers in level.tiles.items()}
    return level._replace(tiles=tiles, things=(*level.things, *copies))


def obstacle_course(laps: int) -> Level:
    """Four screens to a lap: a key on a perch, a pit crossed by a mover, crumbling ground, and a door."""
    width = laps * 4 * SCREEN
    cells = bytearray([SOLID] * width * 2 + [EMPTY] * width * (HEIGHT - 2))
    things = [KINDS["start"](3, 2), KINDS["exit"](width - 3, 2)]

    def fill(kind: int, left: int, bottom: int, right: int, top: int) -> None:
        for y in range(bottom, top):
            cells[y * width + left : y * width + right] = bytes([kind] * (right - left))

    for x in range(0, width, 4 * SCREEN):
        for left, top in ((10, 5), (16, 8), (22, 11)):
            fill(SOLID, x + left, top - 1, x + left + 4, top)
        fill(EMPTY, x + 36, 0, x + 62, 2)
        fill(EMPTY, x + 80, 0, x + 92, 2)
        fill(CRUMBLE, x + 83, 1, x + 89, 2)
        fill(SPIKES, x + 98, 2, x + 100, 3)
        fill(SOLID, x + 118, 5, x + 119, HEIGHT)
        things += [
            KINDS["key"](x + 24, 13),
            KINDS["patroller"](x + 28, 2),
            KINDS["mover"](x + 38, 2, width=3, speed=4, path=((x + 38, 2), (x + 60, 2))),
            KINDS["gem"](x + 49, 5),
            KINDS["charger"](x + 74, 2),
            KINDS["gem"](x + 86, 5),
            KINDS["flyer"](x + 104, 8),
            KINDS["cannon"](x + 112, 2),
            KINDS["door"](x + 118.5, 2),
        ]
    blank = Grid(width, HEIGHT, bytes(width * HEIGHT))
    tiles = Tiles(Grid(width, HEIGHT, bytes(cells)), blank, blank, blank)
    return Level("course", {"": "Course"}, "", "", "", dict.fromkeys(CHARACTERS, tiles), tuple(things))


def _shifted(thing: Thing, by: float) -> Thing:
    path = {"path": tuple((x + by, y) for x, y in thing.points)} if thing.points else {}
    return thing.replace(x=thing.x + by, **path)
