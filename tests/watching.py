"""Runs of a level with the view attached."""

from game.hosts.pygame.images import PygameImages
from game.playback import Playback
from game.publish.pictures import to_picture
from game.replays.input_text import parse
from game.sim.buttons import RELEASED
from game.sim.clock import STEP
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.feedback.comfort import Comfort
from game.view.feedback.feedback import Feedback
from game.view.level_view import StageView
from tests.stand_in_host import StandInHost


class Watcher:
    def __init__(self, level, inputs, comfort=None, ghost=None, **setup):
        self.host = StandInHost()
        self.art = Art(PygameImages())
        self.inputs = parse(inputs)
        buttons = iter(self.inputs)
        self.feedback = Feedback(self.art, self.host, comfort or Comfort())
        stage_view = StageView(self.art, Stage(level, Setup(**setup)))
        self.playback = Playback(stage_view, lambda: next(buttons, RELEASED), self.feedback, ghost)
        self.view, self.world = self.playback.view, self.playback.run.world

    def frames(self, seconds=STEP):
        """The events of each frame, until the inputs end."""
        while self.world.steps < len(self.inputs):
            yield self.playback.advance(seconds)

    def each(self, look, seconds=STEP):
        return [look() for _ in self.frames(seconds)]

    def finish(self):
        self.each(lambda: None)
        return self

    def canvas(self):
        canvas = Canvas(self.art)
        self.view.draw(canvas)
        self.view.draw_hud(canvas, dict)
        return canvas

    def picture(self):
        return to_picture(self.art.images, self.canvas())

    def shows(self, clip):
        """Whether any piece of the clip is in the frame."""
        pieces = list(zip(*[iter(self.canvas().draws)] * 11, strict=True))
        return any(
            image == p.image and p.x <= x < p.x + p.width and p.y <= y < p.y + p.height
            for p in set(self.art[clip].ticks)
            for image, x, y, *_ in pieces
        )


def spells(flags):
    """How many times a series turns true."""
    return sum(now and not before for before, now in zip([False, *flags], flags, strict=False))
