"""Draws a sign, and the words of the one nearest to the player."""

from collections.abc import Callable
from typing import Self

from game.language import localised
from game.sim.things.sign import Sign
from game.view.bubbles import draw_bubble, nearest_to_player
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.prompts import Prompts
from game.view.things.look import Look

REACH_X, REACH_Y = 4.0, 5.5
ABOVE_HEAD = 2.6


class SignLook(Look[Sign]):
    @classmethod
    def draw_hints(
        cls, canvas: Canvas, lens: Lens, moment: Moment, near: list[Self], prompts: Callable[[], Prompts]
    ) -> None:
        body, signs = moment.world.body, (look.thing for look in near)
        if close := [s for s in signs if abs(s.x - body.x) < REACH_X and abs(s.y - body.y) < REACH_Y]:
            sign = nearest_to_player(close, moment)
            # The bubble stays above a hero who jumps, so that it never hides it.
            bottom = max(sign.y, moment.player()[1]) + ABOVE_HEAD
            draw_bubble(canvas, localised(dict(sign.text)), prompts(), *lens.point(sign.x, bottom))
