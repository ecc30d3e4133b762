"""Mends a run that a change of the rules has spoilt, by steering back to the path that it used to take."""

from collections import Counter
from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from random import Random

from game.prover.task import PACE, Inputs, holds, play
from game.prover.tree import JUMPS, RUNS, Node
from game.sim.world import World

BUDGET = 100_000  # simulated steps
LOOK_BACK, LOOK_AHEAD = 4, 16  # steps of the old run among which a hold may end

# A run's score is in steps, and the lowest is extended next.
STRAY_COST = 12.0  # for each tile from the old path
TIME_COST = 0.5  # for each step taken
RETRY_COST = 1.0  # for each earlier try at the same part of the path


def mend(start: World, old_start: World, inputs: Inputs) -> Inputs | None:
    """`inputs` won from `old_start`. Gives a run much like it that wins from `start`, if one is found."""
    path = [old_start.copy()]
    for buttons in inputs:
        path.append(path[-1].copy())
        path[-1].step(buttons)
    hold_left = [left for _, steps in holds(inputs) for left in range(steps, 0, -1)]
    random, order, work = Random(0), count(), 0
    tries: Counter[int] = Counter()
    seen: set[Hashable] = set()
    queue = [(0.0, 0, 0, 0, Node(start, None, (inputs[0], 0)))]
    while queue and work < BUDGET:
        score, _, charged, at, node = heappop(queue)
        if owed := tries[at // PACE] - charged:
            heappush(queue, (score + RETRY_COST * owed, next(order), charged + owed, at, node))
            continue
        tries[at // PACE] += 1
        as_before = PACE if hold_left[at] >= 2 * PACE else max(hold_left[at], PACE)
        choices = [(inputs[at], as_before)] + [(b, PACE + random.randint(0, 2)) for b in RUNS + JUMPS]
        for buttons, steps in choices:
            world = node.world.copy()
            child = Node(world, node, (buttons, play(world, buttons, steps)))
            work += steps
            if world.complete and _taken(world) == _taken(path[-1]):
                return child.inputs()
            if world.complete or not world.alive:
                continue
            near = range(max(at - LOOK_BACK, 0), min(at + LOOK_AHEAD, len(inputs)))
            gap, _, reached = min((_gap(world, path[n]), abs(n - at - steps), n) for n in near)
            state = (reached, world.steps, round(world.body.x * 8), round(world.body.y * 8), buttons)
            if state not in seen:
                seen.add(state)
                score = STRAY_COST * gap + TIME_COST * world.steps - reached
                heappush(queue, (score, next(order), 0, reached, child))
    return None


def _taken(world: World) -> tuple[int, ...]:
    return world.gems, world.lotuses, len(world.carried), world.bosses_left


def _gap(world: World, old: World) -> float:
    """In tiles. A difference in speed counts as what it makes in a tenth of a second."""
    body, was = world.body, old.body
    gap = abs(body.x - was.x) + abs(body.y - was.y) + (abs(body.vx - was.vx) + abs(body.vy - was.vy)) / 10
    return gap + 3 * (_taken(world) != _taken(old)) + (world.motor.air_jumps < old.motor.air_jumps)
