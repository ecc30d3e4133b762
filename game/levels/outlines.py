"""The points of a map's object, in pixels from its own position."""

from math import cos, radians, sin
from typing import TypeAlias
from xml.etree.ElementTree import Element

from game.levels.elements import finite, number_in
from game.levels.tilesets import Tileset

Points: TypeAlias = list[tuple[float, float]]


def corners(source: Element, tileset: Tileset | None, tile: Element | None) -> Points:
    """A rectangle's position is its top left corner. A tile's depends on its tileset."""
    width, height = number_in(source, "width"), number_in(source, "height")
    left = top = 0.0
    if tileset:
        image = None if tile is None else tile.find("image")
        picture, prefix = (tileset.root, "tile") if image is None else (image, "")
        width = width or number_in(picture, f"{prefix}width")
        height = height or number_in(picture, f"{prefix}height")
        alignment = tileset.root.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        left = 0.0 if "left" in alignment else -width if "right" in alignment else -width / 2
        top = 0.0 if "top" in alignment else -height if "bottom" in alignment else -height / 2
    return [(x, y) for x in (left, left + width) for y in (top, top + height)]


def line_points(line: Element) -> Points:
    pairs = (pair.partition(",") for pair in line.get("points", "").split(" ") if pair)
    points = [(finite(x, "<points>"), finite(y, "<points>")) for x, _, y in pairs] or [(0.0, 0.0)]
    return points + points[:1] if line.tag == "polygon" else points


def rotated(points: Points, degrees: float) -> Points:
    # Rounded, so that every machine gets the same level.
    c, s = round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)
    return [(c * x - s * y, s * x + c * y) for x, y in points]
