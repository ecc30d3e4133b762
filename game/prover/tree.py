"""The tree of runs that a search grows, a held button at a time."""

from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from game.prover.goals import Goal
from game.prover.guide import Guide, Leg
from game.prover.route import NO_WAY, has_clock
from game.prover.runs import PACE, Hold, Inputs, choices, holds, may_act, play, spelled_out
from game.sim.buttons import RELEASED, Buttons
from game.sim.enemies.enemy import Enemy
from game.sim.index import SQUARE
from game.sim.world import World
from game.work import Work

REGION = 3.0  # tiles each way: a search loses interest in a region that it has often been in

# In steps: what a run pays for fidgeting, so that of two as quick the calmer wins.
STEERING_COST = 0.8
PRESS_COST = 1.0
# A boss opens up in its own time. So living through one of its states for the first time counts as progress.
LONGEST_STATE, MOST_ENDURED = 300, 800


class Bout(NamedTuple):
    """A fight since the last hit."""

    state: str = ""  # of the boss
    past: frozenset[str] = frozenset()
    endured: int = 0  # steps

    def after(self, boss: Enemy, world: World, steps: int) -> "Bout":
        if boss.sight() and not boss.sees(world):  # a player who hides earns no opening
            return self._replace(endured=self.endured - steps)
        past = self.past if boss.state == self.state else self.past | {self.state}
        is_new = boss.state not in past and boss.state != boss.STATES[0] and boss.age < LONGEST_STATE
        return Bout(boss.state, past, min(self.endured + steps * is_new, MOST_ENDURED))


NO_BOUT = Bout()


class Node:
    """The end of a run."""

    __slots__ = (
        "bout",
        "changes",
        "forgiven",
        "fuss",
        "hold",
        "idle",
        "left",
        "leg",
        "parent",
        "progress",
        "since",
        "won",
        "world",
    )

    def __init__(self, world: World, parent: "Node | None", hold: Hold) -> None:
        self.world = world
        self.parent = parent
        self.hold = hold
        self.progress = world.progress()
        self.fuss: float = parent.fuss if parent else 0.0  # what it has paid for fidgeting
        self.idle: int = parent.idle if parent else 0  # the steps that it has spent waiting
        self.since: int = parent.since if parent else world.steps  # when its progress last changed
        self.changes: int = parent.changes if parent else 0  # of progress on this leg, such as a cracked box
        self.forgiven: dict[int, float] = parent.forgiven if parent else {}  # steps, by target
        self.bout = NO_BOUT
        self.won = False
        self.left = 0.0  # the steps to go, by the guide
        self.leg: Leg

    @property
    def cost(self) -> float:
        return self.world.steps + self.fuss

    @property
    def near_mover(self) -> bool:
        """Or on its way to a gate that it has to wait for."""
        body = self.world.body
        return self.leg.is_wait or (body.x // SQUARE, body.y // SQUARE) in self.leg.grid.near_movers

    def lineage(self) -> list["Node"]:
        """From the root."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def inputs(self) -> Inputs:
        return spelled_out(node.hold for node in self.lineage())

    def place(self, grain: float) -> Hashable:
        """Where it is, to so many tiles, and how far it has got."""
        body = self.world.body
        return self.leg, self.changes, body.x // grain, body.y // grain, self.world.grounded

    def state(self, grain: float) -> Hashable:
        """Runs that agree in this are taken to have the same future, unless something near them moves."""
        body, motor, move = self.world.body, self.world.motor, self.world.move
        speed = body.vx // 5, body.vy // 6
        hero = motor.air_jumps, motor.jump_held, move.phase, may_act(self.world)
        return self.place(grain), speed, hero, sum(not enemy.alive for enemy in self.world.roster.near)


class Tree:
    def __init__(self, guide: Guide, goal: Goal, seed: object) -> None:
        self.steps = 0  # simulated so far: the measure of work
        self.random = Random(str(seed))
        self._guide = guide
        self._goal = goal

    def root(self, world: World) -> Work[Node]:
        node = Node(world.copy(), None, (RELEASED, 0))
        yield from self._judge(node)
        return node

    def children(self, node: Node) -> Work[list[Node]]:
        """A hold is sometimes a little longer, so that timing is not tied to a grid."""
        steps = PACE + (self.random.randint(1, 3) if self.random.random() < 0.25 else 0)
        children = []
        for buttons in choices(node.world):
            if child := (yield from self.grow(node, buttons, steps)):
                children.append(child)
        yield
        return children

    def follow(self, node: Node, inputs: Inputs) -> Work[list[Node]]:
        """The nodes along a run, until it wins, loses or outpaces a human."""
        nodes = [node]
        for buttons, steps in holds(inputs):
            pieces = max(steps // PACE - 1, 0)
            for length in [PACE] * pieces + [steps - pieces * PACE]:
                child = None if nodes[-1].won else (yield from self.grow(nodes[-1], buttons, length))
                if not child or (length < PACE and not child.won):
                    return nodes
                nodes.append(child)
                yield
        return nodes

    def grow(self, node: Node, buttons: Buttons, steps: int) -> Work[Node | None]:
        """None if the hold loses."""
        world = node.world.copy()
        steps = play(world, buttons, steps)
        self.steps += steps
        if not world.alive or self._goal.ruined(world):
            return None
        child, before = Node(world, node, (buttons, steps)), node.hold[0]
        presses = (buttons.jump and not before.jump) + bool(buttons.actions)
        child.fuss += STEERING_COST * abs(buttons.move - before.move) + PRESS_COST * presses
        yield from self._judge(child)
        return child if child.won or not world.complete else None

    def _judge(self, node: Node) -> Work[None]:
        world, parent = node.world, node.parent
        node.won = self._goal.reached(world)
        if parent and (node.progress == parent.progress or node.won):
            node.leg, node.progress = parent.leg, parent.progress
        else:
            node.leg = yield from self._guide.leg(world, self._goal)
            node.since = world.steps
            node.changes = node.changes + 1 if parent and node.leg is parent.leg else 0
            if parent and has_clock(parent.world) and node.leg.target is parent.leg.target:
                _forgive(node, node.leg.rest - parent.leg.rest)
        node.left = node.leg.steps_left(world) - sum(node.forgiven.values())
        if parent and node.leg.is_fight and (boss := node.leg.boss(world)):
            if world.boss_hits == parent.world.boss_hits and (
                parent.bout.past or boss.state != boss.STATES[0]
            ):
                node.bout = parent.bout.after(boss, world, node.hold[1])
            node.left -= node.bout.endured


def _forgive(node: Node, setback: float) -> None:
    """A route takes a timed switch to last for ever, so it can grow when a clock runs out far behind.

    If that counted, the search would keep to the runs from before. It is forgiven once for each target.
    """
    target = node.leg.target.number
    if node.forgiven.get(target, 0.0) < setback < NO_WAY / 2:
        node.forgiven = node.forgiven | {target: setback}
