"""Chooses the order in which to visit the goals."""

from functools import cache
from itertools import chain
from math import inf
from random import Random

from game.prover.field import each
from game.prover.gait import PHASES
from game.prover.goals import Goal, toggled
from game.prover.guide import WALLED_OFF, Guide, Route
from game.sim.world import World

WORK = 50_000  # the more goals, the fewer part orders of each length are kept


def choose_order(guide: Guide, goals: list[Goal], world: World, doubt: float, random: Random) -> Route:
    """The quickest, if each estimate may be wrong by the share `doubt`. Helpful goals are optional."""
    gait, things = guide.gait, guide.stage.things
    goals = [goal for goal in goals if not goal.met(world, 0)]
    needed = frozenset(n for n, goal in enumerate(goals[:-1]) if goal.role != "helpful")
    met = [thing for thing in guide.stage.present if thing.goal and thing.is_met(world)]

    @cache
    def opened(done: frozenset[int]) -> frozenset[int]:
        return toggled(guide.barriers & world.passable, (goals[n] for n in done))

    @cache
    def ticks(start: int | None, end: int, barriers: frozenset[int]) -> float:
        if start is None:
            row, phase = gait.pose(world)
            places = [guide.chart(barriers).place(round(world.body.x), row)]
        else:
            phase = gait.air_jumps * PHASES
            before = barriers ^ goals[start].toggles
            places = list(each(guide.leg((goals[start],), before).places))
        leg = guide.leg((goals[end],), barriers)
        estimate = min((leg.ticks(place, phase) for place in places), default=WALLED_OFF)
        return estimate if estimate >= WALLED_OFF else estimate * (1 + doubt * random.random())

    def allowed(number: int, done: frozenset[int]) -> bool:
        goal = goals[number]
        if goal.role == "helpful":
            return things[goal.number].is_ready(
                chain(met, (things[goals[n].number] for n in done if goals[n].role != "via"))
            )
        if goal.kind == "via":
            return number == 0 or number - 1 in done
        return goal.role != "end" or needed <= done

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
                if goals[number].role == "end":
                    best = min(best, entry)
                else:
                    longer[done, number] = min(entry, longer.get((done, number), entry))
        ranked = sorted(longer.values())[: 1 + WORK // len(goals) ** 2]
        # Going through a wall is worth a thought only when there is nothing else to do.
        orders = [entry for entry in ranked if entry[0] < min(best[0], ranked[0][0] + WALLED_OFF / 2)]
    return tuple(goals[number] for number in best[1])
