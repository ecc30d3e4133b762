"""The palette that makers use in Tiled. Maps store its tile ids, so those never change."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np

from game.levels.objects import FLOOD_SPEED, GUST_SPEED, MOVER_SPEED, UPDRAFT_SPEED
from game.levels.vocabulary import CENTRED, DECORATIONS
from game.sim.enemies.kinds import BOSSES, ENEMIES
from game.sim.level import COLOURS
from game.view.art import TILE
from game.view.scenery.neighbours import SE, SW, E, S, W
from game.view.scenery.themes import THEMES
from tools.art.atlas import drawings
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, stamp, to_indexed_image

PICTURES = "rainhop-palette"
FIRST_DECOR = 8
FIRST_OBJECT = 20
# In the order of their ids. Add to the end only.
OBJECTS = (
    *("start", "exit", "checkpoint", "gem", "lotus", "sign", "spring", "box", "trap", "mover"),
    *("key.gold", "key.jade", "key.coral", "door.gold", "door.jade", "door.coral"),
    *("patroller", "charger", "cannon", "flyer", "wind.up", "wind.left", "wind.right", "flood"),
    *("boss.brute", "boss.rooster", "boss.hound", "boss.thunder_lord"),
)


class Tile(NamedTuple):
    name: str  # its class, then perhaps a dot and which of them it is
    pixels: Pixels
    properties: Mapping[str, str | float] = {}


def write_tileset(folder: Path) -> None:
    """Write rainhop.tsx, and a picture for each of its tiles."""
    clips = {
        name: clip for atlas in ("things", "enemies", "weather") for name, clip in drawings(atlas).items()
    }
    clips["start"] = drawings("heroes")["toad.idle"]
    tiles = _terrain(clips) | {n: _object(name, clips) for n, name in enumerate(OBJECTS, FIRST_OBJECT)}
    height, width = np.max([tile.pixels.shape for tile in tiles.values()], axis=0)
    tileset = Element("tileset", version="1.8", name="rainhop", tilewidth=str(width), tileheight=str(height))
    tileset.attrib |= {"tilecount": str(len(tiles)), "columns": "0", "objectalignment": "bottom"}
    (folder / PICTURES).mkdir(exist_ok=True)
    # Tiled lists tiles in the file's order, and decor is wanted least.
    for number, tile in sorted(tiles.items(), key=lambda item: item[1].name.startswith("decor")):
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
    return Element("property", name=name, type=type(value).__name__, value=f"{value:g}")


def _terrain(clips: Mapping[str, Drawing]) -> dict[int, Tile]:
    theme = THEMES["paddies"]
    land = {name: _first(clip) for name, clip in drawings(theme.atlas).items()}
    shapes = {
        "solid": land[f"ground.{E | S | W | SE | SW}"],
        "one_way": land["plank.joined.joined"],
        "spikes": _first(clips["spikes"]),
        "crumble": _first(clips["crumble"]),
    }
    tiles = {n: Tile(kind, pixels[:TILE, :TILE]) for n, (kind, pixels) in enumerate(shapes.items())}
    for n, name in enumerate(theme.decorations[:DECORATIONS]):
        tiles[FIRST_DECOR + n] = Tile(f"decor.{n}", _thumbnail(land[name]), {"decoration": n})
    return tiles


def _object(name: str, clips: Mapping[str, Drawing]) -> Tile:
    kind, _, which = name.partition(".")
    if kind in ENEMIES or kind == "boss":
        enemy = BOSSES[which] if which else ENEMIES[kind]
        pixels = _anchored(kind, clips[f"{enemy.NAME}.{enemy.STATES[0]}"])
        return Tile(name, pixels[:, ::-1], {"kind": which} if which else {})
    colour = {"colour": which} if which in COLOURS else {}
    match kind:
        case "exit" | "checkpoint":
            clip = clips["exit.open" if kind == "exit" else "checkpoint.raised"]
            return Tile(name, _anchored(kind, clips[f"footing.{kind}"], clip))
        case "door":
            door, lock = _first(clips[name]).copy(), _first(clips[f"lock.{which}"])
            stamp(door, lock, (door.shape[1] - lock.shape[1]) // 2, (door.shape[0] - lock.shape[0]) // 2)
            return Tile(name, door, colour)
        case "mover":
            platform = blank(3 * TILE, TILE)
            stamp(platform, _first(clips[name]), 0, 0)
            return Tile(name, platform, {"across": 6.0, "speed": MOVER_SPEED, "up": 0.0})
        case "wind":
            gust = _framed(_first(clips["updraft" if which == "up" else f"gust.{which}"]), which)
            speed = UPDRAFT_SPEED if which == "up" else GUST_SPEED
            return Tile(name, gust, {"direction": which, "speed": speed})
        case "flood":
            mud = np.vstack([_first(clips[part]) for part in ("flood.crest", "flood", "flood")])
            return Tile(name, mud[: 3 * TILE, : 3 * TILE], {"speed": FLOOD_SPEED})
        case "sign":
            return Tile(name, _anchored(kind, clips[name]), {"text": ""})
    return Tile(name, _anchored(kind, clips[name]), colour)


def _first(clip: Drawing) -> Pixels:
    return clip.frames[0][0]


def _anchored(kind: str, *clips: Drawing) -> Pixels:
    """In whole cells, with the thing's position at the middle of the bottom edge, or else at the centre."""
    reach = 6 * TILE
    sheet = blank(2 * reach, 2 * reach)
    for clip in clips:
        stamp(sheet, _first(clip), reach - clip.pivot[0], reach - clip.pivot[1])
    rows, columns = (np.abs(places + 0.5 - reach).max() for places in np.nonzero(sheet != CLEAR))
    up, aside = int(rows // TILE + 1) * TILE, int(columns // (TILE // 2) + 1) * TILE // 2
    return sheet[reach - up : reach + (up if kind in CENTRED else 0), reach - aside : reach + aside]


def _framed(streaks: Pixels, direction: str) -> Pixels:
    """Wind is nearly invisible when it stands still, so it gets an edge and an arrow."""
    arrow = blank(3 * TILE, 3 * TILE)
    for row in range(10):
        arrow[12 + row, 23 - row : 25 + row] = "a"
    arrow[22:36, 21:27] = "a"
    pixels = np.pad(streaks[1 : 3 * TILE - 1, 1 : 3 * TILE - 1], 1, constant_values="a")
    stamp(pixels, np.rot90(arrow, {"up": 0, "left": 1, "right": -1}[direction]), 0, 0)
    return pixels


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
