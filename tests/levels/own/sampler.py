"""A map that uses all that `theme = own` draws, and Tiled's own picture of it."""

import os
import subprocess
from io import BytesIO
from random import Random
from zipfile import ZipFile

from PIL import Image, ImageChops

from tests.programs import need

WIDTH, HEIGHT = 32, 18  # just the view, so that the camera cannot move
COMPARED = (0, 32, 512, 208)  # between the HUD and the ground that the things stand on
ROUNDING = 6  # of 255, through five layers that are partly clear
FLIPS = [flip << 29 for flip in range(8)]


def noise(size, seed, mode="RGBA", alphas=(0, 128, 255, 255)):
    """Every pixel differs from its neighbours, and some are clear or half clear."""
    random = Random(seed)
    picture = Image.frombytes("RGB", size, random.randbytes(3 * size[0] * size[1]))
    alpha = bytes(random.choices(alphas, k=size[0] * size[1]))
    picture.putalpha(Image.frombytes("L", size, alpha))
    return picture.convert(mode)


def layer(name, cells, attributes=""):
    data = ",".join(str(cells.get((x, y), 0)) for y in range(HEIGHT) for x in range(WIDTH))
    return (
        f'<layer name="{name}" width="{WIDTH}" height="{HEIGHT}" {attributes}>'
        f'<data encoding="csv">{data}</data></layer>'
    )


def write_map(folder, body, tile=16, attributes="", tilesets=""):
    """With a floor, a start and an exit."""
    floor = layer("ground", {(x, HEIGHT - 1): 9001 for x in range(WIDTH)})
    things = "".join(
        f'<object id="{900 + x}" type="{kind}" x="{x * tile}" y="{(HEIGHT - 1) * tile}"/>'
        for kind, x in (("start", 3), ("exit", 29))
    )
    (folder / "art").mkdir(exist_ok=True)
    Image.new("RGB", (tile, tile), "grey").save(folder / "art/floor.png")
    (folder / "a.tmx").write_text(
        f'<map orientation="orthogonal" width="{WIDTH}" height="{HEIGHT}" tilewidth="{tile}" '
        f'tileheight="{tile}" backgroundcolor="#305070" {attributes}>'
        f'<properties><property name="theme" value="own"/></properties>{tilesets}'
        f'<tileset firstgid="9001" name="floor" tilewidth="{tile}" tileheight="{tile}">'
        f'<image source="art/floor.png"/></tileset>'
        f'{body}{floor}<objectgroup name="things">{things}</objectgroup></map>'
    )
    return folder / "a.tmx"


def write_sampler(folder, tile=16, order="right-down"):
    t, random = tile, Random(1)
    (folder / "art").mkdir(parents=True)
    noise((2 * 3 + 4 * t + 3 * 2, 2 * 3 + 2 * t + 2), 1).save(folder / "art/sheet.png")
    # Tiled whitens a half-clear pixel as it tints it, and the game does not.
    noise((t + 8, 2 * t + 4), 2, alphas=(0, 255, 255)).save(folder / "art/tree.png")
    noise((2 * t, t // 2), 3, "RGB").quantize(16).save(folder / "art/log.png", transparency=3, bits=4)
    noise((37, 23), 4, "LA").save(folder / "art/mist.png")
    noise((50, 41), 5, "RGB").save(folder / "art/sky.png")
    keyed = noise((2 * t, t), 6, "RGB")
    keyed.paste("#ff00ff", (2, 2, t + 3, 6))
    keyed.save(folder / "art/keyed.png")
    (folder / "art/sheet.tsx").write_text(
        f'<tileset name="sheet" tilewidth="{t}" tileheight="{t}" margin="3" spacing="2">'
        '<image source="sheet.png"/></tileset>'
    )
    tilesets = (
        '<tileset firstgid="1" source="art/sheet.tsx"/>'
        f'<tileset firstgid="20" name="props" tilewidth="{2 * t}" tileheight="{2 * t + 4}" columns="0">'
        f'<tileoffset x="3" y="-2"/><tile id="0"><image width="{t + 8}" height="{2 * t + 4}" '
        f'source="art/tree.png"/></tile><tile id="5"><image width="{2 * t}" height="{t // 2}" '
        'source="art/log.png"/></tile></tileset>'
        f'<tileset firstgid="40" name="keyed" tilewidth="{t}" tileheight="{t}">'
        '<image source="art/keyed.png" trans="ff00ff"/></tileset>'
    )

    def strewn(gids, count):
        cells = [(random.randrange(WIDTH), random.randrange(2, 13)) for _ in range(count)]
        return {cell: random.choice(gids) + FLIPS[number % 8] for number, cell in enumerate(cells)}

    def tile_object(n):
        size = ("", f'width="{3 * (t + 8)}" height="{2 * t + 4}"')[n % 3 == 0]
        place = f'x="{(2 + n * 7 % 28) * t + n}" y="{(5 + n % 6) * t}" rotation="{90 * (n // 4)}"'
        return f'<object id="{n + 1}" gid="{20 + FLIPS[2 * (n % 4)]}" {place} {size}/>'

    props = "".join(map(tile_object, range(16)))
    body = (
        '<imagelayer name="sky" offsetx="-7" offsety="45" repeatx="1">'
        '<image source="art/sky.png"/></imagelayer>'
        + layer("background", strewn(range(1, 9), 150))
        + '<group name="far" offsetx="5" offsety="-3" opacity="0.8" tintcolor="#80c0ff">'
        + layer(
            "background 2", strewn([20, 25, 40, 41], 90), 'offsetx="-2" opacity="0.75" tintcolor="#ffe0a0"'
        )
        + layer("background hidden", strewn([1], 200), 'visible="0"')
        + f'</group><objectgroup name="props" offsety="4">{props}</objectgroup>'
        '<imagelayer name="mist" offsetx="3" opacity="0.25" repeatx="1" repeaty="1">'
        '<image source="art/mist.png"/></imagelayer>'
        '<imagelayer name="one" offsetx="100" offsety="70"><image source="art/tree.png"/></imagelayer>'
        + layer("foreground", strewn([3, 40], 30))
    )
    return write_map(folder, body, tile, f'renderorder="{order}"', tilesets)


def as_tiled_draws(path, zoom=1):
    out = path.parent.parent / "tiled.png"
    command = [need("tmxrasterizer"), "--no-smoothing", "--hide-layer", "things", path, out]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    picture = Image.open(out).convert("RGBA")
    picture = picture.resize((picture.width * zoom, picture.height * zoom), Image.Resampling.NEAREST)
    # Tiled widens its picture for the layers' offsets, and leaves the background colour out.
    picture = picture.crop((7 * zoom, 3 * zoom, 7 * zoom + 512, 3 * zoom + 288))
    return Image.alpha_composite(Image.new("RGBA", picture.size, "#305070"), picture).convert("RGB")


def largest_difference(one, other):
    difference = ImageChops.difference(one.crop(COMPARED), other.crop(COMPARED))
    return max(most for _, most in difference.getextrema())


def zipped(folder):
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder.parent))
    return data.getvalue()
