"""The shapes of the things that stay where the level puts them."""

from game.sim.level import Thing
from game.sim.shapes import Collider, Rect

PICKUPS = ("gem", "key", "lotus")
PICKUP_RADIUS = 0.6

DRAWN_TO_SIZE = ("door", "wind", "flood")
COLLIDERS = {
    "trap": Collider(2.0, 0.9, 0.5),
    "checkpoint": Collider(1.5, 2.6, 1.5),
    "box": Collider(1.375, 1.375, 0.6875),
    "spring": Collider(1.5, 0.5, 0.25),
    "exit": Collider(2.5, 3.0, 1.75),
    **dict.fromkeys(PICKUPS, Collider(2 * PICKUP_RADIUS, 2 * PICKUP_RADIUS, 0.0)),
}


def bounds(thing: Thing) -> Rect:
    if thing.kind in DRAWN_TO_SIZE:
        return Collider(thing.width, thing.height, thing.height / 2).at(thing.x, thing.y)
    return COLLIDERS[thing.kind].at(thing.x, thing.y)


class Zone(Rect):
    """A place that acts on the player who overlaps it."""

    __slots__ = ("id", "kind")

    def __init__(self, rect: Rect, kind: str, id: int = -1) -> None:
        super().__init__(*rect.edges)
        self.kind = kind
        self.id = id
