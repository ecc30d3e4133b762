"""Turns buttons into motion. Each kindness to the player is a small countdown."""

from game.sim.body import Body
from game.sim.buttons import Buttons
from game.sim.characters import Tuning
from game.sim.collision import Contacts, move, probe
from game.sim.events import Event
from game.sim.rules import Rules
from game.sim.solids import Solids
from game.sim.state import State

# Whatever platforms add, a step stays short enough for the blocks near the body to be all that it can meet.
TOP_SIDEWAYS_SPEED = 50.0


class Motor(State):
    __slots__ = (
        "air_jumps",
        "bounce_speed",
        "buffer",
        "coyote",
        "cut_armed",
        "facing",
        "floor_speed",
        "in_updraft",
        "jump_held",
        "meant_vx",
        "meant_vy",
        "rules",
        "sliding",
        "steering_lock",
        "tuning",
        "wall_coyote",
        "wall_side",
    )

    SHARED = ("rules", "tuning")

    def __init__(self, tuning: Tuning, rules: Rules) -> None:
        self.tuning = tuning
        self.rules = rules
        self.facing = 1
        self.jump_held = False
        self.air_jumps = tuning.air_jumps
        self.cut_armed = False
        self.sliding = False
        self.in_updraft = False  # in this step
        self.bounce_speed = 0.0  # how fast the last bounce alone would still be rising
        # Each window is open while it is above zero.
        self.coyote = self.wall_coyote = self.buffer = self.steering_lock = 0
        # What a late jump needs to know of the floor or the wall just left.
        self.floor_speed = 0.0
        self.wall_side = 0
        # The last step's velocity, before anything blocked it.
        self.meant_vx = self.meant_vy = 0.0

    def step(
        self, body: Body, buttons: Buttons, solids: Solids, events: list[Event], delay_jump: bool = False
    ) -> None:
        self._count_down()
        contacts = probe(body, solids, not (self.steering_lock or self.in_updraft))
        self._refill_windows(contacts, buttons.jump)
        if not self.steering_lock:
            self._run(body, buttons.move, contacts)
        if delay_jump:
            self.buffer = self.tuning.buffer
        elif self.buffer:
            self._jump(body, events)
        self._cut_jump(body)
        self._fall(body, buttons.move, contacts)
        self.meant_vx, self.meant_vy = body.vx, body.vy
        move(body, solids)
        self.in_updraft = False
        if self.bounce_speed:
            self.bounce_speed = max(min(self.bounce_speed - self.tuning.rising_gravity, body.vy), 0.0)

    def coast(self, body: Body, buttons: Buttons, solids: Solids) -> None:
        """A step at a velocity that a move has set. A press of jump is buffered as usual, and not used."""
        self._count_down()
        self._refill_windows(probe(body, solids, find_walls=False), buttons.jump)
        self.cut_armed = self.sliding = self.in_updraft = False
        self.bounce_speed = 0.0
        self.meant_vx, self.meant_vy = body.vx, body.vy
        move(body, solids)

    def heading(self, buttons: Buttons) -> int:
        """The way that it faces, counting a direction that has been pressed in this very step."""
        return self.facing if not buttons.move else 1 if buttons.move > 0 else -1

    def wants_jump(self, buttons: Buttons) -> bool:
        """Whether the next step has a press, new or buffered."""
        return self.buffer > 1 or (buttons.jump and not self.jump_held)

    def bounce(self, body: Body, speed: float) -> None:
        """Leave a stomp or a spring."""
        body.vy = speed
        self.coyote = 0
        self.air_jumps = self.tuning.air_jumps
        self.cut_armed = self.sliding = False
        if self.rules.keeps_bounces:
            self.bounce_speed = speed

    def ride_updraft(self, speed: float) -> None:
        """No jump may leave less than this speed, or push the player off a wall and out of the wind."""
        self.bounce_speed = max(self.bounce_speed, speed)
        self.in_updraft = True
        self.wall_coyote = 0

    def _count_down(self) -> None:
        if self.coyote:
            self.coyote -= 1
        if self.wall_coyote:
            self.wall_coyote -= 1
        if self.buffer:
            self.buffer -= 1
        if self.steering_lock:
            self.steering_lock -= 1

    def _refill_windows(self, contacts: Contacts, jump_held: bool) -> None:
        # A coyote window is this step and its whole length after. The buffer's length includes this step.
        if contacts.floor:
            self.coyote = self.tuning.coyote + 1
            self.air_jumps = self.tuning.air_jumps
            self.floor_speed = contacts.floor.vx
        elif contacts.jump_wall:
            self.wall_coyote = self.tuning.wall_coyote + 1
            self.wall_side = contacts.jump_wall
        if jump_held and not self.jump_held:
            self.buffer = self.tuning.buffer
        self.jump_held = jump_held

    def _run(self, body: Body, move: float, contacts: Contacts) -> None:
        tuning = self.tuning
        if move:
            self.facing = 1 if move > 0 else -1
        limit = tuning.acceleration if move else tuning.braking
        if not contacts.floor:
            limit *= tuning.air_control
        goal = move * tuning.run_speed
        if body.vx + limit < goal:
            body.vx += limit
        elif body.vx - limit > goal:
            body.vx -= limit
        else:
            body.vx = goal

    def _jump(self, body: Body, events: list[Event]) -> None:
        tuning = self.tuning
        if self.bounce_speed >= (tuning.wall_jump_speed if self.wall_coyote else tuning.air_jump_speed):
            self.buffer = 0  # a jump would only slow the bounce, so the air jump is kept for later
            return
        if self.coyote:
            name, body.vy = "jump", tuning.jump_speed
            body.vx = max(-TOP_SIDEWAYS_SPEED, min(body.vx + self.floor_speed, TOP_SIDEWAYS_SPEED))
            self.coyote = 0
        elif self.wall_coyote:
            name, body.vy = "wall_jump", tuning.wall_jump_speed
            self.facing = -self.wall_side
            body.vx = self.facing * tuning.wall_jump_push
            self.steering_lock = tuning.steering_lock
            self.wall_coyote = 0
            self.air_jumps = tuning.air_jumps
        elif self.air_jumps:
            name, body.vy = "air_jump", tuning.air_jump_speed
            self.air_jumps -= 1
        else:
            return
        self.buffer = 0
        self.cut_armed = True
        events.append(Event(name, body.x, body.y))

    def _cut_jump(self, body: Body) -> None:
        if self.cut_armed and not self.jump_held and body.vy > 0:
            body.vy = max(body.vy * self.tuning.jump_cut, min(body.vy, self.bounce_speed))
            self.cut_armed = False

    def _fall(self, body: Body, move: float, contacts: Contacts) -> None:
        tuning = self.tuning
        if contacts.floor and body.vy <= 0:
            body.vy = 0.0
            self.sliding = False
            return
        body.vy -= tuning.falling_gravity if body.vy < 0 else tuning.rising_gravity
        self.sliding = body.vy < 0 and move * contacts.slide_wall > 0
        top_speed = tuning.wall_slide_speed if self.sliding else tuning.top_fall_speed
        if body.vy < -top_speed:
            body.vy = -top_speed
