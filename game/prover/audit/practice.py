"""Finds a safe way to make a hop. The prover's way is only the first that worked."""

from collections.abc import Iterator
from itertools import groupby
from math import copysign
from typing import NamedTuple

from game.prover.audit.hops import LONGEST_FALL, Hop, after, is_supported, land
from game.prover.audit.presses import presses, slipped, without
from game.prover.audit.risk import SLIPS, Trial
from game.prover.runs import ACTING, Inputs
from game.sim.buttons import RELEASED, Buttons
from game.sim.clock import STEP, steps
from game.sim.collision import floors_under
from game.sim.world import World
from game.work import Work

GAIN = 0.95  # a shift must cut the danger to this share
ROUNDS = 2  # of moving each press towards the middle of its room for error
STRIDE = 3  # steps between two take-offs that are tried
LONGEST_RUN_UP = steps(1.6)
STEP_BACK = steps(0.3)
WAITS = (steps(0.4), steps(1.0), steps(1.8))
MARGIN = 2.0  # tiles: how far inside its floor a landing is aimed
SHORTLIST = 2
HOPE = 4.0  # a plan so many times as dangerous as the best is not worked on


class Style(NamedTuple):
    hold: int = LONGEST_FALL  # steps for which the jump button stays down, at most
    then: tuple[str, ...] = ()  # the further presses
    speed: float = 0.0  # each is made on falling this fast


def works(hop: Hop, plan: Inputs) -> bool:
    world = after(hop.start, plan)
    if not hop.on_wall:
        land(world)
    return hop.is_done(world)


def without_idle_jumps(hop: Hop) -> Work[Inputs]:
    """A search leaves presses that do nothing. They would save a slip by luck, and only on some routes."""
    plan, end = hop.plan, after(hop.start, hop.plan).body.snapshot()
    for press in list(presses(plan)):
        if press.finger == "jump" and press.step < len(plan) and plan[press.step].jump:
            yield
            simpler = without(plan, press)
            if after(hop.start, simpler).body.snapshot() == end:
                plan = simpler
    return plan


def practised(best: Trial) -> Work[Trial]:
    hop = best.hop
    plans = [(yield from _simplified(hop, best.plan)), *(yield from _plain_jumps(hop))]
    trials = [best, *(Trial(hop, plan) for plan in dict.fromkeys(plans) if plan != best.plan)]
    for trial in trials[1:]:
        yield from trial.find_brinks()
    for trial in sorted(trials, key=lambda trial: trial.danger)[:SHORTLIST]:
        if best.danger and trial.danger < HOPE * best.danger:
            best = min(best, (yield from _centred(trial)), key=lambda trial: trial.danger)
    return best


def _simplified(hop: Hop, plan: Inputs) -> Work[Inputs]:
    for press in reversed(list(presses(plan))):
        yield
        if (simpler := without(plan, press)) != plan and works(hop, simpler):
            plan = simpler
    return plan


def _centred(best: Trial) -> Work[Trial]:
    """Move the press that is in most danger away from it, for as long as that helps."""
    stuck = set()
    for _ in range(ROUNDS * len(list(presses(best.plan)))):
        brinks = [brink for brink in best.brinks if brink not in stuck]
        if not brinks or (worst := min(brinks, key=lambda brink: abs(brink.by))).chance < best.danger / 10:
            break
        others = (b.by for b in best.brinks if b.press == worst.press and b != worst)
        shift = int((worst.by + next(others, -copysign(SLIPS[-1], worst.by))) / 2)
        stuck.add(worst)
        while shift:
            yield
            plan = slipped(best.plan, worst.press, shift)
            if plan != best.plan and works(best.hop, plan):
                trial = Trial(best.hop, plan)
                if (yield from trial.find_brinks(GAIN * best.danger, worst.press.step)):
                    best = trial
                    break
            shift = int(shift / 2)
    return best


def _plain_jumps(hop: Hop) -> Work[list[Inputs]]:
    """Run at the hop's end and jump. Those that work from the most take-offs come first."""
    found = []
    for opening in () if hop.on_wall else _openings(hop):
        run_up = _run_up(hop, opening)
        for style in _styles(hop.start):
            plans = []
            for world, inputs in run_up:
                yield
                flight = _flight(hop, world.copy(), style)
                plans.append(flight and inputs + flight)
            for good, alike in groupby(plans, bool):
                if good:
                    window = list(alike)
                    found.append((len(window), window[len(window) // 2]))
    return [plan for _, plan in sorted(found, key=lambda entry: -entry[0])[:SHORTLIST]]


def _openings(hop: Hop) -> Iterator[Inputs]:
    yield ()
    yield (Buttons(-_heading(hop)),) * STEP_BACK
    if hop.has_company:
        yield from ((RELEASED,) * wait for wait in WAITS)


def _styles(world: World) -> Iterator[Style]:
    jumps = ("jump",) * world.motor.tuning.air_jumps
    yield Style()
    yield Style(steps(0.14))
    if jumps:
        yield Style(then=jumps)
        yield Style(then=jumps, speed=14.0)
    if world.has_move:
        yield Style(then=("action",))
        if jumps:
            yield Style(then=(*jumps, "action"))


def _heading(hop: Hop) -> float:
    return copysign(1.0, hop.end.body.x - hop.start.body.x)


def _run_up(hop: Hop, opening: Inputs) -> list[tuple[World, Inputs]]:
    """Each take-off, and the inputs that lead to it."""
    world, heading = hop.start.copy(), _heading(hop)
    inputs = opening + (Buttons(heading),) * LONGEST_RUN_UP
    takeoffs = []
    for step, buttons in enumerate(inputs):
        x = world.body.x
        if not world.alive or not (is_supported(world) or world.motor.coyote > 1):
            break
        if step >= len(opening) and not (step - len(opening)) % STRIDE:
            takeoffs.append((world.copy(), inputs[:step]))
            if (hop.end.body.x - x) * heading < 0 or (step > len(opening) + STEP_BACK and not world.body.vx):
                break
        world.step(buttons)
    return takeoffs


def _flight(hop: Hop, world: World, style: Style) -> Inputs:
    """Empty unless it does the hop."""
    tuning, body, heading = world.motor.tuning, world.body, _heading(hop)
    braking, offset = 2 * tuning.braking * tuning.air_control / STEP, _aim(hop.end) - hop.end.body.x
    to_press, inputs = list(style.then), list[Buttons]()
    jump, move = True, heading
    while len(inputs) < LONGEST_FALL and world.alive and not world.complete:
        x, y = hop.target(world.steps)
        if (x + offset - body.x) * heading < body.vx * body.vx / braking:
            move = 0.0
        press = ""
        if inputs and jump:
            jump = len(inputs) != style.hold and body.vy > 0
        elif inputs and to_press and body.vy <= -style.speed and not world.move.phase:
            press = to_press.pop(0)
            jump = press == "jump"
        inputs.append(Buttons(move, jump, actions=ACTING if press == "action" else frozenset()))
        world.step(inputs[-1])
        if (len(inputs) > 1 and is_supported(world)) or (body.y < y - 2 and body.vy < 0 and not to_press):
            break
    return tuple(inputs) if hop.is_done(world) else ()


def _aim(end: World) -> float:
    floors = floors_under(end.body, end.player_solids())
    if not floors:
        return end.body.x
    left, right = min(floor.left for floor in floors), max(floor.right for floor in floors)
    margin = min(MARGIN, (right - left) / 2)
    return min(max(end.body.x, left + margin), right - margin)
