"""Finds a first run: greedy while the guide is right, and ever wider where it is wrong."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import chain, count

from game.prover.task import Inputs
from game.prover.tree import PAUSE, REGION, Node, Tree

HASTE = 0.3  # how much the time already spent counts, beside the time to go
TEDIUM = 5.0  # steps added to a region's score each time that it is tried
AIR_TEDIUM = 14.0  # there is more air than ground, and most of it leads nowhere
LIKENESS = 15.0  # steps added to a run's score for each earlier one that is nearly the same
IDLE_DISCOUNT = 0.7  # waiting for a mover is not dawdling
VIGIL = 600  # steps of waiting for a mover to come round


class Explorer:
    """Keeps runs by the region that they end in, and always extends the best run of the best region."""

    def __init__(self, tree: Tree, grain: float) -> None:
        self.tree = tree
        self.nearest = tree.root
        self.visited: set[tuple[int, int]] = set()
        self._grain = grain
        self._seen: set[Hashable] = set()
        self._alike: Counter[Hashable] = Counter()
        self._vigils: set[Hashable] = set()
        self._runs: defaultdict[Hashable, list[tuple[float, int, Node]]] = defaultdict(list)
        self._tries: Counter[Hashable] = Counter()
        self._queue: list[tuple[float, int, Hashable]] = []
        self._ticket: dict[Hashable, int] = {}  # a region's latest entry in the queue
        self._numbers = count()

    def search(self, old_run: Inputs, keep_going: Callable[[], bool]) -> Node | None:
        for node in (self.tree.root, *self.tree.follow(old_run)):
            if node.world.complete:
                return node
            self._keep(node)
        while self._queue and keep_going():
            _, ticket, region = heappop(self._queue)
            if ticket != self._ticket[region]:
                continue
            node = heappop(self._runs[region])[2]
            self._tries[region] += 1
            self._enqueue(region)
            waits = self.tree.wait(node, self._worth_waiting(node))
            for child in chain(self.tree.children(node, odd_lengths=0.25), waits):
                if child.world.complete:
                    return child
                self._keep(child)
        return None

    def _worth_waiting(self, node: Node) -> int:
        """Once in each place near a mover, long enough to see it come round."""
        if not node.world.grounded or node.moment(1) is None:
            return 0
        vigil = (node.place(REGION), node.world.steps // VIGIL)
        if node.timed and node.leg.goal.kind != "boss" and vigil not in self._vigils:
            self._vigils.add(vigil)
            return VIGIL
        return PAUSE

    def _keep(self, node: Node) -> None:
        moment = node.moment(10)
        exact, rough = (node.state(self._grain / 4), moment), (node.state(self._grain), moment)
        if exact in self._seen:
            return
        self._seen.add(exact)
        likeness = LIKENESS * self._alike[rough]
        self._alike[rough] += 1
        body = node.world.body
        self.visited.add((round(body.x), round(body.y)))
        if node.left < self.nearest.left:
            self.nearest = node
        region = (node.place(REGION), node.moment(PAUSE) if node.timed else None)
        runs = self._runs[region]
        spent = node.cost - IDLE_DISCOUNT * node.idle
        heappush(runs, (node.left + HASTE * spent + likeness, next(self._numbers), node))
        if runs[0][2] is node:
            self._enqueue(region)

    def _enqueue(self, region: Hashable) -> None:
        if runs := self._runs[region]:
            score, _, node = runs[0]
            tedium = TEDIUM if node.world.grounded else AIR_TEDIUM
            ticket = self._ticket[region] = next(self._numbers)
            heappush(self._queue, (score + tedium * self._tries[region], ticket, region))
