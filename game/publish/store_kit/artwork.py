"""Draws the cover, a screenshot and the GIF."""

from collections.abc import Sequence
from io import BytesIO
from itertools import islice

from PIL import Image

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.hosts.pygame.images import PygameImages
from game.levels.packs import current_pack
from game.paths import LOGO, in_game
from game.publish.pictures import GIF_STEPS, film, paletted, save_gif, to_picture
from game.publish.store_kit.highlights import Highlight, played, well_framed
from game.view.art import Art
from game.view.canvas import Canvas

COVER_WIDTH, COVER_HEIGHT, COVER_ZOOM = 315, 250, 2
LOGO_TOP = 10
HERO_ON_COVER = (140, 160)  # its feet, as nearly as the screen's edges allow
BELOW_THE_LOGO = 130
SCREENSHOT_ZOOM = 3
CLIP_FRAMES = 75  # at most, for each moment in the GIF
MAX_GIF_BYTES = 3_000_000


def suits_the_cover(moment: Highlight) -> bool:
    is_lead = moment.run.stage.setup.character == current_pack().heroes[0]  # whose story it is
    return is_lead and well_framed(moment) and moment.hero[1] > BELOW_THE_LOGO


def cover(moment: Highlight) -> Image.Image:
    """The logo over a part of the screen, without the HUD."""
    images = PygameImages()
    canvas = Canvas(Art(images))
    next(islice(played(canvas.art, moment.run), moment.step - 1, None)).draw(canvas)
    left = max(0, min(moment.hero[0] - HERO_ON_COVER[0], VIEW_WIDTH - COVER_WIDTH))
    top = max(0, min(moment.hero[1] - HERO_ON_COVER[1], VIEW_HEIGHT - COVER_HEIGHT))
    picture = to_picture(images, canvas).crop((left, top, left + COVER_WIDTH, top + COVER_HEIGHT))
    logo = Image.open(in_game(LOGO)).convert("RGBA")
    logo.thumbnail((COVER_WIDTH - LOGO_TOP, COVER_HEIGHT), Image.Resampling.LANCZOS)  # a long title is wider
    picture.paste(logo, ((COVER_WIDTH - logo.width) // 2, LOGO_TOP), logo)
    return _enlarged(picture, COVER_ZOOM)


def screenshot(moment: Highlight) -> Image.Image:
    [picture] = film(*moment.run, range(moment.step, moment.step + 1))
    return _enlarged(picture, SCREENSHOT_ZOOM)


def animation(moments: Sequence[Highlight], max_bytes: int = MAX_GIF_BYTES) -> bytes:
    """A GIF of the play round each moment, with as much of each as fits."""
    clips = [_clip(moment) for moment in moments]
    length = CLIP_FRAMES
    while True:
        gif = BytesIO()
        save_gif((frame for clip in clips for frame in _middle(clip, length)), gif)
        data = gif.getvalue()
        if len(data) < max_bytes or length == 1:
            return data
        length = max(1, min(length - 1, length * max_bytes // len(data)))


def _clip(moment: Highlight) -> list[Image.Image]:
    steps, end = CLIP_FRAMES * GIF_STEPS, moment.run.replay.steps
    first = max(1, min(moment.step - steps // 2, end - steps))
    frames = film(*moment.run, range(first, min(first + steps, end + 1), GIF_STEPS))
    return list(map(paletted, frames))


def _middle(clip: list[Image.Image], length: int) -> list[Image.Image]:
    return clip[max(0, len(clip) - length) // 2 :][:length]


def _enlarged(picture: Image.Image, zoom: int) -> Image.Image:
    return picture.resize((picture.width * zoom, picture.height * zoom), Image.Resampling.NEAREST)
