"""The simulation's speed, in CPU time."""

from collections.abc import Iterator
from time import process_time

from game.prover.prove import Task, prove
from game.prover.runs import Inputs
from game.replays.input_text import parse
from game.sim.clock import STEP
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.work import finish
from tools.bench.levels import obstacle_course, reference_room
from tools.bench.result import Result

REPEATS = 25
# To and fro in the middle of a lap, so that the same things are awake however many laps there are.
PACING = tuple(parse("R*20 RJ*20 L*20 LJ*20 " * 12))
MIDDLE = (68.0, 2.0)


def measure() -> Iterator[Result]:
    room = reference_room("room")
    proof = finish(prove(Task(room, Setup()))).proof
    assert proof
    cost = _step_cost(Stage(room, Setup()), proof.inputs)
    yield Result("A winning run of room.tmx", STEP / cost, "x real time", at_least=750)

    setup = Setup(invincible=True, at=MIDDLE)
    short, long = (_step_cost(Stage(obstacle_course(laps), setup), PACING) for laps in (1, 10))
    yield Result("A step in ten times the level and the things", long / short, "x the cost", at_most=1.3)


def _step_cost(stage: Stage, inputs: Inputs) -> float:
    times = []
    for _ in range(REPEATS):
        world = World(stage)
        start = process_time()
        for buttons in inputs:
            world.step(buttons)
        times.append(process_time() - start)
    return min(times) / len(inputs)
