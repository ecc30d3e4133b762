"""The model player's route. It keeps off hazards, and its most dangerous hop is looked at again and again."""

from collections import Counter
from collections.abc import Callable
from itertools import count
from math import floor
from typing import NamedTuple

from game.levels.reach.leaps import leaps_of
from game.prover.audit.hops import NEAR, Hop, after, cut, is_safe, is_supported
from game.prover.audit.practice import practised, without_idle_jumps
from game.prover.audit.risk import Trial
from game.prover.goals import Goal, Waypoint, to_win
from game.prover.guide import NO_WAY, Guide
from game.prover.runs import Inputs
from game.prover.search import search
from game.sim.buttons import RELEASED
from game.sim.clock import steps
from game.sim.stage import Stage
from game.sim.things.trap import Trap
from game.sim.world import World
from game.work import Work, until

BERTHS = (0.6, 0.3, 0.0)  # tiles by which a search keeps off hazards. The widest that works is taken
# In simulated steps.
WARY_BUDGET = 12_000
LAST_BUDGET = 300_000
DETOUR_BUDGET = 8_000

EFFORT, MOST_EFFORT = 8_000, 22_000  # slices of work on the route. After the first, only on suspect hops
NEGLIGIBLE = 0.01  # a hop with less than this share of the route's danger is left as it is
BYPASSES = 2  # the most hops that are fenced off, in search of another way altogether
GLARING = 0.3  # such a hop has this share of the route's danger
SUSPECT = 0.05  # a hop as dangerous as this is more often the search's fault than the level's
GAIN = 0.9  # a detour must cut the danger to this share
LONG_DROP = 12.0  # tiles
PLUNGE = 26.0  # a speed of falling
LANDING = 3.0  # tiles from a hop's end, within which a detour may end


class Detour(NamedTuple):
    """Where a dangerous hop begins or ends may be the fault, and so may when."""

    before: int  # neighbouring hops that are replaced too
    beyond: int
    wait: float  # seconds


DETOURS = (
    *(Detour(0, 0, 0.0), Detour(1, 1, 0.8), Detour(0, 1, 1.6)),
    *(Detour(1, 0, 0.4), Detour(2, 2, 0.0), Detour(1, 1, 2.4)),
)


