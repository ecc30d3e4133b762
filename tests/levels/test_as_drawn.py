"""Each thing is where Tiled's own renderer draws it, and points the same way."""

import os
import subprocess
from itertools import product

import pytest
from PIL import Image

from game.levels.load import read_file
from tests.programs import need

PLOT, COLUMNS = 320, 12  # each object has a square of the map to itself
ALIGNMENTS = ("unspecified", "topleft", "top", "topright", "left", "center", "right", "bottom", "bottomright")
FLIPS = (0, 0x8000_0000, 0x4000_0000, 0xC000_0000)
ANGLES = (0, 90, 180, 270, -90, 30, 200)


def drawn_and_read(folder, objects, tilesets=""):
    """For each object: Tiled's picture of its plot, its thing's box in that picture, and its thing."""
    rows = -(-len(objects) // COLUMNS)
    corners = [(n % COLUMNS * PLOT, n // COLUMNS * PLOT) for n in range(len(objects))]
    placed = "".join(
        f'<object id="{n + 1}" type="wind" x="{x + PLOT / 2}" y="{y + PLOT / 2}" {rest}</object>'
        for n, ((x, y), rest) in enumerate(zip(corners, objects, strict=True))
    )
    (folder / "a.tmx").write_text(
        f'<map orientation="orthogonal" width="{COLUMNS * PLOT // 16}" height="{rows * PLOT // 16}" '
        f'tilewidth="16" tileheight="16">{tilesets}<objectgroup>{placed}</objectgroup></map>'
    )
    command = [need("tmxrasterizer"), "--no-smoothing", folder / "a.tmx", folder / "a.png"]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    picture, draft = Image.open(folder / "a.png").convert("RGBA"), read_file(folder / "a.tmx")
    assert picture.size == (COLUMNS * PLOT, rows * PLOT)
    for (x, y), thing in zip(corners, draft.level.things, strict=True):
        left, bottom = (thing.x - thing.size[0] / 2) * 16 - x, picture.height - thing.y * 16 - y
        box = (left, bottom - thing.size[1] * 16, left + thing.size[0] * 16, bottom)
        yield picture.crop((x, y, x + PLOT, y + PLOT)), box, thing


def tileset(gid, alignment="unspecified", offset=(0, 0), direction="up"):
    return (
        f'<tileset firstgid="{gid}" name="t{gid}" tilewidth="32" tileheight="48" tilecount="1" columns="0" '
        f'objectalignment="{alignment}"><tileoffset x="{offset[0]}" y="{offset[1]}"/><tile id="0">'
        f'<properties><property name="direction" value="{direction}"/></properties>'
        f'<image width="32" height="48" source="{direction}.png"/></tile></tileset>'
    )


@pytest.fixture
def folder(tmp_path):
    """With blue pictures, each red at the end that it points to."""
    for name, tip in {"up": (12, 0, 20, 8), "left": (0, 20, 8, 28), "right": (24, 20, 32, 28)}.items():
        picture = Image.new("RGBA", (32, 48), "blue")
        picture.paste("red", tip)
        picture.save(tmp_path / f"{name}.png")
    return tmp_path


def test_a_tile_is_where_tiled_draws_it_however_it_is_aligned_offset_stretched_flipped_and_rotated(folder):
    tilesets = "".join(tileset(gid, side, (20, -9)) for gid, side in enumerate(ALIGNMENTS, 1))
    sizes = ("", 'width="64" height="24"', 'width="16" height="72"')
    objects = [
        f'gid="{gid + flip}" rotation="{ANGLES[n % 7]}" {size}>'
        for n, (gid, flip, size) in enumerate(product(range(1, 10), FLIPS, sizes))
    ]
    for text, (picture, box, _) in zip(objects, drawn_and_read(folder, objects, tilesets), strict=True):
        assert box == pytest.approx(picture.getbbox(), abs=1.5), text


def test_a_shape_fills_the_box_that_tiled_draws_it_in(folder):
    shapes = (
        'width="96" height="32">',
        'width="96" height="32"><ellipse/>',
        '><polygon points="-20,-10 60,0 40,90"/>',
        '><polyline points="10,10 80,-40 50,70"/>',
    )
    objects = [f'rotation="{angle}" {shape}' for shape, angle in product(shapes, ANGLES)]
    for text, (picture, box, _) in zip(objects, drawn_and_read(folder, objects), strict=True):
        assert box == pytest.approx(picture.getbbox(), abs=5), text  # Tiled adds an outline and a shadow


def test_a_wind_blows_the_way_that_tiled_shows_it_pointing(folder):
    ways = ("up", "left", "right")
    tilesets = "".join(tileset(gid, direction=way) for gid, way in enumerate(ways, 1))
    objects = [
        f'gid="{gid + flip}" rotation="{angle}">' for gid, flip, angle in product((1, 2, 3), FLIPS, ANGLES)
    ]
    downwards = set()
    for number, (picture, box, wind) in enumerate(drawn_and_read(folder, objects, tilesets), 1):
        tip = picture.getchannel("R").getbbox()
        x, y = (tip[0] + tip[2] - box[0] - box[2]) / 2, (tip[1] + tip[3] - box[1] - box[3]) / 2
        if y > abs(x):
            downwards.add(number)
        else:
            assert wind.facing == (0 if -y > abs(x) else 1 if x > 0 else -1), objects[number - 1]
    faults = read_file(folder / "a.tmx").faults
    assert {fault.place.object_id for fault in faults if "blow down" in fault.message} == downwards != set()
