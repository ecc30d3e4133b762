"""Chooses the picture of a thing from what has happened to it."""

from math import floor

from game.sim.level import SOLID, Grid, Thing
from game.view.art import Art
from game.view.moment import Moment

STAGGER = 0.37  # seconds from one thing to the next, so that neighbours do not glint together


def thing_clip(art: Art, moment: Moment, number: int) -> tuple[str, float]:
    """The clip, and how far into it."""
    world, now = moment.world, moment.now
    thing = world.stage.things[number]
    match thing.kind:
        case "checkpoint" if world.checkpoint == number:
            rising = _playing(art, "things/checkpoint.rising", moment.since("checkpoint", number))
            return rising or ("things/checkpoint.raised", now)
        case "checkpoint":
            return "things/checkpoint.lowered", now
        case "exit" if world.exit_open:
            return (
                _playing(art, "things/exit.struck", moment.since("complete", number))
                or _playing(art, "things/exit.waking", moment.since("exit_open"))
                or ("things/exit.open", now)
            )
        case "exit":
            return "things/exit.shut", now
        case "spring":
            bouncing = _playing(art, "things/spring.bounce", moment.since("spring", number))
            return bouncing or ("things/spring", now)
        case "box" if number in world.cracked:
            return "things/box.cracked", 0.0
        case "trap" if _hangs(world.stage.terrain, thing):
            return "things/trap.hanging", now + STAGGER * number
        case "key":
            return f"things/key.{thing.colour}", now
    return f"things/{thing.kind}", now + STAGGER * number


def _playing(art: Art, clip: str, since: float) -> tuple[str, float] | None:
    return (clip, since) if since < art[clip].seconds else None


def _hangs(terrain: Grid, trap: Thing) -> bool:
    column = floor(trap.x)
    return terrain.at(column, floor(trap.y + 1.5)) == SOLID and not terrain.at(column, floor(trap.y - 0.5))
