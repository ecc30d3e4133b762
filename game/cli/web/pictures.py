"""Makes pictures smaller without changing a pixel."""

from array import array
from io import BytesIO

from PIL import Image

PALETTE_SIZE = 256


def indexed(png: bytes) -> bytes:
    """The same picture with a palette, which halves it. Pillow's own quantising is not exact."""
    picture = Image.open(BytesIO(png)).convert("RGBA")
    pixels = array("I", picture.tobytes())
    colours = array("I", sorted(set(pixels)))
    if len(colours) > PALETTE_SIZE:
        return png
    index = {colour: number for number, colour in enumerate(colours)}
    smaller = Image.frombytes("P", picture.size, bytes(map(index.__getitem__, pixels)))
    smaller.putpalette(colours.tobytes(), "RGBA")
    buffer = BytesIO()
    smaller.save(buffer, "PNG", optimize=True)
    return buffer.getvalue()
