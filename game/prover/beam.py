"""Looks for a quicker run than a known one, by racing a few of the most promising side by side."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable

from game.prover.task import PACE, Inputs
from game.prover.tree import REGION, Node, Tree

SPOT = 1.5  # tiles each way
CROWDING = 3.0  # steps added to a run's score for each better one in the same spot
STALENESS = 1.5  # and for each earlier heat that was in its region, so that a dead end empties
FRESH_HEATS = 4  # so many in a region cost nothing
SAFE_SHARE = 4  # one place in so many goes to a run on the ground, in case all the leaps are doomed


def race(tree: Tree, known: Inputs, width: int, keep_going: Callable[[], bool]) -> Inputs:
    """A heat is the runs that have taken as long. The known run takes part, so the result is never slower."""
    pacers = {node.world.steps // PACE: node for node in (tree.root, *tree.follow(known))}
    best = pacers.pop(max(pacers))
    heats: defaultdict[int, list[Node]] = defaultdict(list)
    stale: Counter[Hashable] = Counter()
    heat = tree.root.world.steps // PACE
    while heat * PACE < best.world.steps and keep_going():
        runners = _pick(heats.pop(heat, []), width, stale)
        if heat in pacers:
            runners.append(pacers[heat])
        for node in runners:
            for child in tree.children(node, odd_lengths=0.3):
                if not child.world.complete:
                    heats[child.world.steps // PACE].append(child)
                elif child.cost < best.cost and child.world.steps <= best.world.steps:
                    best = child
        heat += 1
    return best.inputs() if best.world.complete else known


def _pick(nodes: list[Node], width: int, stale: Counter[Hashable]) -> list[Node]:
    distinct: dict[Hashable, Node] = {}
    for node in sorted(nodes, key=lambda node: node.cost + node.left):
        distinct.setdefault(node.state(0.5), node)
    crowd: Counter[Hashable] = Counter()
    scores = {}
    for node in distinct.values():
        spot = node.place(SPOT)
        scores[node] = node.cost + node.left + CROWDING * crowd[spot]
        crowd[spot] += 1
        if not node.world.grounded and node.leg.goal.kind != "boss":
            scores[node] += STALENESS * max(stale[node.place(REGION)] - FRESH_HEATS, 0)
    ranked = sorted(scores, key=scores.__getitem__)
    safe = [node for node in ranked if node.world.grounded][: width // SAFE_SHARE]
    picked = list(dict.fromkeys(safe + ranked))[:width]
    stale.update({node.place(REGION) for node in picked})
    return picked
