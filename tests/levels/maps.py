"""A clean map with a little of everything, and the ways of saying the same in Tiled's format."""

import base64
import gzip
import shutil
import struct
import zlib
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.paths import LEVELS
from tests.playing import tmx

FLIPS = (0x8000_0000, 0x4000_0000, 0xA000_0000, 0)
TERRAIN = """
    #...................#...................
    #...................#...................
    #...................#...................
    #.......====........#...................
    #...................#...................
    #.......................................
    #.......................................
    #..............^^.......................
    ##########%%%###########################
    ##########...###########################
"""
THINGS = (
    ("start", 3, 2),
    ("sign", 4, 2, {"text": "Cóc kiện trời"}),
    ("gem", 6, 3),
    ("key", 8.5, 3, {"colour": "jade"}),
    ("door", 20.5, 2, {"colour": "jade", "size": (1, 3)}),
    ("mover", 24, 6, {"path": [(30, 7.5)], "speed": 2.5}),
    ("patroller", 27, 2, {"facing": "right"}),
    ("flyer", 31, 8),
    ("exit", 37, 2),
)
CLEAN = tmx(TERRAIN, *THINGS, title="Đồng khô")
INPUTS = "R*62 RJ*12 R*130 RJ*20 R*60"
PALETTE = {
    tile.find("image").get("source").split("/")[1].removesuffix(".png"): tile
    for tile in ElementTree.parse(LEVELS / "rainhop.tsx").iter("tile")
}


def copy_palette(folder):
    shutil.copy(LEVELS / "rainhop.tsx", folder)
    shutil.copytree(LEVELS / "rainhop-palette", folder / "rainhop-palette", dirs_exist_ok=True)


def write(element, path):
    path.parent.mkdir(exist_ok=True)
    ElementTree.ElementTree(element).write(path, "UTF-8", xml_declaration=True)
    return path


def cells_of(root):
    return [int(cell) for cell in root.find(".//data").text.split(",")]


def set_cells(root, cells):
    root.find(".//data").text = ",".join(map(str, cells))


def scale(element, **factors):
    for name, (factor, shift) in factors.items():
        if name in element.attrib:
            element.set(name, str(float(element.get(name)) * factor + shift))


def packed(compression):
    def change(root, folder):
        raw = b"".join(struct.pack("<I", cell) for cell in cells_of(root))
        data = root.find(".//data")
        data.attrib = {"encoding": "base64"} | ({"compression": compression} if compression else {})
        pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[compression]
        data.text = base64.b64encode(pack(raw)).decode()

    return change


def infinite(root, folder):
    """Drawn up and to the left of the origin."""
    root.set("infinite", "1")
    data = root.find(".//data")
    SubElement(data, "chunk", x="-21", y="-5", width="40", height="10").text, data.text = data.text, None
    for thing in root.iter("object"):
        scale(thing, x=(1, -21 * 16), y=(1, -5 * 16))


def infinite_and_packed(root, folder):
    packed("zlib")(root, folder)
    infinite(root, folder)


def palette_objects(root, folder, alignment="bottom"):
    for thing in root.iterfind(".//object[@type!='mover']"):
        kind, properties = thing.attrib.pop("type"), thing.find("properties")
        tile = PALETTE[f"{kind}.jade" if kind in ("key", "door") else kind]
        width, height = (int(tile.find("image").get(side)) for side in ("width", "height"))
        left, top = float(thing.get("x")), float(thing.get("y"))
        if kind != "door":
            thing.remove(thing.find("point"))
            left, top = left - width / 2, top - (height / 2 if kind in ("gem", "key", "flyer") else height)
        across, down = {
            "bottom": (0.5, 1),
            "topleft": (0, 0),
            "center": (0.5, 0.5),
            "right": (1, 0.5),
            "": (0, 1),
        }[alignment]
        gid = int(tile.get("id")) + 1 + (FLIPS[0] if kind == "patroller" else 0)
        box = {"x": left + across * width, "y": top + down * height, "width": width, "height": height}
        thing.attrib |= {name: str(value) for name, value in {"gid": gid, **box}.items()}
        if kind != "sign":
            thing.remove(properties)


def own_tileset(root, folder, name="tiles/bộ ô.tsx"):
    """The palette under another name, so that the file itself must be read."""
    tileset = ElementTree.parse(LEVELS / "rainhop.tsx").getroot()
    for image in tileset.iter("image"):
        image.set("source", f"../{image.get('source')}")
    root.find("tileset").set("source", name)
    return tileset, write(tileset, folder / name)


