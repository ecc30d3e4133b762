"""The pictures round a game's levels: its logo, icon, title, maps and story. Any may be left to us."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageOps

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.hosts.pygame.images import CLEAR, PygameImages
from game.levels.own.media import Png
from game.publish.errors import log
from game.publish.pictures import to_picture
from game.screens.menus.title import LOGO_HEIGHT, draw_pack_title
from game.sim.level import Level
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.feedback.comfort import Comfort
from game.view.feedback.feedback import Feedback
from game.view.level_view import LevelView, StageView
from game.view.text import has_glyph
from game.view.world_map import STOPS
from game.work import finish

VIEW = (VIEW_WIDTH, VIEW_HEIGHT)
LOGO = (256, 88)  # at most, so that it fits a narrow phone
ICON = 64
MAP_DIMMING = 0.6
DOT_GAP = 10


def opened(png: Png) -> Image.Image:
    """Through the host, so that it is the picture that a level would show."""
    images = PygameImages()
    return Image.frombytes(
        "RGBA", png[1:], finish(images.decode([png.data]))[0] or bytes(4 * png.width * png.height)
    )


def covering(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Scaled and cropped to this size, on black."""
    whole_times = picture.width % size[0] == 0 and picture.width * size[1] == picture.height * size[0]
    shrinks = picture.width > size[0] and picture.height > size[1] and not whole_times
    fitted = ImageOps.fit(picture, size, Image.Resampling.LANCZOS if shrinks else Image.Resampling.NEAREST)
    return Image.alpha_composite(Image.new("RGBA", size, "black"), fitted.convert("RGBA"))


def within(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Shrunk, if it is any larger."""
    picture = picture.copy()
    picture.thumbnail(size, Image.Resampling.LANCZOS)
    return picture


def icon_from(picture: Image.Image) -> Image.Image:
    """Square, and enlarged a whole number of times if it is small."""
    picture = within(picture.crop(picture.getbbox()), (4 * ICON, 4 * ICON))
    side = max(picture.size)
    square = ImageOps.pad(picture, (side, side), Image.Resampling.NEAREST)
    return square.resize((side * max(ICON // side, 1),) * 2, Image.Resampling.NEAREST)


def scenery_of(level: Level) -> Image.Image:
    """The view at its start, with nobody and nothing in it."""
    art, stage = Art(images := PygameImages()), Stage(level, Setup(level.heroes[0]))
    view, canvas = StageView(art, stage), Canvas(art)
    lens = LevelView(view, World(stage), Feedback(art, None, Comfort()), None).lens
    view.scenery.draw_behind(canvas, lens.left, lens.top, 0.0)
    view.scenery.draw_in_front(canvas, lens.left, lens.top, 0.0)
    return to_picture(images, canvas).convert("RGBA")


def spread_stops(count: int) -> list[tuple[int, int]]:
    """A zigzag across the middle of the map."""
    gap = min((STOPS[-1][0] - STOPS[0][0]) // max(count - 1, 1), 130)
    return [(VIEW_WIDTH // 2 + gap * (2 * n + 1 - count) // 2, STOPS[n][1]) for n in range(count)]


def road_map(scenery: Image.Image, stops: Sequence[tuple[int, int]]) -> Image.Image:
    picture = ImageEnhance.Brightness(scenery.convert("RGB")).enhance(MAP_DIMMING)
    pen = ImageDraw.Draw(picture)
    for (ax, ay), (bx, by) in pairwise(stops):
        count = max(round(dist((ax, ay), (bx, by)) / DOT_GAP), 1)
        for x, y in ((ax + (bx - ax) * n // count, ay + (by - ay) * n // count) for n in range(count)):
            pen.rectangle((x - 2, y - 2, x + 2, y + 2), "white", "black")
    return picture.convert("RGBA")


def lettered_logo(title: str) -> Image.Image:
    canvas = Canvas(Art(images := PygameImages()))
    draw_pack_title(canvas, title, LOGO_HEIGHT // 2 + 8)
    picture = to_picture(images, canvas, VIEW_WIDTH, LOGO_HEIGHT + 16)
    unpainted = ImageChops.difference(picture, Image.new("RGB", picture.size, CLEAR)).convert("L")
    picture.putalpha(unpainted.point(lambda value: 255 * bool(value)))
    return picture.crop(picture.getbbox())


def note_missing_letters(words: str) -> None:
    art = Art(PygameImages())
    if lacking := sorted({letter for letter in words if letter.isprintable() and not has_glyph(art, letter)}):
        log.warning(f"the game's font has no {' '.join(lacking[:40])}, so boxes will show in their place")
