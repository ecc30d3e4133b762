"""The places that a run has to visit."""

from collections.abc import Iterable
from typing import NamedTuple

from game.prover.task import Task
from game.sim.shapes import Rect
from game.sim.things.thing import Thing
from game.sim.world import World

VIA_REACH = 1.0


class Goal(NamedTuple):
    kind: str  # of a thing, or "via"
    number: int  # among the stage's things, or among the waypoints
    x: float
    y: float
    zones: tuple[Rect, ...]  # touching any of them reaches it
    role: str = "via"  # see Thing.goal
    label: str = "waypoint"
    toggles: frozenset[int] = frozenset()

    def __str__(self) -> str:
        return f"{self.label} at {self.x:g},{self.y:g}"

    def met(self, world: World, vias_passed: int) -> bool:
        return (
            self.number < vias_passed if self.kind == "via" else world.stage.things[self.number].is_met(world)
        )


def list_goals(task: Task, world: World) -> list[Goal]:
    """Waypoints first, and the end last."""
    stage = world.stage

    def goal(*alike: Thing) -> Goal:
        thing, zones = alike[0], tuple(thing.goal_area(stage) for thing in alike)
        label = " ".join(reversed(thing.label.split("."))) if thing.goal == "helpful" else thing.kind
        return Goal(
            thing.kind, thing.number, thing.x, thing.y, zones, thing.goal, label, thing.toggles(stage)
        )

    roles = ("needed", "helpful", *["bonus"] * task.lotus)
    return [
        *(Goal("via", n, x, y, (Rect(x, y, x, y).grown(VIA_REACH),)) for n, (x, y) in enumerate(task.via)),
        *(goal(thing) for thing in stage.present if thing.goal in roles),
        goal(*(thing for thing in stage.present if thing.goal == "end")),
    ]


def toggled(opened: frozenset[int], goals: Iterable[Goal]) -> frozenset[int]:
    """The barriers that are open once these goals too are met."""
    for goal in goals:
        opened ^= goal.toggles
    return opened
