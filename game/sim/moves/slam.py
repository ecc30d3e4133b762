"""Bear's slam: he hangs, drops through whatever will break, and can spring up from the landing."""

from typing import TYPE_CHECKING

from game.sim.body import HALF_WIDTH
from game.sim.brittle import shatter
from game.sim.buttons import Buttons
from game.sim.clock import STEP, steps
from game.sim.collision import floors_under, is_free
from game.sim.events import Event
from game.sim.moves.move import Move
from game.sim.shapes import SKIN, Rect
from game.sim.solids import Block

if TYPE_CHECKING:
    from game.sim.enemies.enemy import Enemy
    from game.sim.touches import Touches
    from game.sim.world import World

HANG = steps(0.1)
HOP_SPEED = 10.0  # from the ground, he rises while he hangs
SPEED = 45.0
SOLES = 0.01  # how far under his feet a floor is felt
QUAKE_WIDE, QUAKE_HIGH = 4.0, 1.5  # each way from his feet

CROUCH = steps(0.2)  # a jump within this long of landing is a rebound
REBOUND_HEIGHT = 8.0
SPRING_HEIGHT = 12.0
RISING_SPEED = 4.0  # a rebound lasts while he rises faster than this


class Slam(Move):
    __slots__ = ("hop", "in_hole")

    PHASES = ("hang", "slam", "crouch", "rebound")
    GAIN = (3, 4)

    def __init__(self) -> None:
        super().__init__()
        self.hop = 0.0
        self.in_hole = False  # this slam has broken something

    def useful(self, world: "World") -> bool:
        return self.phase not in ("hang", "slam")

    def start(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        """A second press on the way down is dropped, or a double tap would cost the rebound."""
        if self.useful(world):
            self.enter("hang")
            self.hop, self.in_hole = HOP_SPEED if world.grounded else 0.0, False
            events.append(Event("slam", world.body.x, world.body.y))
        return True

    def act(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        if self.phase == "hang" and self.age >= HANG:
            self.enter("slam")
        match self.phase:
            case "hang":
                _coast(world, buttons, self.hop)
                return True
            case "slam":
                self._drop(world, buttons, events)
                return True
            case "crouch" if world.motor.wants_jump(buttons):
                self._rebound(world, buttons, events)
            case "crouch" if self.age >= CROUCH:
                self.enter("")
            case "rebound" if world.body.vy < RISING_SPEED:
                self.enter("")
            case "rebound":
                _steer(world, buttons)
        return False

    def on_bounce(self, world: "World") -> None:
        """Slammed, a spring or an enemy throws him higher."""
        if self.phase != "rebound":
            on_spring = world.body.vy >= world.motor.tuning.spring_speed
            self._launch(world, SPRING_HEIGHT if on_spring else REBOUND_HEIGHT)

    def beats(self, enemy: "Enemy", touch: "Touches") -> bool:
        if self.phase != "slam" or not enemy.is_beaten_by("slam", touch.world):
            return False
        touch.stomp(enemy.number, enemy.BOUNCE, enemy.rect().top)
        touch.hit(enemy)
        return True

    def _drop(self, world: "World", buttons: Buttons, events: list[Event]) -> None:
        body = world.body
        while _break_floor(world, events):
            self.in_hole = True
        if self.in_hole:
            _slip_into_hole(world)
        _coast(world, buttons, -SPEED)
        if floors_under(body, world.player_solids()):
            self.enter("crouch")
            _quake(world, events)

    def _rebound(self, world: "World", buttons: Buttons, events: list[Event]) -> None:
        """Like a bounce it cannot be cut short, and it leaves at a run."""
        body, motor = world.body, world.motor
        events.append(Event("rebound", body.x, body.y))
        self._launch(world, REBOUND_HEIGHT)
        body.vx = buttons.move * motor.tuning.run_speed
        motor.jump_held = buttons.jump  # the press is used up

    def _launch(self, world: "World", height: float) -> None:
        tuning = world.motor.tuning
        world.motor.bounce(world.body, tuning.raised(tuning.rising_gravity / 2, height))
        world.motor.buffer = 0
        self.enter("rebound")


def _coast(world: "World", buttons: Buttons, speed: float) -> None:
    """A jump that is pressed on the way down, and held, waits for the landing."""
    body, motor = world.body, world.motor
    body.vx, body.vy = 0.0, speed
    motor.coast(body, buttons, world.player_solids())
    motor.coyote = motor.wall_coyote = 0
    if motor.buffer and buttons.jump:
        motor.buffer = motor.tuning.buffer


def _steer(world: "World", buttons: Buttons) -> None:
    """A slam has taken all his speed, and his usual air control would be slow to give it back."""
    body, tuning = world.body, world.motor.tuning
    change = buttons.move * tuning.run_speed - body.vx
    body.vx += max(-tuning.acceleration, min(change, tuning.acceleration))


def _next_floors(world: "World") -> list[Block]:
    """What this step's drop would land on."""
    body = world.body
    way_down = Rect(body.x - HALF_WIDTH, body.y - SPEED * STEP - SOLES, body.x + HALF_WIDTH, body.y + SOLES)
    floors = [
        block for block in world.player_solids() if block.top <= body.y + SKIN and block.overlaps(way_down)
    ]
    highest = max((floor.top for floor in floors), default=0.0)
    return [floor for floor in floors if floor.top >= highest - SKIN]


def _break_floor(world: "World", events: list[Event]) -> bool:
    passable, broke = world.passable, False
    for floor in _next_floors(world):
        if floor.kind == "brittle":
            broke |= shatter(world, floor, events)
        elif floor.kind == "thing" and floor.id is not None:
            world.stage.things[floor.id].on_slam(world, events)
    return broke or world.passable != passable


def _slip_into_hole(world: "World") -> None:
    """Shift a body that is more than half over the hole, so that its rim does not stop him."""
    body = world.body
    if rims := _next_floors(world):
        for x in (min(rim.left for rim in rims) - HALF_WIDTH, max(rim.right for rim in rims) + HALF_WIDTH):
            there = body.rect().moved(x - body.x, 0.0)
            way_down = Rect(there.left, rims[0].top - SOLES, there.right, there.top)
            if abs(x - body.x) <= HALF_WIDTH + SKIN and is_free(way_down, world.player_solids()):
                body.x = x
                return


def _quake(world: "World", events: list[Event]) -> None:
    x, y = world.body.x, world.body.y
    events.append(Event("quake", x, y))
    area = Rect(x - QUAKE_WIDE, y - QUAKE_HIGH, x + QUAKE_WIDE, y + QUAKE_HIGH)
    for enemy in world.roster.near:
        if enemy.alive and enemy.rect().overlaps(area):
            enemy.feel_quake(world, events)
