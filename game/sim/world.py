"""One run of a level: all that changes, and the step that changes it."""

from collections.abc import Hashable, Iterator
from operator import attrgetter
from typing import Any, TypeVar, cast

from game.sim import brittle
from game.sim.balls import Ball, fly
from game.sim.body import HEIGHT, Body
from game.sim.buttons import RELEASED, Buttons
from game.sim.clock import steps
from game.sim.collision import floors_under
from game.sim.crumbling import crumble, restore_all
from game.sim.enemies.walker import Walker
from game.sim.events import Event
from game.sim.level import PIT_DEPTH
from game.sim.motor import Motor
from game.sim.moves.bouncing import may_bounce_soon
from game.sim.moves.kinds import MOVES
from game.sim.moves.move import ACTION, Move, NoMove
from game.sim.moves.riding import carry
from game.sim.moves.swimming import STROKING, note_splash, swim
from game.sim.roster import WAKING_RANGE, Roster
from game.sim.shapes import Rect
from game.sim.solids import Solids
from game.sim.stage import Stage
from game.sim.state import State, Variable
from game.sim.things.properties import Point
from game.sim.things.shrine import SWAPPED
from game.sim.things.spawn import BossSpawn, Spawn
from game.sim.things.thing import Thing
from game.sim.touches import Touches

T = TypeVar("T")
Kind = TypeVar("Kind", bound=Thing)

APPEAR_AFTER = steps(0.45)
CONTROL_AFTER = steps(0.80)
GRACE = steps(1.2)

# The fields that say what the player has achieved. The others follow from these, or pass with time.
PROGRESS = ("taken", "passable", "beaten", "boss_hits")
_read_progress = attrgetter(*PROGRESS)


