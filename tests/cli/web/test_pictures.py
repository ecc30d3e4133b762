from io import BytesIO

from PIL import Image

from game.cli.web.pictures import indexed
from game.paths import ATLASES


def pixels(png):
    return Image.open(BytesIO(png)).convert("RGBA").tobytes()


def test_atlases_keep_every_pixel():
    atlases = [path.read_bytes() for path in ATLASES.glob("*.png")]
    assert atlases
    assert all(pixels(indexed(png)) == pixels(png) for png in atlases)


def test_a_picture_with_too_many_colours_is_left_as_it_is():
    buffer = BytesIO()
    Image.frombytes("RGB", (300, 1), b"".join(n.to_bytes(3) for n in range(300))).save(buffer, "PNG")
    assert indexed(buffer.getvalue()) == buffer.getvalue()
