"""The palette that makers use in Tiled. Maps store its tile ids, so those never change."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent, parse

import numpy as np

from game.levels.palette import tile_properties
from game.levels.vocabulary import DECORATIONS
from game.paths import LEVELS
from game.sim.things.kinds import KINDS
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing
from game.view.art import TILE
from game.view.scenery.neighbours import SE, SW, E, S, W
from game.view.scenery.themes import THEMES
from game.view.things.looks import LOOKS
from tools.art.atlas import drawings
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, stamp, to_indexed_image

PICTURES = "rainhop-palette"


class Tile(NamedTuple):
    name: str  # its class, then perhaps a dot and which of them it is
    pixels: Pixels
    properties: Mapping[str, str | float] = {}


def write_tileset(folder: Path) -> None:
    """Write rainhop.tsx, and a picture for each of its tiles."""
    ids = _ids_in_use()
    tiles = _terrain(ids)
    for thing in (thing for kind in KINDS.values() for thing in kind.variants()):
        number = ids.setdefault(thing.label, max(ids.values()) + 1)
        tiles[number] = Tile(thing.label, _picture(thing), tile_properties(thing))
    height, width = np.max([tile.pixels.shape for tile in tiles.values()], axis=0)
    tileset = Element("tileset", version="1.8", name="rainhop", tilewidth=str(width), tileheight=str(height))
    tileset.attrib |= {"tilecount": str(len(tiles)), "columns": "0", "objectalignment": "bottom"}
    (folder / PICTURES).mkdir(exist_ok=True)
    # Tiled lists tiles in the file's order, and decor is wanted least.
    for number, tile in sorted(tiles.items(), key=lambda item: (item[1].name.startswith("decor"), item[0])):
        picture, source = to_indexed_image(tile.pixels), f"{PICTURES}/{tile.name}.png"
        picture.save(folder / source, optimize=True)
        entry = SubElement(tileset, "tile", id=str(number), type=tile.name.partition(".")[0])
        if tile.properties:
            SubElement(entry, "properties").extend([_property(*pair) for pair in tile.properties.items()])
        SubElement(entry, "image", width=str(picture.width), height=str(picture.height), source=source)
    indent(tileset, " ")
    with (folder / "rainhop.tsx").open("wb") as file:
        ElementTree(tileset).write(file, "UTF-8", xml_declaration=True)
        file.write(b"\n")


def _property(name: str, value: str | float) -> Element:
    if isinstance(value, str):
        return Element("property", name=name, value=value)
    text = str(value).lower() if isinstance(value, bool) else f"{value:g}"
    return Element("property", name=name, type=type(value).__name__, value=text)


def _ids_in_use() -> dict[str, int]:
    """By the tile's name. A new tile gets the next id."""
    tiles = parse(LEVELS / "rainhop.tsx").iterfind("tile")
    return {Path(tile[-1].attrib["source"]).stem: int(tile.attrib["id"]) for tile in tiles}


@cache
def _atlas(name: str) -> dict[str, Drawing]:
    return drawings(name)


def _terrain(ids: dict[str, int]) -> dict[int, Tile]:
    theme = THEMES["paddies"]
    land = {name: _first(clip) for name, clip in drawings(theme.atlas).items()}
    shapes = {
        "solid": land[f"ground.{E | S | W | SE | SW}"],
        "one_way": land["plank.joined.joined"],
        "spikes": _first(_atlas("things")["spikes"]),
        "crumble": _first(_atlas("things")["crumble"]),
        "brittle": _first(_atlas("things")["brittle"]),
        "water": _first(_atlas("water")["icon"]),
    }
    tiles = {n: Tile(kind, pixels[:TILE, :TILE]) for n, (kind, pixels) in enumerate(shapes.items())}
    for n in range(DECORATIONS):
        number = ids.setdefault(f"decor.{n}", max(ids.values()) + 1)
        tiles[number] = Tile(f"decor.{n}", _thumbnail(land[theme.decoration(n)]), {"decoration": n})
    return tiles


def _picture(thing: Thing) -> Pixels:
    names = (name.split("/") for name in LOOKS[thing.kind](thing).icon())
    clips = [_atlas(atlas)[clip] for atlas, clip in names]
    if not (thing.is_sized or "width" in thing.properties):
        pixels = _anchored(clips, thing.centred)
        return pixels[:, ::-1] if isinstance(thing, Spawn) else pixels  # an enemy begins by facing left
    # The tile's size is the thing's. The first clip fills it, and the others go in its middle.
    first, *others = map(_first, clips)
    height, width = (-(-side // TILE) * TILE for side in first.shape)
    pixels = blank(width, height)
    stamp(pixels, first, 0, 0)
    for other in others:
        stamp(pixels, other, (width - other.shape[1]) // 2, (height - other.shape[0]) // 2)
    return pixels


def _first(clip: Drawing) -> Pixels:
    return clip.frames[0][0]


def _anchored(clips: list[Drawing], centred: bool) -> Pixels:
    """In whole cells, with the thing's position at the middle of the bottom edge, or else at the centre."""
    reach = 6 * TILE
    sheet = blank(2 * reach, 2 * reach)
    for clip in clips:
        stamp(sheet, _first(clip), reach - clip.pivot[0], reach - clip.pivot[1])
    rows, columns = (np.abs(places + 0.5 - reach).max() for places in np.nonzero(sheet != CLEAR))
    up, aside = int(rows // TILE + 1) * TILE, int(columns // (TILE // 2) + 1) * TILE // 2
    return sheet[reach - up : reach + (up if centred else 0), reach - aside : reach + aside]


def _thumbnail(pixels: Pixels) -> Pixels:
    """Shrunk to stand in one cell. Each pixel takes the commonest colour of those it replaces."""
    height, width = pixels.shape
    step = -(-max(height, width) // TILE)
    square = blank(step * TILE, step * TILE)
    stamp(square, pixels, (step * TILE - width) // 2, step * TILE - height)
    small = blank(TILE, TILE)
    for y, x in np.ndindex(TILE, TILE):
        block = square[y * step :, x * step :][:step, :step]
        letters, counts = np.unique(block[block != CLEAR], return_counts=True)
        if 3 * counts.sum() >= block.size:
            small[y, x] = letters[counts.argmax()]
    return small
