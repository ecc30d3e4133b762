"""The places that a run has to visit."""

from typing import NamedTuple

from game.prover.task import Task
from game.sim.enemies.kinds import spawn
from game.sim.shapes import Rect
from game.sim.things import bounds
from game.sim.world import World

VIA_REACH = 1.0


class Goal(NamedTuple):
    kind: str  # of a thing, or "via"
    number: int  # among the stage's things, or among the waypoints
    x: float
    y: float
    zones: tuple[Rect, ...]  # touching any of them reaches it
    colour: str = ""

    def __str__(self) -> str:
        name = f"{self.colour} {self.kind}".strip().replace("via", "waypoint")
        return f"{name} at {self.x:g},{self.y:g}"

    def met(self, world: World, vias_passed: int) -> bool:
        match self.kind:
            case "via":
                return self.number < vias_passed
            case "boss":
                return not any(e.number == self.number and e.alive for e in world.roster.everyone())
            case "exit":
                return world.complete
        return self.number in world.gone


def list_goals(task: Task, world: World) -> list[Goal]:
    """Waypoints first, and the exit last."""
    stage = world.stage
    goals = [
        Goal("via", number, x, y, (Rect(x, y, x, y).grown(VIA_REACH),))
        for number, (x, y) in enumerate(task.via)
    ]
    for number in stage.numbers("gem", "key", "door", "boss", *["lotus"] * task.lotus):
        thing = stage.things[number]
        if thing.kind == "boss":
            zone = spawn(stage, number).rect()
        else:
            # A door is reached from outside. A pickup is round, so the corners of its bounds miss it.
            zone = bounds(thing).grown(0.6 if thing.kind == "door" else -0.1)
        colour = thing.colour if thing.kind in ("key", "door") else ""
        goals.append(Goal(thing.kind, number, thing.x, thing.y, (zone,), colour))
    exits = [stage.things[number] for number in stage.numbers("exit")]
    return [*goals, Goal("exit", -1, exits[0].x, exits[0].y, tuple(bounds(exit) for exit in exits))]
