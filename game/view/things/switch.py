"""Draws a switch and its gates, and how long a timed one has left."""

from collections.abc import Callable
from math import ceil
from typing import Self

from game.hosts.protocol import OPAQUE
from game.sim.body import HEIGHT
from game.sim.things.gate import Gate
from game.sim.things.switch import COUNTDOWNS, HURRY, Countdown, Switch
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.prompts import Prompts
from game.view.things.look import Look, playing
from game.view.tiling import draw_stretched

SLIDING_TIME = 0.12
BORDER = 4
OPEN_BADGE_OPACITY = OPAQUE // 2
OPEN_TINT_OPACITY = 45
CLOCK_WIDTH = 22


class SwitchLook(Look[Switch]):
    def clip(self, art: Art, moment: Moment) -> tuple[str, float]:
        struck = playing(art, f"{self.name}.struck", moment.since("switch", self.thing.number))
        return struck or (f"{self.name}.on" if self.thing.is_met(moment.world) else self.name, moment.now)

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        super().draw(canvas, lens, moment)
        switch = self.thing
        if switch.seconds and lens.shows(switch.x, switch.y):
            canvas.sprite("things/hourglass", *lens.point(switch.x, switch.bounds().top))

    @classmethod
    def draw_hints(
        cls, canvas: Canvas, lens: Lens, moment: Moment, near: list[Self], prompts: Callable[[], Prompts]
    ) -> None:
        """Clocks go over the hero's head, since that is where a player in a hurry is looking."""
        if moment.world[COUNTDOWNS] and moment.world.alive:
            x, y = moment.player()
            for row, (colour, countdown) in enumerate(moment.world[COUNTDOWNS].items()):
                _draw_clock(
                    canvas, lens.tracked_x(x), lens.point(x, y + HEIGHT)[1] - 12 - 8 * row, colour, countdown
                )


class GateLook(Look[Gate]):
    def icon(self) -> tuple[str, ...]:
        return self.name, f"things/badge.{self.thing.colour}"

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        gate, (bars, badge) = self.thing, self.icon()
        box = left, top, width, height = lens.box(gate.bounds())
        slid = min(moment.since("gate", gate.number) / SLIDING_TIME, 1.0)
        shut = 1 - slid if gate.number in moment.world.passable else slid
        if shut < 1:
            canvas.fill(gate.colour, left + 1, top + 1, width - 2, height - 2, OPEN_TINT_OPACITY)
            draw_stretched(canvas, lens, f"{bars}.open", box, BORDER)
        if shut > 0:
            # It slides along its length, so one that lies flat is a trapdoor.
            size = (ceil(width * shut), height) if width > height else (width, ceil(height * shut))
            draw_stretched(canvas, lens, bars, (left, top, *size), BORDER)
        if lens.shows(gate.x, gate.y + gate.size[1] / 2, 1):
            opacity = OPAQUE if shut > 0.5 else OPEN_BADGE_OPACITY
            canvas.sprite(badge, left + width // 2, top + height // 2, opacity=opacity)
        if shut == 1 and width > height:  # lit, as the top of anything that can be stood on is
            canvas.fill("white", left + 1, top + 1, width - 2, 2)


def _draw_clock(canvas: Canvas, x: int, y: int, colour: str, countdown: Countdown) -> None:
    left = x - CLOCK_WIDTH // 2
    canvas.fill("white" if countdown.left <= HURRY else "plum", left - 2, y - 2, CLOCK_WIDTH + 4, 7)
    canvas.fill("ink", left - 1, y - 1, CLOCK_WIDTH + 2, 5)
    canvas.fill(colour, left, y, ceil(CLOCK_WIDTH * countdown.left / countdown.length), 3)
