"""The base of every kind's drawing. As it stands, it shows the clip that has the thing's label."""

from collections.abc import Callable
from math import sin
from typing import ClassVar, Generic, Self, TypeVar

from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.prompts import Prompts

T = TypeVar("T", bound=Thing)

PICTURE_REACH = 4.0  # how far a picture may stick out of its thing's bounds
STAGGER = 0.37  # seconds from one thing to the next, so that neighbours do not glint together
BOB_HEIGHT = 0.09
BOB_RATE = 3.5


class Look(Generic[T]):
    in_front: ClassVar = False  # of the hero and the enemies
    atlases: ClassVar[tuple[str, ...]] = ()  # any of its own, to be read with a level that has this kind
    footing: ClassVar = ""  # a still clip behind it, for a thing whose collider starts above the ground

    def __init__(self, thing: T) -> None:
        self.thing = thing
        self.name = f"things/{thing.label}"

    def icon(self) -> tuple[str, ...]:
        """The clips that make its picture in the palette, from back to front."""
        return (self.name,)

    def areas(self, stage: Stage) -> list[Rect]:
        """Everywhere that it can be. It is drawn only while the view is near one of these."""
        return [self.thing.bounds()]

    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        """The clip to show, and how many seconds into it."""
        return self.name, moment.now + STAGGER * self.thing.number

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        self.draw_at(canvas, lens, moment, self.thing.x, self.thing.y)

    def draw_at(self, canvas: Canvas, lens: Lens, moment: Moment, x: float, y: float) -> None:
        if lens.shows(x, y, PICTURE_REACH):
            if self.footing:
                canvas.sprite(self.footing, *lens.point(x, y))
            clip, seconds = self.clip(canvas.art, moment)
            canvas.sprite(clip, *lens.point(x, y), seconds)

    @classmethod
    def draw_hints(
        cls, canvas: Canvas, lens: Lens, moment: Moment, near: list[Self], prompts: Callable[[], Prompts]
    ) -> None:
        """Draws over the whole level, once for the kind. `near` holds those that are near the view."""


class PickupLook(Look[Thing]):
    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        x, y = self.thing.x, self.thing.y
        if self.thing.number not in moment.world.taken:
            self.draw_at(canvas, lens, moment, x, y + BOB_HEIGHT * sin(BOB_RATE * moment.now + x))


class ActorLook(Look[Thing]):
    """Where the hero or an enemy begins. Only the palette shows it, since actors are drawn where they are."""

    def icon(self) -> tuple[str, ...]:
        if isinstance(self.thing, Spawn):
            return (f"enemies/{self.thing.actor.NAME}.{self.thing.actor.STATES[0]}",)
        return ("heroes/toad.idle",)

    def areas(self, stage: Stage) -> list[Rect]:
        return []


def playing(art: Art, clip: str, since: float) -> tuple[str, float] | None:
    """A clip that began so many seconds ago, unless it has ended."""
    return (clip, since) if since < art[clip].seconds else None
