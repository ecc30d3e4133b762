"""Pictures of the game, drawn with no window."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise
from math import dist
from pathlib import Path

from PIL import Image, ImageDraw

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.hosts.pygame.images import PygameImages
from game.playback import Playback, recorded
from game.replays.replay import Replay
from game.sim.body import HEIGHT
from game.sim.clock import STEP
from game.sim.stage import Stage
from game.sim.world import World
from game.view.art import TILE, Art
from game.view.canvas import Canvas
from game.view.enemies import draw_enemy
from game.view.feedback.comfort import Comfort
from game.view.feedback.feedback import Feedback
from game.view.hero import HeroView
from game.view.lens import Lens
from game.view.level_view import StageView
from game.view.moment import Moment
from game.view.own.scenery import OwnScenery
from game.view.prompts import Glyph
from game.view.scenery.themes import THEMES
from game.view.viewport import Box, Viewport

Point = tuple[float, float]

PATH_COLOURS = ("#00e436", "#ff7a00", "#29adff", "#ff3df0")
KEYBOARD_PROMPTS = {"move": (Glyph("←"), Glyph("→")), "jump": (Glyph("Space"),), "action": (Glyph("X"),)}
GIF_STEPS = 2  # to a frame: 25 a second


def to_picture(
    images: PygameImages, canvas: Canvas, width: int = VIEW_WIDTH, height: int = VIEW_HEIGHT
) -> Image.Image:
    return Image.frombytes("RGB", (width, height), images.pixels(canvas.draws, width, height))


def level_picture(
    stage: Stage, paths: Sequence[Sequence[Point]] = (), marks: Sequence[Point] = ()
) -> Image.Image:
    """The whole level as it starts, with lines along `paths` and dots at `marks`, all given by the feet."""
    width, height = stage.terrain.width * TILE, stage.terrain.height * TILE
    images = PygameImages()
    view, moment = StageView(Art(images), stage), Moment(World(stage))
    art, scenery = view.art, view.scenery
    canvas = Canvas(art, Viewport(width, height, 1, Box(0, 0, width, height)))
    lens = Lens(stage.terrain.width / 2, stage.terrain.height / 2, stage.terrain.height, width, height)
    cells = range(stage.terrain.width), range(stage.terrain.height)
    # All of it is under the things, so that secrets show.
    if isinstance(scenery, OwnScenery):
        scenery.draw_whole(canvas)
    else:
        canvas.fill(THEMES[stage.level.theme].sky, 0, 0, width, height)
        scenery.painter.paint_whole(canvas, *cells)
    view.things.draw(canvas, lens, moment)
    view.things.draw_in_front(canvas, lens, moment)
    for enemy in moment.world.roster.everyone():
        draw_enemy(canvas, lens, moment, enemy)
    HeroView(art).draw(canvas, lens, moment)
    if view.water:
        view.water.draw(canvas, lens, 0.0)
    picture = to_picture(images, canvas, width, height)

    pen = ImageDraw.Draw(picture)
    for x, y in marks:
        pen.circle(lens.point(x, y + HEIGHT / 2), 2, PATH_COLOURS[-1])
    for number, path in enumerate(paths):
        for start, end in pairwise(path):
            if dist(start, end) < 2:  # and not a respawn
                line = [lens.point(x, y + HEIGHT / 2) for x, y in (start, end)]
                pen.line(line, PATH_COLOURS[number % len(PATH_COLOURS)], 2)
    return picture


def film(stage: Stage, replay: Replay, shown: range) -> Iterator[Image.Image]:
    """The frames of a run at these steps, as a player would see them."""
    images = PygameImages()
    art = Art(images)
    view = StageView(art, stage)
    playback = Playback(view, recorded(replay), Feedback(view.art, None, Comfort()))
    for step in range(1, shown.stop):
        playback.advance(STEP)
        if step in shown:
            canvas = Canvas(art)
            playback.view.draw(canvas)
            playback.view.draw_hud(canvas, lambda: KEYBOARD_PROMPTS)
            yield to_picture(images, canvas)


def paletted(frame: Image.Image) -> Image.Image:
    return frame.convert("P", palette=Image.Palette.ADAPTIVE)


def save_gif(frames: Iterator[Image.Image], target: Path | BytesIO) -> None:
    """Of paletted frames, GIF_STEPS apart."""
    delay = round(GIF_STEPS * STEP * 1000)
    next(frames).save(target, "GIF", save_all=True, append_images=frames, duration=delay, loop=0)
