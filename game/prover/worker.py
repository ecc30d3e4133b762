"""The pieces of work that a proof is made of. Each depends on its arguments alone, in any process."""

from collections.abc import Callable
from math import inf
from random import Random
from typing import NamedTuple

from game.prover.beam import race
from game.prover.explore import Explorer
from game.prover.goals import list_goals
from game.prover.guide import Guide
from game.prover.order import choose_order
from game.prover.polish import Polisher
from game.prover.task import Inputs, OutOfTimeError, Point, Task
from game.prover.tree import Tree
from game.sim.stage import Stage
from game.sim.world import World

FIRST_BUDGET = 250_000  # simulated steps for the first attempt; each later one gets as many more
MOST_BUDGET = 1_500_000  # memory grows with it
POLISH_BUDGET = 120  # simulated steps for each step of the run


class Attempt(NamedTuple):
    number: int
    inputs: Inputs  # after the prefix: the winning run, or else the one that got nearest
    won: bool
    left: float = 0.0
    missed: tuple[str, ...] = ()  # the goals that it did not reach, the next one first
    visited: tuple[Point, ...] = ()


class Worker:
    def __init__(self, task: Task, on_time: Callable[[], bool]) -> None:
        self._task = task
        self._on_time = on_time
        self._start = World(Stage(task.level, task.setup))
        for buttons in task.prefix:
            self._start.step(buttons)
        self._guide = Guide(self._start.stage, on_time)
        self._goals = list_goals(task, self._start)

    def explore(self, number: int) -> Attempt:
        try:
            tree = self._tree(number, f"explore {number}")
        except OutOfTimeError:
            missed = tuple(str(goal) for goal in self._goals if not goal.met(self._start, 0))
            return Attempt(number, (), False, inf, missed)
        budget = min(FIRST_BUDGET * (number + 1), MOST_BUDGET)
        explorer = Explorer(tree, grain=0.5 if number % 2 else 1.0)
        won = explorer.search(self._task.old_run, lambda: tree.steps < budget and self._on_time())
        if won:
            return Attempt(number, won.inputs(), won=True)
        node = explorer.nearest
        missed = tuple(str(goal) for goal in tree.route if not goal.met(node.world, node.vias))
        return Attempt(number, node.inputs(), False, node.left, missed, tuple(sorted(explorer.visited)))

    def shorten(self, first: Attempt, width: int, number: int) -> Inputs:
        """The first race keeps the order of goals that won. Later ones try others."""
        try:
            tree = self._tree(number - 1 if number else first.number, f"race {number}")
        except OutOfTimeError:
            return first.inputs
        inputs = race(tree, first.inputs, width, self._on_time)
        polisher = Polisher(self._start, inputs, self._task.lotus)
        return polisher.polish(lambda: polisher.steps < POLISH_BUDGET * len(inputs) and self._on_time())

    def _tree(self, order: int, name: str) -> Tree:
        seed = self._task.seed
        doubt = min(0.5 * order, 3.0)
        route = choose_order(self._guide, self._goals, self._start, doubt, Random(f"{seed} order {order}"))
        return Tree(self._task, self._guide, self._start, route, Random(f"{seed} {name}"))
