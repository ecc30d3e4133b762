"""How far a hero gets through the air, measured by playing the simulation in an empty room.

The guide counts a flight in *lift*. A tile up takes one unit. A tile sideways takes `steepness` units, which
can be spent on rising at the same time. Falling is free, and drifts a tile sideways for every DRIFT down.
The last `glide` units cannot be spent on rising.
"""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from game.prover.runs import ACTING, play
from game.sim.body import HALF_WIDTH
from game.sim.buttons import Buttons
from game.sim.clock import STEP
from game.sim.level import BRITTLE, EMPTY, SOLID, WATER, Grid, Tiles
from game.sim.stage import Stage
from game.sim.things.hook import Hook
from game.sim.things.lotus import Lotus
from game.sim.things.start import Start
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import Work

DRIFT = 3
WIDTH, HEADROOM = 60, 40  # of the room
SECOND_PRESSES = range(9, 58, 3)  # the steps at which to try the second press of jump
ACTION_PRESSES = (-8, 10, 25, 45)  # and the action button, counting from the first jump
LONGEST = 150  # steps


class Swimming(NamedTuple):
    lift: int  # anywhere in water. 0 for a hero who cannot swim up
    pace: float  # the steps in which it swims a tile
    sinking: float  # and in which it sinks one. 0 for a hero who floats


