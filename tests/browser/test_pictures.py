"""The page must draw what the desktop draws."""

from array import array
from io import BytesIO

import pygame
import pytest
from PIL import Image, ImageChops

from game.hosts.pygame.images import PygameImages
from game.paths import ATLASES
from tests.browser.hands import Keys, play, start_first_level

VIEW = (512, 288)

SCENE = """
from game.view.art import Art
from game.view.canvas import Canvas

art = Art(images)
toad = art["heroes/toad.run"].at(0)
chunk = Canvas(art)
chunk.fill("leaf", 0, 30, 64, 10)
chunk.picture(toad, 20, 32)
chunk.picture(toad, 60, 32, mirrored=True)
baked = chunk.bake(64, 40)

canvas = Canvas(art)
canvas.fill("haze", 0, 0, 512, 288)
for row, opacity in enumerate(OPACITIES):
    canvas.fill("coral", 3, 90 * row + 5, 501, 7, opacity)
    for x, mirrored, zoom in [(5, False, 1), (60, True, 1), (130, False, 2), (230, True, 3)]:
        canvas.picture(toad, x, 90 * row + 88, mirrored, opacity, zoom)
    canvas.picture(baked, 290, 90 * row + 20, False, opacity)
    canvas.picture(baked, 520, 90 * row - 9, True, opacity, 2)
canvas.piece(baked, 7, 9, 30, 28, 250, 270)
draws = canvas.draws
"""

# Notes what the game asks of the host's images, from the start of a level.
RECORD = """
import asyncio
[task] = [task for task in asyncio.all_tasks() if task.get_coro().__name__ == "main"]
host = task.get_coro().cr_frame.f_locals["host"]
bakes, bake = [], host.images.bake

def noted_bake(width, height, draws):
    bakes.append((bake(width, height, draws), width, height, list(draws)))
    return bakes[-1][0]

host.images.bake = noted_bake
"""


def painted(images, draws):
    surface = pygame.Surface(VIEW, depth=32)
    images.paint(surface, draws)
    return Image.frombytes("RGB", VIEW, pygame.image.tobytes(surface, "RGB"))


