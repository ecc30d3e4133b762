"""What every kind of thing has in common. docs/adding-a-thing.md shows how to add one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

from game.sim.events import Event
from game.sim.shapes import Collider, Rect
from game.sim.things.properties import Point, Property, Variant

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.touches import Touches
    from game.sim.world import World


class Flaw(NamedTuple):
    """What a kind's own check has found. The message is translated, and then filled with the values."""

    thing: "Thing"
    severity: Literal["error", "warning"]
    message: str
    values: Mapping[str, object] = {}


class Thing:
    """An object of the map. It never changes: what happens to it in a run is kept by the world."""

    kind: ClassVar[str]  # its class in Tiled
    properties: ClassVar[Mapping[str, Property[Any]]] = {}  # by attribute, gathered from the class

    collider: ClassVar[Collider | None] = None  # its shape, unless it has a Size called `size`
    centred: ClassVar = False  # placed by its centre, and not by its feet
    solid: ClassVar = False  # except while its number is in World.passable
    deadly: ClassVar = False
    bounce: ClassVar[Literal["", "launch", "stomp"]] = ""
    flickable: ClassVar = False  # a flick of Toad's tongue counts as a touch
    respawn: ClassVar = False  # the player can appear here
    unique: ClassVar = False  # a level has one for each hero, and no more
    # A run must meet each "needed" goal before an "end". A "helpful" one may open the way to them.
    goal: ClassVar[Literal["", "needed", "helpful", "bonus", "end"]] = ""
    holdable: ClassVar = False  # a run can begin with this goal already met
    affects_play: ClassVar = True  # if not, it is left out of the level's hash
    may_be_buried: ClassVar = False  # it works inside terrain, so that is no mistake

    def __init_subclass__(cls) -> None:
        own = {name: value for name, value in vars(cls).items() if isinstance(value, Property)}
        cls.properties = {**cls.properties, **own}

    def __init__(self, x: float, y: float, only: str = "", number: int = -1, **values: Any) -> None:
        if unknown := values.keys() - self.properties.keys():
            raise TypeError(f"a {self.kind} has no property {min(unknown)}")
        self.x, self.y = x, y
        self.only = only  # the one character for whom it exists
        self.number = number  # its place in Stage.things
        vars(self).update(values)

    def __repr__(self) -> str:
        return f"{self.kind}({self.x}, {self.y}, {self.only!r}, {self.values()})"

    def __eq__(self, other: object) -> bool:
        """Whatever its number."""
        if not isinstance(other, Thing) or (self.x, self.y) != (other.x, other.y):
            return False
        return (self.kind, self.only, self.values()) == (other.kind, other.only, other.values())

    def values(self) -> dict[str, Any]:
        return {attribute: getattr(self, attribute) for attribute in self.properties}

    def replace(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)

    @property
    def clearable(self) -> bool:
        """Whether the player can use it up, so that Setup.cleared leaves it out."""
        return False

    @property
    def needs_moves(self) -> bool:
        """Whether it is of no use in a level without `moves`."""
        return False

    def exists_for(self, character: str) -> bool:
        return self.only in ("", character)

    @classmethod
    def variants(cls) -> list[Self]:
        """One for each of its tiles in the palette."""
        things = [cls(0.0, 0.0)]
        for name, choice in cls.properties.items():
            if isinstance(choice, Variant):
                things = [t.replace(**{name: value}) for t in things for value in choice.values.values()]
        return things

    @property
    def label(self) -> str:
        """Its kind and variant, joined by a dot."""
        words = (
            c.word_for(getattr(self, name)) for name, c in self.properties.items() if isinstance(c, Variant)
        )
        return ".".join((self.kind, *words))

    # Its shape.

    @property
    def points(self) -> tuple[Point, ...]:
        """Its path, if it has one."""
        return getattr(self, "path", ())

    @property
    def is_sized(self) -> bool:
        return "size" in self.properties

    def bounds(self) -> Rect:
        width, height = getattr(self, "size", (0.0, 0.0))
        return (self.collider or Collider(width, height, height / 2)).at(self.x, self.y)

    def is_touched_by(self, player: Rect) -> bool:
        return self.bounds().overlaps(player)

    def place(self, stage: "Stage") -> None:
        """Add its shape to the stage."""
        if self.solid:
            stage.add_block(self)
        elif self.collider or self.is_sized:
            stage.index.add_zone(self.bounds(), self)

    # What it does, in the order of a step.

    @classmethod
    def settle(cls, world: "World") -> None:
        """Runs once for the whole kind as a run begins, and again after each death."""

    @classmethod
    def before_move(cls, world: "World", events: list[Event]) -> bool:
        """Runs once for the whole kind in each step of play. True if that hurts the player."""
        return False

    @classmethod
    def acts_before_move(cls) -> bool:
        return any("before_move" in vars(base) for base in cls.__mro__ if base is not Thing)

    def on_stand(self, touch: "Touches") -> None:
        """The player is standing on this solid thing."""

    def on_slam(self, world: "World", events: list[Event]) -> None:
        """A slam is about to land on this solid thing. It goes on through one that becomes passable."""

    def on_push(self, touch: "Touches") -> None:
        """The player is pressing against any side of this barrier."""

    def on_touch(self, touch: "Touches") -> None:
        """The player overlaps the bounds of this thing, which is not solid."""

    def anchor(self, world: "World") -> Point | None:
        """Where the tongue can catch it now, if it can. Its `place` must call Stage.add_anchor."""
        return None

    def on_latch(self, world: "World", events: list[Event]) -> None:
        """The tongue has caught it, and the pull begins."""

    def event(self, name: str) -> Event:
        return Event(name, self.x, self.y, self.number)

    # For a goal. The prover plans its route from these.

    def meet(self, world: "World", events: list[Event]) -> None:
        """Do what reaching it does. A holdable goal or an end needs this."""
        raise NotImplementedError

    def is_met(self, world: "World") -> bool:
        return self.number in world.taken

    def is_ready(self, met: Iterable["Thing"]) -> bool:
        """Whether it can be met after those goals."""
        return True

    def goal_area(self, stage: "Stage") -> Rect:
        """Where the player must go to meet it."""
        return self.bounds()

    def toggles(self, stage: "Stage") -> frozenset[int]:
        """The barriers that meeting it opens, or shuts if they are open."""
        return frozenset()

    @property
    def barrier(self) -> bool:
        return self.solid and not self.bounce

    @property
    def blows(self) -> int | None:
        """Which way it carries the player: -1 or 1 for sideways, and 0 for up."""
        return None

    @classmethod
    def check(cls, things: Sequence["Thing"]) -> Iterable[Flaw]:
        """Given all the things that one hero meets, find those of this kind that are probably mistakes."""
        return ()