class World(State):
    SHARED = ("stage",)
    PARTS = ("body", "motor", "move", "roster")
    __slots__ = (
        *(*SHARED, *PARTS, *PROGRESS, "variables", "saved", "checkpoint"),
        *("steps", "deaths", "gems", "lotuses", "carried", "goals_left", "complete"),
        *("alive", "dead_for", "grace", "grounded", "wet", "touching", "crumbling", "fallen", "balls"),
    )

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.steps = self.deaths = self.gems = self.lotuses = 0
        self.goals_left = len(stage.needed)
        self.alive = True
        self.dead_for = self.grace = 0
        self.grounded = self.wet = self.complete = False
        # These five hold the numbers of things.
        self.taken: frozenset[int] = frozenset()  # pickups
        self.passable: frozenset[int] = frozenset()  # solid things that do not block the way now
        self.beaten: frozenset[int] = frozenset()  # bosses
        self.carried: tuple[int, ...] = ()  # pickups that trail after the player until they are used
        self.touching: tuple[int, ...] = ()  # what the player overlapped in the last step
        self.boss_hits = 0  # since they last healed
        self.crumbling: dict[int, int] = {}  # each tile trodden on, and in which step
        self.fallen: frozenset[int] = frozenset()  # those of them that have given way, and broken tiles
        self.balls: tuple[Ball, ...] = ()
        self.variables: dict[Variable[Any], Any] = {}  # those that differ from their initial value

        self.move: Move = NoMove()
        self.body = Body(0.0, 0.0)  # the last goal's event needs a place
        self.roster = Roster(thing.spawn(stage) for thing in stage.present if isinstance(thing, Spawn))
        for patch in stage.broken:
            brittle.remove(self, patch)
        for thing in stage.held:
            thing.meet(self, [])
        self.come_back_to(stage.start)
        self._put_player(*(stage.setup.at or stage.respawn_points[stage.start]))

    def __getitem__(self, variable: Variable[T]) -> T:
        return cast(T, self.variables.get(variable, variable.initial))

    def __setitem__(self, variable: Variable[T], value: T) -> None:
        self.variables = self.variables | {variable: value}
        if value == variable.initial:
            del self.variables[variable]

    def progress(self) -> Hashable:
        """What the player has achieved, without where or when. The prover tells runs apart by it."""
        own = [item for item in self.variables.items() if item[0].progress]
        return _read_progress(self), frozenset(own)

    def step(self, buttons: Buttons) -> list[Event]:
        events: list[Event] = []
        self.steps += 1
        if self.crumbling:
            crumble(self, events)
        if self.complete:
            self._wind_down(events)
        elif self.alive:
            self._play(buttons, events)
        else:
            self._wait_to_respawn(buttons, events)
        return events

    @property
    def exit_open(self) -> bool:
        return not self.goals_left

    @property
    def character(self) -> str:
        """The hero being played."""
        return self[SWAPPED] or self.stage.setup.character

    @property
    def has_move(self) -> bool:
        return self.stage.level.moves and self.character in MOVES

    @property
    def pose(self) -> str:
        """What the hero is doing besides running and jumping: a phase of its move, or swimming."""
        if self.move.phase or not self.wet or self.grounded or self.motor.bounce_speed:
            return self.move.phase
        return "stroke" if self.body.vy > STROKING else "swim"

    @property
    def bosses_left(self) -> int:
        return len(self.stage.all(BossSpawn)) - len(self.beaten)

    @property
    def protected(self) -> bool:
        """From everything but a pit or a crush."""
        return self.grace > 0 or self.stage.setup.invincible

    def solids_near(self, x: float, y: float) -> Solids:
        """Without platforms, which only the player stands on."""
        nearby = self.stage.index.near(x, y)
        if nearby.changeable and (self.passable or self.fallen):
            return nearby.blocks_without(self.passable, self.fallen)
        return nearby.blocks

    def player_solids(self) -> Solids:
        solids = self.solids_near(self.body.x, self.body.y)
        if self.stage.platforms:
            platforms = self.stage.index.near(self.body.x, self.body.y).platforms
            return [*solids, *(platform.block(self.steps) for platform in platforms)]
        return solids

    def around_player(self, kind: type[Kind]) -> list[Kind]:
        """The things of a kind that the player's centre is inside."""
        x, y = self.body.x, self.body.y + HEIGHT / 2
        return [
            zone.thing
            for zone in self.stage.index.near(x, self.body.y).zones
            if isinstance(zone.thing, kind) and zone.left < x < zone.right and zone.bottom < y < zone.top
        ]

    def anchors(self) -> Iterator[tuple[int, Point]]:
        """What the tongue could catch near the player, by number, and where each is."""
        for thing in self.stage.index.near(self.body.x, self.body.y).anchors:
            if place := thing.anchor(self):
                yield thing.number, place
        for enemy in self.roster.near:
            if enemy.alive and (place := enemy.lure(self.steps)):
                yield enemy.number, place

    def is_occupied(self, area: Rect) -> bool:
        """Whether the player or a walker would be shut inside, if it turned solid."""
        return area.overlaps(self.body.rect()) or any(
            isinstance(enemy, Walker) and enemy.alive and area.overlaps(enemy.rect())
            for enemy in self.roster.around(area.left, area.bottom)
        )

    def come_back_to(self, checkpoint: int) -> None:
        self.checkpoint = checkpoint
        self.saved = self.to_save()

    def to_save(self) -> dict[Variable[Any], Any]:
        """What a checkpoint would remember now."""
        return {v: value for v, value in self.variables.items() if v.after_death == "as_at_checkpoint"}

    def swap_hero(self, character: str, cause: int, events: list[Event]) -> None:
        """`cause` is the number of a thing. In play, `take_over` must follow."""
        self[SWAPPED] = "" if character == self.stage.setup.character else character
        events.append(Event("swap", self.body.x, self.body.y, cause))

    def take_over(self) -> None:
        """The hero has changed. The new one carries on in mid-stride, but without the old one's move."""
        tuning = self.motor.tuning = self.stage.tunings[self.character]
        self.motor.air_jumps = tuning.air_jumps
        self.body.vx = max(-tuning.run_speed, min(self.body.vx, tuning.run_speed))
        held = self.move.held
        self.move = self._own_move()
        self.move.held = held

    def die(self, events: list[Event]) -> None:
        self.alive = False
        self.deaths += 1
        self.dead_for = self.grace = 0
        self.body.vx = self.body.vy = 0.0
        events.append(Event("death", self.body.x, self.body.y))

    def note_boss_beaten(self, number: int, events: list[Event]) -> None:
        self.beaten |= {number}
        self.note_goal_met(events)

    def note_goal_met(self, events: list[Event]) -> None:
        """Each needed goal calls this once."""
        self.goals_left -= 1
        if not self.goals_left:
            events.append(Event("exit_open", self.body.x, self.body.y))

    def _play(self, buttons: Buttons, events: list[Event]) -> bool:
        """One step with the player in control. True if it ends in a bounce."""
        body = self.body
        old_feet = body.y
        delay_jump = self.motor.wants_jump(buttons) and self._is_about_to_bounce(buttons)
        if buttons.give_up or not self._ride() or not self._let_things_act(events):
            self.die(events)
            self._step_enemies(events)
            return False
        old_vy = body.vy
        solids = self.player_solids()
        if self.has_move and self.move.step(self, buttons, events):
            solids = self.player_solids()  # the move may have broken some
        elif not (self.wet and swim(self, buttons, solids, events)):
            self.motor.step(body, buttons, solids, events, delay_jump)
        if self.stage.water:
            note_splash(self, self.stage.water, events)
        self._step_enemies(events)
        floors = floors_under(body, solids)
        touches = Touches(self, old_feet, events)
        touches.resolve(floors)
        self._note_landing(bool(floors) and body.vy <= 0, old_vy, events)
        if self.grace:
            self.grace -= 1
        return self.alive and bool(touches.bounces)

    def _is_about_to_bounce(self, buttons: Buttons) -> bool:
        """A press just before a bounce waits for it. Jumping at once would miss it."""
        if not (self.stage.rules.keeps_bounces and may_bounce_soon(self)):
            return False
        future, no_jump = self.copy(), buttons._replace(jump=False)
        future.motor.buffer = 0
        for _ in range(self.motor.tuning.buffer):
            bounced = future._play(no_jump, [])
            if bounced or not future.alive:
                return bounced
            future.steps += 1
        return False

    def _ride(self) -> bool:
        """False if a platform crushes the player."""
        if not self.stage.platforms:
            return True
        body = self.body
        platforms = self.stage.index.near(body.x, body.y).platforms
        return not platforms or carry(body, platforms, self.steps, self.player_solids())

    def _let_things_act(self, events: list[Event]) -> bool:
        """False if one of them kills the player."""
        hurt = False
        for kind in self.stage.active_kinds:
            hurt |= kind.before_move(self, events)
        return not hurt or self.protected

    def _note_landing(self, grounded: bool, old_vy: float, events: list[Event]) -> None:
        if grounded and not self.grounded and self.alive:
            # A rising platform stops a fall before the motor runs.
            speed = -min(self.motor.meant_vy, old_vy)
            events.append(Event("land", self.body.x, self.body.y, speed=speed))
        self.grounded = grounded

    def _step_enemies(self, events: list[Event]) -> None:
        if self.balls:
            self.balls = fly(self, events)
        x, y = self.body.x, self.body.y
        self.roster.follow(x, y)
        for enemy in self.roster.near:
            awake = (abs(enemy.x - x) <= WAKING_RANGE and abs(enemy.y - y) <= WAKING_RANGE) or enemy.ROAMS
            if awake and not enemy.fall(self, events) and enemy.alive:
                if enemy.dazed:
                    enemy.dazed -= 1
                else:
                    enemy.age += 1
                    enemy.act(self, events)

    def _wait_to_respawn(self, buttons: Buttons, events: list[Event]) -> None:
        self.dead_for += 1
        self._step_enemies(events)
        if self.dead_for == APPEAR_AFTER:
            self._appear(events)
        elif self.dead_for == CONTROL_AFTER:
            self.alive = True
            self.grace = GRACE
            events.append(Event("respawn", self.body.x, self.body.y))
        # A button that is held through a death is not a press.
        self.motor.jump_held = buttons.jump
        self.move.held = self.has_move and ACTION in buttons.actions

    def _appear(self, events: list[Event]) -> None:
        self.balls = self.touching = ()
        kept = {v: value for v, value in self.variables.items() if v.after_death == "kept"}
        self.variables = kept | self.saved
        if self.bosses_left:
            self.roster = Roster(
                self.stage.thing(enemy.number, BossSpawn).again(enemy, self.stage)
                if enemy.IS_BOSS and enemy.alive
                else enemy
                for enemy in self.roster.everyone()
            )
        if self.stage.bosses_heal:
            self.boss_hits = 0
        self._put_player(*self.stage.respawn_points[self.checkpoint])
        restore_all(self)
        self.grounded = bool(floors_under(self.body, self.player_solids()))  # perhaps on a tile just back
        events.append(Event("appear", self.body.x, self.body.y))

    def _put_player(self, x: float, y: float) -> None:
        self.body = Body(x, y)
        self.wet = bool(self.stage.water and self.stage.water.covers(x, y + HEIGHT / 2))
        self.motor = Motor(self.stage.tunings[self.character], self.stage.rules)
        self.move = self._own_move()
        self.roster.follow(x, y)
        for kind in self.stage.kinds:
            kind.settle(self)
        self.grounded = bool(floors_under(self.body, self.player_solids()))

    def _own_move(self) -> Move:
        return MOVES[self.character]() if self.has_move else NoMove()

    def _wind_down(self, events: list[Event]) -> None:
        """After the exit the player comes to rest, and nothing touches it."""
        body, old_vy = self.body, self.body.vy
        self.move.enter("")
        self._step_enemies(events)
        if body.y >= -PIT_DEPTH:
            self._ride()
            solids = self.player_solids()
            if not (self.wet and swim(self, RELEASED, solids, events)):
                self.motor.step(body, RELEASED, solids, events)
            if self.stage.water:
                note_splash(self, self.stage.water, events)
            self._note_landing(bool(floors_under(body, solids)), old_vy, events)
