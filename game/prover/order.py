"""Chooses the order in which to visit the goals."""

from functools import cache
from math import inf
from random import Random

from game.prover.field import each
from game.prover.gait import PHASES
from game.prover.goals import Goal
from game.prover.guide import WALLED_OFF, Guide, Route
from game.sim.world import World

WORK = 50_000  # the more goals, the fewer part orders of each length are kept


def choose_order(guide: Guide, goals: list[Goal], world: World, doubt: float, random: Random) -> Route:
    """The quickest, if each estimate may be wrong by the share `doubt`. Keys and doors are optional."""
    gait, things = guide.gait, guide.stage.things
    goals = [goal for goal in goals if not goal.met(world, 0)]
    needed = frozenset(n for n, goal in enumerate(goals[:-1]) if goal.kind not in ("key", "door"))
    in_hand = [things[key].colour for key in world.keys]

    @cache
    def opened(done: frozenset[int]) -> frozenset[int]:
        return guide.doors & world.gone | {goals[n].number for n in done if goals[n].kind == "door"}

    @cache
    def ticks(start: int | None, end: int, doors: frozenset[int]) -> float:
        if start is None:
            row, phase = gait.pose(world)
            places = [guide.chart(doors).place(round(world.body.x), row)]
        else:
            phase = gait.air_jumps * PHASES
            before = doors - {goals[start].number} if goals[start].kind == "door" else doors
            places = list(each(guide.leg((goals[start],), before).places))
        leg = guide.leg((goals[end],), doors)
        estimate = min((leg.ticks(place, phase) for place in places), default=WALLED_OFF)
        return estimate if estimate >= WALLED_OFF else estimate * (1 + doubt * random.random())

    def allowed(number: int, done: frozenset[int]) -> bool:
        goal = goals[number]
        if goal.kind == "door":
            kinds = [goals[n].kind for n in done if goals[n].colour == goal.colour]
            return in_hand.count(goal.colour) + kinds.count("key") > kinds.count("door")
        if goal.kind == "via":
            return number == 0 or number - 1 in done
        return goal.kind != "exit" or needed <= done

    best: tuple[float, tuple[int, ...]] = (inf, ())
    orders: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    while orders:
        longer: dict[tuple[frozenset[int], int], tuple[float, tuple[int, ...]]] = {}
        for cost, order in orders:
            done = frozenset(order)
            for number in range(len(goals)):
                guide.check_time()
                if number in done or not allowed(number, done):
                    continue
                entry = (cost + ticks(order[-1] if order else None, number, opened(done)), (*order, number))
                if goals[number].kind == "exit":
                    best = min(best, entry)
                else:
                    longer[done, number] = min(entry, longer.get((done, number), entry))
        ranked = sorted(longer.values())[: 1 + WORK // len(goals) ** 2]
        # Going through a wall is worth a thought only when there is nothing else to do.
        orders = [entry for entry in ranked if entry[0] < min(best[0], ranked[0][0] + WALLED_OFF / 2)]
    return tuple(goals[number] for number in best[1])