class SafeRoute:
    def __init__(self, stage: Stage, seed: int) -> None:
        self._guide = Guide(stage, careful=True)
        self._stage = stage
        self._stages = [Stage(stage.level, stage.setup, berth) if berth else stage for berth in BERTHS]
        self._seeds = count(1000 * seed)
        self._trials: list[Trial] = []
        self._bypasses = BYPASSES
        self._effort = 0
        self._looks: Counter[Hop] = Counter()

    def find(self, proof: Inputs, in_time: Callable[[], bool]) -> Work[tuple[Inputs, list[Trial]]]:
        """A winning run, and a plan for each hop. Those no longer join up to the step: the player waits."""
        route = (yield from until(in_time, self._wary_run())) or proof
        self._trials = yield from _tried(World(self._stage), route)
        for _ in until(lambda: self._effort < MOST_EFFORT and in_time(), self._improve()):
            self._effort += 1
            yield
        return route, self._trials

    def _wary_run(self) -> Work[Inputs]:
        world, inputs = World(self._stage), Inputs()
        while not world.complete:
            for stage in self._stages:
                budget = LAST_BUDGET if stage is self._stage else WARY_BUDGET
                if leg := (yield from self._search(stage, world, _onward(world), budget)):
                    break
            else:  # a leg has ended where there is no way on, so look for the whole way at once
                start = World(self._stage)
                return (yield from self._search(self._stage, start, to_win(self._stage), LAST_BUDGET))
            world, inputs = after(world, leg), inputs + leg
        return inputs

    def _improve(self) -> Work[None]:
        trials, looks = self._trials, self._looks
        while True:
            least = NEGLIGIBLE * _danger(trials) if self._effort < EFFORT else SUSPECT
            open_ = (n for n, t in enumerate(trials) if t.danger > least and looks[t.hop] <= _patience(t))
            worst = max(open_, key=lambda n: trials[n].danger / 2 ** looks[trials[n].hop], default=None)
            if worst is None:
                return
            look = looks[trials[worst].hop]
            if look == 2 and self._bypasses and trials[worst].danger > GLARING * _danger(trials):
                self._bypasses -= 1
                hop = trials[worst].hop
                yield from self._bypass(worst)
                if worst >= len(trials) or trials[worst].hop is not hop:
                    continue
            if look:
                looks[trials[worst].hop] += 1
                before, beyond, wait = DETOURS[(look - 1) % len(DETOURS)]
                yield from self._detour(slice(max(worst - before, 0), worst + beyond + 1), steps(wait))
            else:
                trials[worst] = yield from self._practised(trials[worst])

    def _practised(self, trial: Trial) -> Work[Trial]:
        self._looks[trial.hop] += 1
        return (yield from practised(trial))

    def _detour(self, span: slice, wait: int) -> Work[None]:
        old = self._trials[span]
        whole = Hop(old[0].hop.whole_start, (), old[-1].hop.end)
        goal = self._to_end_of(whole)
        pause = (RELEASED,) * wait
        if not (old[0].hop.has_company and is_safe(start := after(whole.whole_start, pause))):
            pause, start = (), whole.whole_start
        tries = [(stage, goal) for stage in self._stages]
        if whole.start.body.y - whole.end.body.y > LONG_DROP:  # a search would plunge where a player slides
            tries[:1] = [(stage, goal._replace(ruined=_plunges)) for stage in self._stages[:2]]
        for stage, aim in tries:
            if inputs := (yield from self._search(stage, start, aim, DETOUR_BUDGET)):
                break
        else:
            return
        yield from self._adopt(span, pause + inputs)

    def _bypass(self, number: int) -> Work[None]:
        hop, level = self._trials[number].hop, self._stage.level
        fenced = Stage(level._replace(things=(*level.things, *_fence(hop))), self._stage.setup)
        guide, start, goal = (
            Guide(fenced, careful=True),
            _moved(hop.whole_start, fenced),
            self._to_end_of(hop),
        )
        if (yield from guide.leg(start, goal)).steps_left(start) < NO_WAY:
            result = yield from search(guide, start, goal, WARY_BUDGET, next(self._seeds))
            if result.found:
                yield from self._adopt(slice(number, number + 1), result.inputs)

    def _adopt(self, span: slice, inputs: Inputs) -> Work[None]:
        """In place of those hops, if it is safer."""
        old = self._trials[span]
        new = yield from _tried(old[0].hop.whole_start, inputs)
        hopeless = 0.0
        for number in sorted(range(len(new)), key=lambda n: -new[n].danger):
            if _danger(new) > _danger(old) > hopeless:
                new[number] = yield from self._practised(new[number])
                hopeless += new[number].danger
        if _danger(new) < GAIN * _danger(old):
            self._trials[span] = new

    def _to_end_of(self, hop: Hop) -> Goal:
        end = hop.end
        if end.complete:
            return to_win(self._stage)

        def reached(world: World) -> bool:
            if hop.on_wall:
                return hop.is_at_wall(world) and hop.is_done(_moved(world, self._stage))
            x, y = hop.target(world.steps)
            near = abs(world.body.x - x) < LANDING and abs(world.body.y - y) < NEAR and is_supported(world)
            return near and world.progress() == end.progress() and hop.is_done(_moved(world, self._stage))

        met = (t for t in self._stage.present if t.goal and t.is_met(end) and not t.is_met(hop.start))
        return Goal(tuple(met), (Waypoint(end.body.x, end.body.y + 1),), reached)

    def _search(self, stage: Stage, world: World, goal: Goal, budget: int) -> Work[Inputs]:
        result = yield from search(self._guide, _moved(world, stage), goal, budget, next(self._seeds))
        return result.inputs if result.found else ()


def _fence(hop: Hop) -> list[Trap]:
    """Thorns across its middle, as high as a jump can go."""
    start, end = hop.start.body, hop.end.body
    reach = leaps_of(hop.start.motor.tuning).jump.rows[0]
    rows = range(floor(min(start.y, end.y)) - reach, floor(max(start.y, end.y)) + reach + 1)
    return [Trap((start.x + end.x) / 2, row) for row in rows]


def _plunges(world: World) -> bool:
    return world.body.vy < -PLUNGE


def _patience(trial: Trial) -> int:
    """How many detours are tried. Where nothing moves, they differ less."""
    if trial.danger > SUSPECT:
        return 2 * len(DETOURS)
    return len(DETOURS) if trial.hop.has_company else len(DETOURS) // 2


def _onward(start: World) -> Goal:
    """Towards the exit, as far as the first safe place after a goal or a new checkpoint."""

    def reached(world: World) -> bool:
        further = world.goals_left < start.goals_left or world.checkpoint != start.checkpoint
        return world.complete or (further and is_safe(world))

    return to_win(start.stage)._replace(reached=reached)


def _moved(world: World, stage: Stage) -> World:
    twin = world.copy()
    twin.stage = stage
    return twin


def _tried(start: World, inputs: Inputs) -> Work[list[Trial]]:
    trials = []
    for hop in (yield from cut(start, inputs)):
        trials.append(Trial(hop, (yield from without_idle_jumps(hop))))
        yield from trials[-1].find_brinks()
    return trials


def _danger(trials: list[Trial]) -> float:
    return sum(trial.danger for trial in trials)