def largest_difference(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


def on_the_desktop(player):
    """The page's last draw list, painted by pygame from the same atlases and bakes."""
    atlases, bakes, draws = player.python(
        "{path.name: image for path, image in host.images._loaded.items()}, bakes, list(host._shown)"
    )
    images = PygameImages()
    numbers = {number: images.load(ATLASES / name) for name, number in atlases.items()}

    def renumbered(draws):
        return array(
            "i", [numbers[value] if at % 11 == 0 and value >= 0 else value for at, value in enumerate(draws)]
        )

    for number, width, height, baked in bakes:
        numbers[number] = images.bake(width, height, renumbered(baked))
    return painted(images, renumbered(draws))


def difference_between_hosts(probe, scene):
    """`scene` is code that makes `draws` from `images`."""
    desktop = {"images": PygameImages()}
    exec(scene, desktop)
    probe.python(f"images = host.images\n{scene}")
    probe.tick()
    return largest_difference(probe.picture(), painted(desktop["images"], desktop["draws"]))


# The two round a blend differently, and blends overlap.
@pytest.mark.parametrize(("opacities", "tolerance"), [((255, 0, 255), 0), ((200, 128, 77), 3)])
def test_flips_zooms_and_bakes_match_the_desktop(probe, opacities, tolerance):
    assert difference_between_hosts(probe, f"OPACITIES = {opacities}\n{SCENE}") <= tolerance
    assert len(probe.picture().getcolors(10_000)) > 10


def test_the_title_and_play_match_the_desktop(visit):
    player = visit().open()
    player.wait_for("clock.waiting")
    player.python(RECORD)
    player.to_title().tick(60)
    assert largest_difference(player.picture(), on_the_desktop(player)) <= 3
    start_first_level(player, lambda: player.keyboard.press("Enter"))
    for inputs in ("R*60 RJ*10", "L*12"):
        play(player, inputs, Keys(player).hold)
        assert len(player.picture().getcolors(100_000)) > 15
        assert largest_difference(player.picture(), on_the_desktop(player)) <= 3


DRAW_FILES = """
from pathlib import Path
from game.view.art import Art, Picture
from game.view.canvas import Canvas

canvas = Canvas(Art(images))
canvas.fill("white", 0, 0, 512, 288)
for row, (name, data) in enumerate(FILES.items()):
    Path(FOLDER, name).write_bytes(data)
    picture, baked = Picture(images.load(Path(FOLDER, name)), 0, 0, 16, 16), Canvas(canvas.art)
    baked.picture(picture, 0, 0)
    canvas.picture(picture, 0, 16 * row)
    canvas.picture(baked.bake(16, 16), 16, 16 * row)
draws = canvas.draws
"""


def ordinary_pngs():
    """Every colour type, with filtered rows, and with the magenta that the desktop takes for clear."""
    pixels = [
        (255, 17 * x, 255 - 17 * y, min(255 - 17 * x, 30 * (15 - y))) for y in range(16) for x in range(16)
    ]
    source = Image.new("RGBA", (16, 16))
    source.putdata(pixels)
    kinds = {mode: (source.convert(mode), {}) for mode in ("RGBA", "RGB", "LA", "L", "1")}
    kinds["soft palette"] = (source.quantize(), {})
    kinds["magenta palette"] = (source.convert("RGB").quantize(), {})
    kinds["keyed palette"] = (source.convert("L").quantize(4), {"bits": 2, "transparency": 1})
    kinds["keyed colour"] = (source.convert("RGB"), {"transparency": (255, 17, 255)})
    files = {}
    for name, (image, options) in kinds.items():
        image.save(file := BytesIO(), "PNG", **options)
        files[f"{name}.png"] = file.getvalue()
    return files


def test_both_hosts_draw_and_bake_any_ordinary_png_as_pillow_reads_it(probe, tmp_path):
    files = ordinary_pngs()
    desktop = {"images": PygameImages(), "FILES": files, "FOLDER": tmp_path}
    exec(DRAW_FILES, desktop)
    on_desktop = painted(desktop["images"], desktop["draws"])
    expected = Image.new("RGBA", VIEW, on_desktop.getpixel((100, 0)))
    for row, data in enumerate(files.values()):
        for x in (0, 16):
            expected.alpha_composite(Image.open(BytesIO(data)).convert("RGBA"), (x, 16 * row))
    probe.python(f"images, FILES, FOLDER = host.images, {files}, '/tmp'\n{DRAW_FILES}")
    probe.tick()
    assert largest_difference(on_desktop, expected.convert("RGB")) <= 2
    assert largest_difference(probe.picture(), expected.convert("RGB")) <= 2


@pytest.mark.parametrize("height", [20, 40, 60])
def test_a_bake_shows_nothing_of_one_that_was_discarded(probe, height):
    scene = f"""
from game.view.art import Art
from game.view.canvas import Canvas

old, new, canvas = (Canvas(Art(images)) for _ in range(3))
old.fill("coral", 0, 0, 64, 40)
images.discard(old.bake(64, 40).image)
new.fill("leaf", 10, 10, 20, 80)
canvas.fill("haze", 0, 0, 512, 288)
canvas.picture(new.bake(64, {height}), 30, 30)
draws = canvas.draws
"""
    assert difference_between_hosts(probe, scene) == 0
    assert len(probe.picture().getcolors()) == 2


def test_an_old_theme_is_freed_before_what_the_new_level_asked_for_and_comes_back_the_same(probe):
    probe.frame.evaluate(
        """() => {
            window.sources = new Set();
            const { drawImage } = CanvasRenderingContext2D.prototype;
            CanvasRenderingContext2D.prototype.drawImage = function (source, ...args) {
                if (source instanceof ImageBitmap) sources.add(source);
                drawImage.call(this, source, ...args);
            };
        }"""
    )

    def show(name, frames=1):
        for x in range(frames):
            probe.python(f"del draws[:]; draws.extend([{name}, 0, 0, 512, 288, {x}, 0, 512, 288, 0, 255])")
            probe.tick()

    def load(name):
        probe.python(f"{name} = host.images.load(ATLASES / '{name}.png')")

    for name in ("enemies", "bay"):
        load(name)
        show(name)
    before = probe.picture()
    assert len(before.getcolors(10_000)) > 3
    # A level opens: it asks for its atlases, the old picture is wiped away, and no enemy is in sight.
    load("enemies")
    load("mountain")
    show("bay", 30)
    assert probe.frame.evaluate("[...sources].map((bitmap) => bitmap.width > 0)") == [True, True]
    show("mountain", 100)
    assert probe.frame.evaluate("[...sources].map((bitmap) => bitmap.width > 0)") == [True, False, True]
    show("bay")
    assert largest_difference(probe.picture(), before) == 0


def test_only_a_changed_draw_list_is_drawn(probe):
    probe.frame.evaluate(
        """() => {
            window.drawn = 0;
            const { drawImage } = CanvasRenderingContext2D.prototype;
            CanvasRenderingContext2D.prototype.drawImage = function (...args) {
                drawn++;
                drawImage.apply(this, args);
            };
        }"""
    )
    probe.python("palette = host.images.load(ATLASES / 'palette.png')")
    probe.python("draws.extend([palette, 1, 1, 1, 1, 0, 0, 8, 8, 0, 255])")
    probe.tick(5)
    assert probe.frame.evaluate("drawn") == 1
    probe.python("draws[5] = 40")
    probe.tick(5)
    assert probe.frame.evaluate("drawn") == 2


STRIPES = """
from game.view.art import Art
from game.view.canvas import Canvas

canvas = Canvas(Art(host.images))
canvas.fill("white", 0, 0, 512, 288)
for x in range(1, 511, 2):
    canvas.fill("coral", x, 0, 1, 288)
draws = canvas.draws
"""
WHITE, CORAL, INK = (0xFF, 0xFD, 0xF4), (0xEE, 0x54, 0x48), (0x1C, 0x12, 0x29)


def picture_on_screen(player, zoom):
    player.python(f"host.set_view(512, 288, {zoom})")
    player.tick()
    screen = player.screenshot()
    return screen.crop(ImageChops.difference(screen, Image.new("RGB", screen.size, INK)).getbbox())


def test_a_whole_zoom_is_exact_and_any_other_is_even_and_sharp(visit):
    player = visit(device_scale_factor=2).open().to_title().take_over()
    player.python(STRIPES)

    picture = picture_on_screen(player, 1.5)
    assert picture.size == (1536, 864)
    assert [picture.getpixel((x, 400)) for x in range(1530)] == ([WHITE] * 3 + [CORAL] * 3) * 255

    picture = picture_on_screen(player, 1.25)
    assert picture.size == (1280, 720)
    row = [picture.getpixel((x, 400)) for x in range(1270)]
    assert row.count(WHITE) == pytest.approx(row.count(CORAL), abs=10)  # even
    assert row.count(WHITE) + row.count(CORAL) > 0.55 * len(row)  # and sharp


def test_boxes_move_and_cut_as_on_the_desktop(probe):
    scene = """
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.viewport import Box

canvas = Canvas(Art(images))
canvas.fill("haze", 0, 0, 512, 288)
with canvas.inside(Box(40, 30, 300, 100), scroll=(7, 20)) as outer:
    outer.sprite("ui/logo", 100, 40, mirrored=True)
    with outer.inside(Box(200, 60, 200, 200)) as inner:
        inner.sprite("title/picture", -100, -100)
    outer.sprite("ui/logo", 100, 120)
canvas.sprite("ui/logo", 300, 220)
draws = canvas.draws
"""
    assert difference_between_hosts(probe, scene) == 0
