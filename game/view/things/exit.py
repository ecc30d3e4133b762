"""Draws the drum, says what a shut one is waiting for, and leads the way to it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from typing import Self

from game.language import _, ngettext
from game.sim.stage import Stage
from game.sim.things.exit import Exit
from game.sim.things.pickup import Pickup
from game.sim.things.thing import Thing
from game.sim.world import World
from game.view.art import Art
from game.view.bubbles import draw_bubble, nearest_to_player, point_to
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.prompts import Prompts
from game.view.things.look import Look, playing
from game.view.trail import Trail

HINT_TIME = 4.0


class ExitLook(Look[Exit]):
    footing = "things/footing.exit"

    def icon(self) -> tuple[str, ...]:
        return self.footing, "things/exit.open"

    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        if not moment.world.exit_open:
            return "things/exit.shut", moment.now
        return (
            playing(art, "things/exit.struck", moment.since("complete", self.thing.number))
            or playing(art, "things/exit.waking", moment.since("exit_open"))
            or ("things/exit.open", moment.now)
        )

    @classmethod
    def draw_hints(
        cls, canvas: Canvas, lens: Lens, moment: Moment, near: list[Self], prompts: Callable[[], Prompts]
    ) -> None:
        world, exits = moment.world, [look.thing for look in near]
        if not world.exit_open:
            since = moment.since("exit_shut")
            missing = _missing(world) if since < inf else []
            # The way to a pickup is shown until it is found. In a boss's fight it would distract.
            if missing and (since < HINT_TIME or isinstance(missing[0], Pickup)):
                _lead_to(canvas, lens, moment, missing)
            for exit in exits:
                if moment.since("exit_shut", exit.number) < HINT_TIME or exit.number in world.touching:
                    _explain(canvas, lens, moment, exit)
        elif moment.since("exit_open") < HINT_TIME and not any(lens.shows(e.x, e.y, 0) for e in exits):
            _lead_to(canvas, lens, moment, world.stage.all(Exit))


def _explain(canvas: Canvas, lens: Lens, moment: Moment, exit: Exit) -> None:
    pickups = [goal for goal in _missing(moment.world) if isinstance(goal, Pickup)]
    if canvas.art.replaced & {"exit", "gem"}:  # a maker's, which is no drum or no raindrop
        text = _("Still to find: {count}") if pickups else _("Beat the boss first.")
    elif pickups:
        text = ngettext(
            "The drum wants {count} more raindrop.", "The drum wants {count} more raindrops.", len(pickups)
        )
    else:
        text = _("The drum sleeps until the boss is beaten.")
    if lens.shows(exit.x, exit.y, 1):
        draw_bubble(canvas, text.format(count=len(pickups)), {}, *lens.point(exit.x, exit.y + 4))


def _missing(world: World) -> list[Thing]:
    """The pickups that are still needed or, with none left, the bosses."""
    needed = [goal for goal in world.stage.needed if not goal.is_met(world)]
    return [goal for goal in needed if isinstance(goal, Pickup)] or needed


def _lead_to(canvas: Canvas, lens: Lens, moment: Moment, targets: Sequence[Thing]) -> None:
    trail = _trail(moment.world.stage, tuple(target.number for target in targets))
    nearest = nearest_to_player(targets, moment)
    point_to(canvas, lens, moment, trail.draw(canvas, lens, moment) or (nearest.x, nearest.y))


@lru_cache(1)
def _trail(stage: Stage, numbers: tuple[int, ...]) -> Trail:
    return Trail(stage.terrain, [stage.things[number] for number in numbers])