def aligned(alignment):
    def change(root, folder):
        palette_objects(root, folder, alignment)
        tileset, path = own_tileset(root, folder)
        tileset.set("objectalignment", alignment or "unspecified")
        write(tileset, path)

    return change


def collision_shapes(root, folder):
    tileset, path = own_tileset(root, folder)
    for tile in tileset.iter("tile"):
        SubElement(SubElement(tile, "objectgroup"), "object", id="1", type="trap", width="16", height="16")
    write(tileset, path)


def templates(root, folder):
    palette_objects(root, folder)
    for thing in root.iter("object"):
        template, name = Element("template"), f"templates/{thing.get('id')}.tx"
        SubElement(template, "tileset", firstgid="1", source="../rainhop.tsx")
        inherited = {key: thing.attrib.pop(key) for key in list(thing.attrib) if key not in ("id", "x", "y")}
        SubElement(template, "object", inherited).extend(list(thing))
        thing[:] = []
        thing.set("template", name)
        write(template, folder / name)


def groups(root, folder):
    """Offsets that cancel out, and a hidden group full of things."""
    terrain, things = root.find("layer"), root.find("objectgroup")
    hidden = SubElement(root, "group", name="old", visible="0")
    hidden.extend(ElementTree.fromstring(tmx("#" * 40, ("start", 1, 1))).findall("objectgroup"))
    outer = SubElement(root, "group", name="Foreground", offsetx="32", offsety="-16")
    inner = SubElement(outer, "group", name="inner", offsetx="0.5")
    terrain.attrib |= {"offsetx": "-33", "offsety": "17.25"}
    for thing in things:
        scale(thing, x=(1, -32.5), y=(1, 16))
    for layer in (terrain, things):
        root.remove(layer)
        inner.append(layer)
    SubElement(root, "imagelayer", name="empty")


def flipped_tiles(root, folder):
    set_cells(root, [cell and cell | FLIPS[n % 4] for n, cell in enumerate(cells_of(root))])


def custom_properties(root, folder):
    """Among them, names that pytmx has its own uses for."""
    for properties in [*root.iter("properties"), SubElement(root.find("layer"), "properties")]:
        for name in (
            "name",
            "width",
            "type",
            "visible",
            "points",
            "gid",
            "role",
            "characters",
            "source",
            "data",
        ):
            SubElement(properties, "property", name=name, type="int", value="7")
        SubElement(properties, "property", name="notes").text = "two\nlines"
        nested = SubElement(properties, "property", name="stats", type="class", propertytype="Stats")
        SubElement(SubElement(nested, "properties"), "property", name="only", value="heavy")


def tile_size(width, height):
    def change(root, folder):
        root.attrib |= {"tilewidth": str(width), "tileheight": str(height)}
        across, down = (width / 16, 0), (height / 16, 0)
        for thing in root.iter("object"):
            scale(thing, x=across, width=across, y=down, height=down)
        root.find(".//polyline").set("points", f"0,0 {6 * width},{-1.5 * height}")

    return change


def shouting(root, folder):
    for thing in root.iter("object"):
        thing.set("type", f" {thing.get('type').upper()} ")
    for entry in root.iterfind(".//object//property[@name!='text']"):
        entry.attrib = {key: value.title().replace("Colour", "Color") for key, value in entry.items()}


VARIANTS = {
    "csv": lambda root, folder: None,
    "base64": packed(""),
    "zlib": packed("zlib"),
    "gzip": packed("gzip"),
    "infinite": infinite,
    "infinite zlib": infinite_and_packed,
    "palette objects": palette_objects,
    "own tileset": own_tileset,
    **{f"aligned {side}": aligned(side) for side in ("", "topleft", "center", "right")},
    "collision shapes": collision_shapes,
    "templates": templates,
    "groups": groups,
    "flipped tiles": flipped_tiles,
    "custom properties": custom_properties,
    "32 by 32": tile_size(32, 32),
    "70 by 24": tile_size(70, 24),
    "any case": shouting,
}


def variant(name, folder):
    root = ElementTree.fromstring(CLEAN)
    VARIANTS[name](root, folder)
    return write(root, folder / "draft.tmx")
