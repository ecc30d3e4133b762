"""The runs that a search has yet to extend, and which of them is next."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count

from game.prover.route import has_clock
from game.prover.tree import REGION, Node

# A run's score is in steps, and the lowest is next.
HASTE = 0.25  # how much the time already spent counts, beside the time to go
IDLE_DISCOUNT = 0.6  # waiting for something is not dawdling
GROUND_RETRY = 5.0  # added for each time that its region has been tried
CROSSING = 4  # tries that are free on firm ground or in water, as it takes so many to run across a region
AIR_RETRY = 14.0  # there is more air than ground, and most of it leads nowhere
LIKENESS = 15.0  # added for each earlier run that is nearly the same

NOTICE = 9.0  # tiles: an enemy this near makes one moment differ from the next
ROUND = 20  # steps: in a fight or beside a mover, a region is new again after so long


class Frontier:
    """Keeps runs by the region that they end in, and gives out the best run of the best region."""

    def __init__(self) -> None:
        self._quickest: dict[Hashable, int] = {}  # for each state, the fewest steps since the last progress
        self._alike: Counter[Hashable] = Counter()
        self._runs: defaultdict[Hashable, list[tuple[float, int, Node]]] = defaultdict(list)
        self._tries: Counter[Hashable] = Counter()
        self._visits: Counter[Hashable] = Counter()  # the tries of each region, at any time
        self._queue: list[tuple[float, int, Hashable]] = []
        self._ticket: dict[Hashable, int] = {}  # a region's latest entry in the queue
        self._numbers = count()

    def add(self, node: Node) -> None:
        """Unless a run in the same state has been added before."""
        world, now = node.world, time_slot(node)
        exact, age = (node.state(0.25), node.progress, now), world.steps - node.since
        if exact in self._quickest and not (age < self._quickest[exact] and has_clock(world)):
            return
        self._quickest[exact] = age
        rough = (node.state(1.0), now)
        score = node.left + HASTE * (node.cost - IDLE_DISCOUNT * node.idle) + LIKENESS * self._alike[rough]
        self._alike[rough] += 1
        timed = node.leg.is_fight or (world.grounded and node.near_mover)
        region = (node.place(REGION), world.steps // ROUND if timed else None)
        runs = self._runs[region]
        heappush(runs, (score, next(self._numbers), node))
        if runs[0][2] is node:
            self._enqueue(region)

    def pop(self) -> tuple[Node, int] | None:
        """The next run, and how often its place has been tried."""
        while self._queue:
            _, ticket, region = heappop(self._queue)
            if ticket == self._ticket[region]:
                node = heappop(self._runs[region])[2]
                self._tries[region] += 1
                self._enqueue(region)
                self._visits[node.place(REGION)] += 1
                return node, self._visits[node.place(REGION)]
        return None

    def _enqueue(self, region: Hashable) -> None:
        if runs := self._runs[region]:
            score, _, node = runs[0]
            steady = node.world.wet or (node.world.grounded and not node.near_mover)
            retry, free = (GROUND_RETRY, CROSSING) if steady else (AIR_RETRY, 0)
            ticket = self._ticket[region] = next(self._numbers)
            heappush(self._queue, (score + retry * max(self._tries[region] - free, 0), ticket, region))


def time_slot(node: Node) -> int | None:
    """The rough time, or None if nothing near the hero changes with time."""
    world, body = node.world, node.world.body
    if node.leg.is_fight or node.near_mover:
        return world.steps // 10
    for enemy in world.roster.near:
        if abs(enemy.x - body.x) < NOTICE and abs(enemy.y - body.y) < NOTICE and enemy.alive:
            return world.steps // 10 % 16
    if world.crumbling:
        return (world.steps - max(world.crumbling.values())) // 10
    return None
