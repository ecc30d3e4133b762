"""What every enemy has in common."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.events import Event
from game.sim.shapes import Collider, Rect
from game.sim.state import State
from game.sim.things.properties import Point, Property

if TYPE_CHECKING:
    from game.sim.bosses.strikes import Strike
    from game.sim.stage import Stage
    from game.sim.world import World

ARMS_LENGTH = 4.0  # no enemy further than this sideways can be touching the player


class Enemy(State):
    __slots__ = ("age", "alive", "dazed", "facing", "number", "state", "x", "y")

    NAME: ClassVar[str]
    STATES: ClassVar[tuple[str, ...]]  # it starts in the first, and can also be "dead"
    COLLIDER: ClassVar = Collider(1.6, 1.7, 0.85)
    SIGHT: ClassVar[tuple[float, float] | None] = None  # ahead, and up or down
    BOUNCE: ClassVar = 20.0
    IS_BOSS: ClassVar = False
    SPRINGY: ClassVar = False  # while it cannot be stomped, landing on it is still a safe bounce
    FLIES: ClassVar = False  # it is placed by its centre, and may be inside terrain
    ROAMS: ClassVar = False  # it is awake wherever the player is
    PROPERTIES: ClassVar[Mapping[str, Property[Any]]] = {}  # what a maker can set, besides its facing
    # For the prover: how far from its place it can be bounced on to get somewhere, if at all.
    STEPPING_RANGE: ClassVar[float | None] = None

    strikes: tuple["Strike", ...] = ()  # a kind that makes any gives this a slot

    def __init__(self, stage: "Stage", number: int) -> None:
        thing = stage.things[number]
        self.number = number
        self.x, self.y, self.facing = thing.x, thing.y, thing.values()["facing"]
        self.alive = True
        self.state = self.STATES[0]
        self.age = 0  # steps in this state
        self.dazed = 0  # for so many more steps it does nothing, harms nobody and can be stomped

    @classmethod
    def comes_back(cls, own: Mapping[str, Any]) -> bool:
        """Whether one with these properties is never beaten for good, so that a route may rely on it."""
        return False

    def act(self, world: "World", events: list[Event]) -> None:
        """One step of a living, waking enemy."""
        raise NotImplementedError

    def range_of_flight(self) -> Rect | None:
        """An area that it never leaves. With None, no height or gap in its level is called impossible."""
        return None

    def fall(self, world: "World", events: list[Event]) -> bool:
        """One step of gravity, for a kind that has any. True if it is falling, and so cannot act."""
        return False

    @property
    def stompable(self) -> bool:
        return True

    @property
    def harmful(self) -> bool:
        """Whether a touch that is not an allowed stomp kills."""
        return True

    def is_beaten_by(self, move: str, world: "World") -> bool:
        """Whether a "dash" or a "slam" that meets it counts as a stomp."""
        return not self.IS_BOSS

    def parries(self, world: "World", events: list[Event]) -> bool:
        """A dash has not beaten it. True if it throws the player back, unhurt."""
        return False

    def feel_quake(self, world: "World", events: list[Event]) -> None:
        """A slam has landed near by."""

    def take_stomp(self, events: list[Event]) -> None:
        self.enter("dead", events)
        events.append(Event("enemy_killed", self.x, self.y, self.number))

    def lure(self, step: int) -> Point | None:
        """A part of it that the tongue can catch now, as it does a hook."""
        return None

    def take_tongue(self, world: "World", events: list[Event]) -> None:
        """The tongue has caught its lure. Toad is pulled to where that is, or last was."""

    def enter(self, state: str, events: list[Event]) -> None:
        self.state = state
        self.age = 0
        self.alive = state != "dead"
        events.append(Event("new_state", self.x, self.y, self.number, state=state))

    def rect(self) -> Rect:
        return self.COLLIDER.at(self.x, self.y)

    def goal_area(self) -> Rect:
        """For the prover: where to go to beat it."""
        return self.rect()

    def strikes_in(self, area: Rect, step: int) -> bool:
        return any(strike.is_live(step) and strike.rect(step).overlaps(area) for strike in self.strikes)

    def sight(self) -> Rect | None:
        if not self.SIGHT:
            return None
        ahead, up = self.SIGHT
        end, eye = self.x + self.facing * ahead, self.y + self.COLLIDER.centre
        return Rect(min(self.x, end), eye - up, max(self.x, end), eye + up)

    def sees_ahead(self, world: "World") -> bool:
        """Whether the player overlaps its sight, with the centre in front. Terrain hides nothing."""
        if not (self.SIGHT and world.alive):
            return False
        ahead, up = self.SIGHT
        body = world.body
        return (
            0 < (body.x - self.x) * self.facing < ahead + HALF_WIDTH
            and -up - HEIGHT < body.y - (self.y + self.COLLIDER.centre) < up
        )

    def sees(self, world: "World") -> bool:
        """Whether the player overlaps its sight at all."""
        sight = self.sight()
        return world.alive and sight is not None and sight.overlaps(world.body.rect())
