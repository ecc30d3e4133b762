"""Looks for a quicker run than a known one, by racing a few of the most promising side by side."""

from collections import Counter, defaultdict
from collections.abc import Hashable

from game.prover.goals import Goal
from game.prover.guide import Guide
from game.prover.runs import PACE, Inputs
from game.prover.tree import REGION, Node, Tree
from game.sim.world import World
from game.work import Work

SPOT = 1.5  # tiles each way
CROWDING = 3.0  # steps added to a run's score for each better one in the same spot
STALENESS = 1.5  # and for each earlier heat that was in its region, so that a dead end empties
FRESH_HEATS = 4  # so many in a region cost nothing
SAFE_SHARE = 3  # one place in so many goes to a run on the ground, in case all the leaps are doomed


def race(guide: Guide, start: World, goal: Goal, known: Inputs, width: int, seed: object) -> Work[Inputs]:
    """A heat is the runs that have taken as long. The known run takes part, so the result is never slower."""
    tree = Tree(guide, goal, seed)
    *pacers, best = yield from tree.follow((yield from tree.root(start)), known)
    pacer_of = {node.world.steps // PACE: node for node in pacers}
    heats: defaultdict[int, list[Node]] = defaultdict(list)
    stale: Counter[Hashable] = Counter()
    heat = start.steps // PACE
    while heat * PACE < best.world.steps:
        runners = _pick(heats.pop(heat, []), width, stale)
        for node in [*runners, *filter(None, [pacer_of.get(heat)])]:
            for child in (yield from tree.children(node)):
                if not child.won:
                    heats[child.world.steps // PACE].append(child)
                elif child.cost < best.cost and child.world.steps <= best.world.steps:
                    best = child
        heat += 1
    return best.inputs() if best.won else known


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
        if not (node.world.grounded or node.leg.is_fight):
            scores[node] += STALENESS * max(stale[node.place(REGION)] - FRESH_HEATS, 0)
    ranked = sorted(scores, key=scores.__getitem__)
    safe = [node for node in ranked if node.world.grounded][: width // SAFE_SHARE]
    picked = list(dict.fromkeys(safe + ranked))[:width]
    stale.update({node.place(REGION) for node in picked})
    return picked
