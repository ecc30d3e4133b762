"""How likely a plan is to kill. It is worked out from each press's room for error, and not sampled."""

from copy import copy
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.prover.audit.hops import CALM, Hop, after, can_cling, is_safe, is_supported
from game.prover.audit.presses import Press, chance_of_slip, presses, slipped
from game.prover.runs import Inputs, Point, choices
from game.sim.buttons import RELEASED, Buttons
from game.sim.characters import Tuning
from game.sim.clock import STEP, steps
from game.sim.collision import floors_under, is_free
from game.sim.world import World
from game.work import Work

REACTION = steps(0.25)
FUMBLE = 0.25  # how often a correction that would save the player goes wrong
SLIPS = (2, 5, 10, 18)  # steps that are tried. The first that kills is then found exactly
WORSE = 4  # steps beyond the first slip that kills, at which a correction is tried again
FORESIGHT = steps(2.0)  # a player who is still in the air this long after a slip has got over it
CORRECTION = steps(0.7)  # how long one is held


class Brink(NamedTuple):
    """The least slip of one press, early or late, that kills a player who carries on."""

    press: Press
    by: int

    @property
    def chance(self) -> float:
        return chance_of_slip(abs(self.by))


class Death(NamedTuple):
    place: Point
    chance: float


class Trial:
    """One plan for a hop, played without a slip."""

    def __init__(self, hop: Hop, plan: Inputs) -> None:
        self.hop, self.plan = hop, plan
        self.brinks: list[Brink] = []
        self._worlds: list[World] = []  # before each step

    @property
    def danger(self) -> float:
        """For comparing plans: the chance of a slip that calls for a correction."""
        return sum(brink.chance for brink in self.brinks)

    def find_brinks(self, limit: float = inf, around: int = 0) -> Work[bool]:
        """False if it stopped early, with the danger at the limit. It begins with the presses near a step."""
        self._play()
        for press in sorted(presses(self.plan), key=lambda press: abs(press.step - around)):
            for side in (-1, 1):
                if by := (yield from self._least_fatal(press, side)):
                    self.brinks.append(Brink(press, by))
            if self.danger >= limit:
                return False
        return True

    def deaths(self) -> Work[list[Death]]:
        deaths = []
        for press, by in self.brinks:
            worse = by + (WORSE if by > 0 else -WORSE)
            beyond = chance_of_slip(abs(worse))
            place = self._carry_on(press, by).body
            for slip, chance in ((by, chance_of_slip(self._exactly(press, by)) - beyond), (worse, beyond)):
                saved = yield from self._can_correct(press, slip)
                deaths.append(Death((place.x, max(place.y, 0.0)), chance * (FUMBLE if saved else 1.0)))
        return deaths

    def _play(self) -> None:
        """A wall jump that was not planned would be luck, so slips are then played with none."""
        worlds, kicks = [self.hop.start.copy()], False
        for buttons in self.plan:
            worlds.append(world := worlds[-1].copy())
            if world.alive and not world.complete:
                kicks |= any(event.name == "wall_jump" for event in world.step(buttons))
        for world in () if kicks else worlds:
            world.motor.tuning = _without_wall_jumps(world.motor.tuning)
        self._worlds = worlds

    def _least_fatal(self, press: Press, side: int) -> Work[int]:
        safe = 0
        for fatal in SLIPS:
            yield
            if not self._carry_on(press, side * fatal).alive:
                while fatal - safe > 1:
                    middle = (safe + fatal) // 2
                    alive = self._carry_on(press, side * middle).alive
                    safe, fatal = (middle, fatal) if alive else (safe, middle)
                return side * fatal
            safe = fatal
        return 0

    def _exactly(self, press: Press, by: int) -> float:
        """A brink, to part of a step. Otherwise it would depend on where a runner's steps happen to fall."""
        world, side = self._worlds[press.step], 1 if by > 0 else -1
        if (
            not (world.grounded or press.finger == "move")
            or abs(world.body.vx) < world.motor.tuning.run_speed
        ):
            return abs(by)
        share = 0.5
        for stride in (0.25, 0.125, 0.0625):
            share += (
                stride
                if _until_safe(self.hop, *self._slip(press, by - side, 1, side * share)).alive
                else -stride
            )
        return abs(by) - 0.5 + share

    def _slip(self, press: Press, by: int, then: int, nudge: float = 0.0) -> tuple[World, Inputs]:
        """The world so many steps after the press, and the rest of the plan. `nudge` is in steps too."""
        plan = slipped(self.plan, press, by)
        first, last = max(min(press.step, press.step + by) - 1, 0), max(press.step + by, 0) + then
        start = (
            _further_back(self._worlds[0], -press.step - by) if press.step + by < 0 else self._worlds[first]
        )
        if nudge:
            start = _moved(start, nudge * self._worlds[press.step].body.vx * STEP) or start
        return after(start, (plan + (RELEASED,) * last)[first:last]), plan[last:]

    def _carry_on(self, press: Press, by: int) -> World:
        return _until_safe(self.hop, *self._slip(press, by, 1))

    def _can_correct(self, press: Press, by: int) -> Work[bool]:
        noticed, rest = self._slip(press, by, REACTION)
        if not noticed.alive:
            return False
        noticed.motor.tuning = noticed.stage.tunings[noticed.character]
        lifted = noticed.copy()
        lifted.motor.jump_held = lifted.move.held = False
        tries = [rest[:1] * by + rest if by > 0 else rest[-by:]]
        for buttons in choices(lifted):
            fresh = (Buttons(buttons.move),)
            tries += [fresh + (buttons,) * CORRECTION, fresh + (buttons,) * (CORRECTION // 4)]
        for inputs in tries:
            yield
            if _until_safe(self.hop, noticed.copy(), inputs).alive:
                return True
        return False


@lru_cache(maxsize=3)
def _without_wall_jumps(tuning: Tuning) -> Tuning:
    tuning = copy(tuning)
    tuning.wall_coyote = -1
    return tuning


def _further_back(world: World, count: int) -> World:
    """Where a running player was so many steps before a hop began, if that is on the same floor."""
    for _ in range(count):
        earlier = _moved(world, -world.body.vx * STEP)
        if not (earlier and floors_under(earlier.body, earlier.player_solids())):
            break
        world = earlier
    return world


def _moved(world: World, across: float) -> World | None:
    world = world.copy()
    world.body.x += across
    return world if is_free(world.body.rect(), world.player_solids()) else None


def _until_safe(hop: Hop, world: World, inputs: Inputs) -> World:
    """Plays on to the first safe place, or a death."""
    was_down = False
    for buttons in (*inputs, *[RELEASED] * FORESIGHT)[:FORESIGHT]:
        down = is_supported(world) and not world.move.phase and world.motor.buffer < 2
        if not world.alive or world.complete or (down and not was_down and is_safe(world)):
            break
        if hop.is_at_wall(world) and not world.motor.buffer and can_cling(world):
            break
        was_down = down and world.steps % CALM > 0
        world.step(buttons)
    return world
