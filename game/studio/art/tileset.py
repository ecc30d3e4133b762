"""The tileset that makers paint with in Tiled. Maps store its tile ids, so those never change."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np

from game.studio.art.atlas import drawings
from game.studio.art.pixels import CLEAR, Pixels, blank, stamp, to_image
from game.view.art import TILE
from game.view.scenery.neighbours import SE, SW, E, S, W
from game.view.scenery.themes import THEMES

COLUMNS, ROWS = 4, 5
FIRST_DECOR = 8
DECORATIONS = 12


def write_tileset(folder: Path) -> None:
    """Write rainhop.tsx and rainhop.png."""
    sheet = blank(COLUMNS * TILE, ROWS * TILE)
    size = {"tilewidth": str(TILE), "tileheight": str(TILE)}
    layout = {"tilecount": str(COLUMNS * ROWS), "columns": str(COLUMNS)}
    tileset = Element("tileset", {"version": "1.8", "name": "rainhop", **size, **layout})
    SubElement(tileset, "image", source="rainhop.png", width=str(COLUMNS * TILE), height=str(ROWS * TILE))
    for number, (kind, pixels) in _tiles().items():
        stamp(sheet, pixels, number % COLUMNS * TILE, number // COLUMNS * TILE)
        tile = SubElement(tileset, "tile", id=str(number), type=kind)
        if kind == "decor":
            properties = SubElement(tile, "properties")
            SubElement(properties, "property", name="decoration", type="int", value=str(number - FIRST_DECOR))
    indent(tileset, " ")
    with (folder / "rainhop.tsx").open("wb") as file:
        ElementTree(tileset).write(file, "UTF-8", xml_declaration=True)
        file.write(b"\n")
    to_image(sheet).save(folder / "rainhop.png", optimize=True)


def _tiles() -> dict[int, tuple[str, Pixels]]:
    theme = THEMES["paddies"]
    land, things = (
        {name: clip.frames[0][0] for name, clip in drawings(atlas).items()}
        for atlas in (theme.atlas, "things")
    )
    terrain = {
        "solid": land[f"ground.{E | S | W | SE | SW}"],
        "one_way": land["plank.joined.joined"],
        "spikes": things["spikes"],
        "crumble": things["crumble"],
    }
    tiles = {number: (kind, pixels[:TILE, :TILE]) for number, (kind, pixels) in enumerate(terrain.items())}
    for number, name in enumerate(theme.decorations[:DECORATIONS], FIRST_DECOR):
        tiles[number] = ("decor", _thumbnail(land[name]))
    return tiles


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
