"""The tree of runs that both searches grow, a held button at a time."""

from collections.abc import Hashable, Iterator
from random import Random

from game.prover.guide import Guide, Leg, Route
from game.prover.task import (
    PACE,
    Hold,
    Inputs,
    OutOfTimeError,
    Task,
    has_every_lotus,
    holds,
    play,
    spelled_out,
)
from game.sim.buttons import RELEASED, Buttons
from game.sim.world import World

RUNS = tuple(Buttons(move) for move in (1.0, -1.0, 0.0))
JUMPS = tuple(Buttons(move, True) for move in (1.0, -1.0, 0.0))
PAUSE = 20  # steps of standing still
REGION = 3.0  # tiles each way: both searches tire of a region that they have often been in

# In steps: what a run pays for fidgeting, so that of two as quick the calmer wins.
STEERING_COST = 0.8
JUMP_COST = 1.0

NOTICE = 7.0  # an enemy this near makes one moment differ from the next


class Node:
    __slots__ = (
        "fuss",
        "hold",
        "idle",
        "left",
        "leg",
        "parent",
        "progress",
        "since",
        "timed",
        "vias",
        "world",
    )

    def __init__(self, world: World, parent: "Node | None", hold: Hold) -> None:
        self.world = world
        self.parent = parent
        self.hold = hold
        self.fuss: float = parent.fuss if parent else 0.0  # what it has paid for fidgeting
        self.vias: int = parent.vias if parent else 0  # the waypoints passed
        self.since: int = parent.since if parent else world.steps  # when it last made progress
        self.progress: Hashable = None
        self.left = 0.0  # the steps to go, by the guide
        self.timed = False  # whether it may have to wait for a boss or a mover
        self.idle: int = parent.idle if parent else 0  # the steps of such waits
        self.leg: Leg

    @property
    def cost(self) -> float:
        return self.world.steps + self.fuss

    def lineage(self) -> list["Node"]:
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def inputs(self) -> Inputs:
        return spelled_out(node.hold for node in self.lineage())

    def place(self, grain: float) -> Hashable:
        """Where it is, to so many tiles, and what it has done."""
        world, body = self.world, self.world.body
        return self.progress, body.x // grain, body.y // grain, world.grounded

    def state(self, grain: float) -> Hashable:
        """Runs that agree in this are taken to have the same future."""
        body, motor = self.world.body, self.world.motor
        return self.place(grain), body.vx // 5, body.vy // 6, motor.air_jumps, motor.jump_held

    def moment(self, grain: int) -> Hashable:
        """The time, where it matters."""
        world, body = self.world, self.world.body
        if self.timed:
            return world.steps // grain
        for enemy in world.roster.near:
            if abs(enemy.x - body.x) < NOTICE and abs(enemy.y - body.y) < NOTICE and enemy.alive:
                return world.steps // grain % 16
        if world.crumbling:
            return (world.steps - max(world.crumbling.values())) // grain
        return None


class Tree:
    def __init__(self, task: Task, guide: Guide, start: World, route: Route, random: Random) -> None:
        self.steps = 0  # simulated so far: the measure of work
        self.route = route
        self._task = task
        self._guide = guide
        self._random = random
        self._vias = [goal for goal in route if goal.kind == "via"]
        self.root = Node(start, None, (task.prefix[-1] if task.prefix else RELEASED, 0))
        self._judge(self.root)

    def children(self, node: Node, odd_lengths: float) -> Iterator[Node]:
        """`odd_lengths` is how often a hold is a little longer, so that timing is not tied to a grid."""
        world = node.world
        steps = PACE + (self._random.randint(1, 3) if self._random.random() < odd_lengths else 0)
        jump_spent = world.motor.jump_held and world.body.vy <= 0 and not world.motor.buffer
        for buttons in RUNS if jump_spent else RUNS + JUMPS:
            if child := self.grow(node, buttons, steps):
                yield child

    def wait(self, node: Node, steps: int) -> Iterator[Node]:
        """The moments of standing still for so long."""
        for _ in range(steps // PAUSE):
            if not (later := self.grow(node, RELEASED, PAUSE)):
                return
            later.idle += PAUSE * later.timed
            yield (node := later)
            if node.world.complete:
                return

    def follow(self, inputs: Inputs) -> Iterator[Node]:
        """The nodes along a run, until it dies or outpaces a human."""
        node = self.root
        for buttons, steps in holds(inputs):
            pieces = max(steps // PACE - 1, 0)
            for length in [PACE] * pieces + [steps - pieces * PACE]:
                child = self.grow(node, buttons, length)
                if not child or (length < PACE and not child.world.complete):
                    return
                yield (node := child)
                if node.world.complete:
                    return

    def grow(self, node: Node, buttons: Buttons, steps: int) -> Node | None:
        """None if the hold loses, or if time is up: a search then ends with the runs that it has."""
        try:
            self._guide.check_time()
            return self._grow(node, buttons, steps)
        except OutOfTimeError:
            return None

    def _grow(self, node: Node, buttons: Buttons, steps: int) -> Node | None:
        world = node.world.copy()
        steps = play(world, buttons, steps)
        self.steps += steps
        if not world.alive or (world.complete and self._task.lotus and not has_every_lotus(world)):
            return None
        child = Node(world, node, (buttons, steps))
        before = node.hold[0]
        child.fuss += STEERING_COST * abs(buttons.move - before.move)
        child.fuss += JUMP_COST * (buttons.jump and not before.jump)
        if not world.complete:
            self._judge(child)
        return child

    def _judge(self, node: Node) -> None:
        world, parent = node.world, node.parent
        if node.vias < len(self._vias) and self._vias[node.vias].zones[0].overlaps(world.body.rect()):
            node.vias += 1
        node.progress = (world.progress(), node.vias)
        if parent and node.progress == parent.progress:
            node.leg, node.progress = parent.leg, parent.progress
        else:
            to_do = tuple(goal for goal in self.route if not goal.met(world, node.vias))
            node.leg = self._guide.leg(to_do, self._guide.barriers & world.passable)
            node.since = world.steps
        node.left, node.timed = node.leg.steps_left(world, world.steps - node.since)
