"""Finds a run: greedy while the guide is right, and ever wider where it is wrong."""

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from game.prover.frontier import Frontier, time_slot
from game.prover.goals import Goal
from game.prover.guide import Guide
from game.prover.runs import ACTING, PACE, Inputs, Point, may_act
from game.prover.tree import REGION, Node, Tree
from game.sim.buttons import RELEASED, Buttons
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import Work

HEADWAY = 10  # steps nearer to the goal that count as getting further
PATIENCE, MOST_PATIENCE = 25_000, 1_000_000  # simulated steps without that. Memory grows with it
RETREAT = 400  # the most steps of the best run that are given up, for each setback in a row

STUCK = 3  # tries of a region, after which the search also leaps from it
SIGHT = 16.0  # tiles: a leap can be aimed at something this near
PAUSE = 20  # steps of standing still
VIGIL = 600  # steps of waiting for a mover to come round


class Result(NamedTuple):
    found: bool
    inputs: Inputs  # of the run that reaches the goal, or else of the one that got nearest
    exhausted: bool  # no distinct state was left to try
    steps: int  # simulated
    missed: tuple[Thing, ...]  # what that run did not reach, the next one first
    visited: tuple[Point, ...]


def search(
    guide: Guide, world: World, goal: Goal, budget: float, seed: object = 0, follow: Inputs = ()
) -> Work[Result]:
    """`budget` is in simulated steps. `follow` is an old run, which is used for as long as it helps."""
    attempt = Search(guide, world, goal, seed)
    yield from attempt.run(budget, follow)
    return attempt.result()


class Search:
    """A best-first search. When it is stuck, it starts again from an earlier part of its best run."""

    def __init__(self, guide: Guide, start: World, goal: Goal, seed: object) -> None:
        self._start, self._goal = start, goal
        self._tree = Tree(guide, goal, seed)
        self._best: Node | None = None
        self._frontier = Frontier()
        self._vigils: set[Hashable] = set()
        self._visited: set[tuple[int, int]] = set()
        self._exhausted = False

    def run(self, budget: float, follow: Inputs = ()) -> Work[None]:
        tree = self._tree
        self._best = yield from tree.root(self._start)
        self._keep((yield from tree.follow(self._best, follow)))
        record, since, setbacks = inf, 0, 0
        while tree.steps < budget and not self._best.won:
            if not (next_up := self._frontier.pop()):
                self._exhausted = True
                return
            node, tries = next_up
            self._keep((yield from tree.children(node)))
            if (node.world.grounded or node.world.wet) and time_slot(node) is not None:
                self._keep((yield from self._wait(node, tries)))
            if tries > STUCK and (node.world.grounded or tree.random.random() < 0.2):
                self._keep((yield from self._leap(node)))
            if self._best.left < record - HEADWAY:
                record, since, setbacks = self._best.left, tree.steps, 0
            elif tree.steps - since > min(PATIENCE * 1.5**setbacks, MOST_PATIENCE):
                since, setbacks = tree.steps, setbacks + 1
                until = self._best.world.steps - tree.random.random() * RETREAT * setbacks
                self._frontier, self._vigils = Frontier(), set()
                self._keep(
                    [old for old in self._best.lineage() if old.world.steps <= until or not old.parent]
                )

    def result(self) -> Result:
        """Of the work so far."""
        best, goal = self._best, self._goal
        found, world = bool(best and best.won), best.world if best else self._start
        missed = [thing for thing in goal.needed if not thing.is_met(world)] + list(goal.ends[:1])
        if best:
            missed = [best.leg.target] + [thing for thing in missed if thing != best.leg.target]
        return Result(
            found,
            best.inputs() if best else (),
            self._exhausted,
            self._tree.steps,
            () if found else tuple(missed),
            tuple(sorted(self._visited)),
        )

    def _wait(self, node: Node, tries: int) -> Work[list[Node]]:
        """Stand still for a moment. Once in each region, stay until a mover or an enemy has come round."""
        world, steps = node.world, PAUSE
        vigil = (node.place(REGION), world.steps // VIGIL)
        if (node.near_mover or tries > 3 * STUCK) and vigil not in self._vigils:
            self._vigils.add(vigil)
            steps = VIGIL if node.near_mover else VIGIL // 4
        nodes = []
        for _ in range(steps // PAUSE):
            if node.won or not (later := (yield from self._tree.grow(node, RELEASED, PAUSE))):
                break
            later.idle += PAUSE
            nodes.append(node := later)
            yield
        return nodes

    def _leap(self, node: Node) -> Work[list[Node]]:
        """A whole jump that ignores the guide. It is often aimed at something that moves."""
        random, nodes = self._tree.random, list[Node]()
        aims = len(_moving_tops(node.world, 0))
        aim = random.randrange(aims) if aims and random.random() < 0.7 else None
        move, eagerness = random.choice((-1.0, 1.0)), random.choice((0.15, 0.4, 1.0))
        zeal = random.choice((0.05, 0.25, 0.7))  # for the action button
        for number in range(30):
            world = node.world
            jump = world.motor.jump_held
            if world.body.vy > 0:
                jump &= random.random() < 0.9
            else:
                jump = not jump and random.random() < (0.6 if world.grounded else eagerness)
            if aim is not None and aim < len(tops := _moving_tops(world, 2 * PACE)):
                gap = tops[aim] - world.body.x - world.body.vx / 10
                move = 0.0 if abs(gap) < 0.5 else 1.0 if gap > 0 else -1.0
            elif random.random() < 0.12:
                move = random.choice((-1.0, 0.0, 1.0))
            acts = may_act(world) and random.random() < zeal
            buttons = Buttons(move, jump, actions=ACTING if acts else frozenset())
            if not (later := (yield from self._tree.grow(node, buttons, PACE + random.randrange(2)))):
                break
            nodes.append(node := later)
            if node.won or (node.world.grounded and (not world.grounded or number > 3)):
                break
        yield
        return nodes

    def _keep(self, nodes: list[Node]) -> None:
        for node in nodes:
            if not self._best or (not self._best.won and (node.won or node.left < self._best.left)):
                self._best = node
            self._visited.add((round(node.world.body.x), round(node.world.body.y)))
            self._frontier.add(node)


def _moving_tops(world: World, ahead: int) -> list[float]:
    """The x of each mover and enemy in sight, about so many steps from now."""
    body = world.body
    places = [platform.place(world.steps + ahead) for platform in world.stage.platforms.values()]
    places += [(enemy.x, enemy.y) for enemy in world.roster.near if enemy.alive]
    return [x for x, y in places if abs(x - body.x) < SIGHT and abs(y - body.y) < SIGHT]
