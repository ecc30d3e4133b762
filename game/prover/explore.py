"""Finds a first run: greedy while the guide is right, and ever wider where it is wrong."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count

from game.prover.task import Inputs
from game.prover.tree import Node, Tree

HASTE = 0.3  # how much the time already spent counts, beside the time to go
TEDIUM = 5.0  # steps added to a region's score each time that it is tried
AIR_TEDIUM = 14.0  # there is more air than ground, and most of it leads nowhere
REGION = 3.0


class Explorer:
    """Keeps runs by the region that they end in, and always extends the best run of the best region."""

    def __init__(self, tree: Tree, grain: float) -> None:
        self.tree = tree
        self.nearest = tree.root
        self.visited: set[tuple[int, int]] = set()
        self._grain = grain
        self._seen: set[Hashable] = set()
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
            children = list(self.tree.children(node, odd_lengths=0.25))
            if node.world.grounded and node.moment(1) is not None and (later := self.tree.wait(node)):
                children.append(later)
            for child in children:
                if child.world.complete:
                    return child
                self._keep(child)
        return None

    def _keep(self, node: Node) -> None:
        state = (node.state(self._grain), node.moment(10))
        if state in self._seen:
            return
        self._seen.add(state)
        body = node.world.body
        self.visited.add((round(body.x), round(body.y)))
        if node.left < self.nearest.left:
            self.nearest = node
        region = (node.place(REGION), node.moment(20) if node.must_bide else None)
        runs = self._runs[region]
        heappush(runs, (node.left + HASTE * node.cost, next(self._numbers), node))
        if runs[0][2] is node:
            self._enqueue(region)

    def _enqueue(self, region: Hashable) -> None:
        if runs := self._runs[region]:
            score, _, node = runs[0]
            tedium = TEDIUM if node.world.grounded else AIR_TEDIUM
            ticket = self._ticket[region] = next(self._numbers)
            heappush(self._queue, (score + tedium * self._tries[region], ticket, region))
