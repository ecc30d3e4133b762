"""Draws a friend, and the words of the last one met. They stay long enough to be read by one who runs on."""

from collections.abc import Callable
from typing import Self

from game.language import _, later, localised
from game.sim.body import HEIGHT
from game.sim.characters import HEROES
from game.sim.things.friend import Friend
from game.view.canvas import Canvas
from game.view.hud import BANNER_TIME
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.prompts import Prompts
from game.view.speech import draw_speech
from game.view.things.look import Look

NAMES = {
    "crab": later("Crab"),
    "tiger": later("Tiger"),
    "bee": later("Bee"),
    "mountain_lord": later("The Mountain Lord"),
    "heron": later("Heron"),
    "turtle": later("Old Turtle"),
    "toad": later("Toad"),
    "fox": later("Fox"),
    "bear": later("Bear"),
}
MARKER = "friends/marker"
LEAST_TIME, TIME_A_LETTER, MOST_TIME = 1.5, 0.055, 9.0


class FriendLook(Look[Friend]):
    atlases = ("friends",)

    def icon(self) -> tuple[str, ...]:
        return _clip(self.thing, "idle"), MARKER

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        friend = self.thing
        if lens.shows(friend.x, friend.y):
            x, y = lens.point(friend.x, friend.y)
            speaking = _speaker(moment) is friend
            seconds = moment.now * (2 if speaking else 1)
            canvas.sprite(_clip(friend, "idle"), x, y, seconds, moment.world.body.x < friend.x)
            if localised(dict(friend.text)):
                canvas.sprite(MARKER, x, y, moment.now)

    @classmethod
    def draw_hints(
        cls, canvas: Canvas, lens: Lens, moment: Moment, near: list[Self], prompts: Callable[[], Prompts]
    ) -> None:
        if friend := _speaker(moment):
            y = moment.player()[1]
            head, feet = lens.point(0, y + HEIGHT)[1], lens.point(0, min(friend.y, y))[1]
            name, words = _(NAMES[friend.who]), localised(dict(friend.text))
            draw_speech(canvas, _clip(friend, "portrait"), name, words, prompts(), head, feet)


def _speaker(moment: Moment) -> Friend | None:
    """The level's title is read first."""
    number, titled = moment.latest("friend"), moment.now - BANNER_TIME
    if number is None or titled < 0:
        return None
    friend = moment.world.stage.thing(number, Friend)
    reading = min(LEAST_TIME + TIME_A_LETTER * len(localised(dict(friend.text))), MOST_TIME)
    return (
        friend if number in moment.world.touching or min(moment.since("friend"), titled) < reading else None
    )


def _clip(friend: Friend, pose: str) -> str:
    return f"{'heroes' if friend.who in HEROES.values() else 'friends'}/{friend.who}.{pose}"