class JumpModel:
    def __init__(self, stage: Stage, hero: str) -> None:
        self._level = stage.level._replace(heroes=(hero,))
        self._setup = stage.setup._replace(
            character=hero, invincible=True, cleared=False, at=None, checkpoint=None, holding=()
        )
        self._room = self._build_room()
        self._rises: dict[tuple[int, int], float] = {}
        self._throws: dict[str, int] = {}
        self.pace = 1 / (self._room.tuning.run_speed * STEP)  # the steps in which it runs a tile

    def measure(self) -> Work[None]:
        """Call this first."""
        flights = []
        for flight in self._try_jumps():
            flights.append(flight)
            yield
        heights, lengths = zip(*flights, strict=True)
        height = floor(max(heights))
        gap = max(lengths) + 2 * HALF_WIDTH + self._room.tuning.coyote / self.pace
        self.steepness = 2 if gap < 1.15 * height else 1
        self.glide = max(round((gap - height / DRIFT) * self.steepness - height), self.steepness)
        self.jump = self.glide + height

        beside_wall = self._hero_at(self._room, 1 + HALF_WIDTH, 10)
        beside_wall.step(Buttons(-1.0, True))
        path = list(_soar(beside_wall, -1.0))
        self.kick = self.glide + floor(max(y for _, y in path) - 10)
        # A wall jump commits the hero to fly some way out, which is why Bear cannot climb a single wall.
        self.kick_out = round(max(x for x, _ in path) - 1 - HALF_WIDTH)

        cellar = self._build_room(tile=BRITTLE)
        self.breaks_walls = bool(_acted(self._hero_at(cellar, 2, 10), -1.0).fallen)
        self.breaks_floors = bool(_acted(self._hero_at(cellar, WIDTH / 2, 1), 0.0).fallen)
        # From how many tiles away it can take a thing, with no step towards it.
        shelf = self._build_room(*(Lotus(3.5 + tiles, 2) for tiles in range(1, 8)))
        taker = _acted(self._hero_at(shelf, 3, 1), 0.0)
        self.arm = taker.lotuses + 1 if taker.body.x == 3 and taker.lotuses else 0

    def lift_left(self, world: World) -> int:
        """Of a hero in the air, counted from the whole tile below the feet."""
        tiles = floor(self._rise(world.body.vy, world.motor.air_jumps) + world.body.y % 1 + 0.1)
        spent = world.has_move and not (tiles or world.move.phase or world.move.useful(world))
        return self.steepness if spent else self.glide + tiles

    def bounce(self, speed: float) -> int:
        return self.glide + round(self._rise(speed, self._room.tuning.air_jumps))

    def throw(self, thing: Thing, top: float) -> int:
        """The lift of a hero who drops on a thing, counted from its `top`. 0 if it throws nobody."""
        name = repr(thing.replace(x=0, y=0))
        if name not in self._throws:
            top += 1 - thing.y
            room = self._build_room(thing.replace(x=WIDTH / 2, y=1, only=""), height=ceil(top))
            peak = 0.0
            for actions in (frozenset[str](), ACTING)[: 1 + room.level.moves]:
                world = self._hero_at(room, WIDTH / 2, top + 0.3)
                for _ in range(20):
                    world.step(Buttons(actions=actions))
                    if world.body.vy > 0:
                        peak = max(peak, *(y for _, y in _soar(world)))
                        break
            self._throws[name] = self.glide + max(floor(peak - top + 0.5), 0) if peak else 0
        return self._throws[name]

    def sling(self) -> tuple[int, int]:
        """The lift that a hook gives, and how many tiles it throws the hero first. 0 if it cannot be used."""
        world = self._hero_at(self._build_room(Hook(10, 20)), 4.5, 17.5)
        world.step(Buttons(1.0, actions=ACTING))
        play(world, Buttons(1.0), 20)
        height = max(y for _, y in _soar(world, 1.0)) - 19
        while world.body.y > 19:
            world.step(Buttons(1.0))
        if height <= 0:
            return 0, 0
        return self.glide + round(height), max(
            round(world.body.x - 9 - height * (1 + 1 / DRIFT) - self.glide), 0
        )

    def swimming(self) -> Swimming:
        pool = self._build_room(depth=20)
        drifter, swimmer = self._hero_at(pool, 3, 15), self._hero_at(pool, 3, 15)
        play(drifter, Buttons(1.0), 50)
        peak = 0.0
        for step in range(LONGEST):
            swimmer.step(Buttons(jump=step % 2 == 0))
            if swimmer.body.vy > 0 and not swimmer.wet:
                peak = max(y for _, y in _soar(swimmer))
                break
        leap = self.glide + floor(peak - 20) if peak else 0
        sunk = 15 - drifter.body.y
        return Swimming(leap, 50 / (drifter.body.x - 3), 50 / sunk if sunk > 0 else 0.0)

    def _rise(self, speed: float, air_jumps: int) -> float:
        key = max(round(speed), 0), air_jumps
        if key not in self._rises:
            world = self._hero_at(self._room, WIDTH / 2, 10)
            world.body.vy, world.motor.air_jumps = key
            self._rises[key] = max(y for _, y in _soar(world)) - 10
        return self._rises[key]

    def _try_jumps(self) -> Iterator[tuple[float, float]]:
        """The height and the length of each flight, over many timings of the buttons."""
        running = self._hero_at(self._room, 3, 1)
        for _ in range(15):
            running.step(Buttons(1.0))
        for second, action in product(SECOND_PRESSES, (None, *ACTION_PRESSES * running.has_move)):
            world = running.copy()
            body, take_off, height = world.body, world.body.x, 0.0
            for step in range(min(action or 0, 0), LONGEST):
                jump = step >= 0 and step != second - 1
                world.step(Buttons(1.0, jump, actions=ACTING if step == action else frozenset()))
                height = max(height, body.y - 1)
                if world.grounded:
                    yield height, body.x - take_off
                    take_off = body.x
                    if step > second:
                        break

    def _build_room(self, *things: Thing, height: int = 0, tile: int = SOLID, depth: int = 0) -> Stage:
        """A floor, with a wall at its left end, and perhaps water to some depth."""
        fills = [tile] + [WATER] * depth + [EMPTY] * (height + HEADROOM)
        rows = b"".join(bytes([tile] + [fill] * (WIDTH - 1)) for fill in fills)
        grid = Grid(WIDTH, len(rows) // WIDTH, rows)
        tiles = {self._setup.character: Tiles(grid, grid, grid, grid)}
        return Stage(self._level._replace(tiles=tiles, things=(Start(3, 1), *things)), self._setup)

    @staticmethod
    def _hero_at(room: Stage, x: float, y: float) -> World:
        world = World(room)
        world.body.x, world.body.y = x, y
        return world


def _soar(world: World, move: float = 0.0) -> Iterator[tuple[float, float]]:
    """The path of a hero who uses each air jump at the top of the rise before."""
    body, presses = world.body, world.motor.air_jumps
    yield body.x, body.y
    for _ in range(LONGEST):
        if body.vy <= 0:
            if not presses:
                return
            presses -= 1
            world.motor.jump_held = False
        world.step(Buttons(move, world.motor.jump_held or body.vy <= 0))
        yield body.x, body.y


def _acted(world: World, move: float) -> World:
    play(world, Buttons(move, actions=ACTING), 15)
    return world
