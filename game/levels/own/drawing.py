"""Reads what Tiled draws of a map, for `theme = own`."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from game.language import _
from game.levels.elements import colour_of, number_in
from game.levels.faults import Fault
from game.levels.layers import Layer
from game.levels.limits import MAX_DRAWN_LAYERS, over_limit
from game.levels.map_objects import MapObject, TileObject
from game.levels.own.files import MediaFiles
from game.levels.own.media import NO_TINT, Animation, Drawing, DrawnLayer, Frame, Sheet
from game.levels.own.names import IGNORE, Names
from game.levels.own.tile_pictures import TILE, TilePictures
from game.levels.tiles import Bounds, plane_of, rows_of
from game.levels.tilesets import FLIPPED_ACROSS, TILE_NUMBER, Tilesets, find_tile
from game.levels.vocabulary import OBJECT_CLASSES
from game.sim.things.kinds import KINDS

NIGHT = bytes((20, 16, 32))  # behind a map with no Background Color
LARGEST_SPRITE = 128


class DrawingReader:
    def __init__(
        self,
        tiled: Any,
        tilesets: Tilesets,
        names: Names,
        bounds: Bounds,
        files: MediaFiles,
        faults: list[Fault],
    ) -> None:
        self._tiled, self._tilesets, self._names = tiled, tilesets, names
        self._corner = bounds.left * TILE, bounds.top * TILE
        self._pictures = TilePictures(tiled, files)
        self._faults = faults

    def read(
        self,
        root: Element,
        layers: Sequence[Layer],
        objects: Iterable[TileObject],
        things: Sequence[MapObject],
    ) -> tuple[Drawing, dict[str, Sheet]]:
        width, height = self._tiled.tilewidth, self._tiled.tileheight
        if not {width, height} <= {TILE, TILE // 2}:
            message = _(
                "its tiles are {width} x {height} pixels, so its pictures are scaled to tiles of 16 x 16"
            )
            self._faults.append(Fault("warning", message.format(width=width, height=height)))
        start = next((thing.place.layer for thing in things if thing.kind == "start"), "")
        by_layer = defaultdict(list)
        for each in objects:
            by_layer[each.layer].append(each)
        drawn = [self._layer(layer, by_layer[layer]) for layer in layers]
        if sum(map(bool, drawn)) > MAX_DRAWN_LAYERS:
            raise over_limit(MAX_DRAWN_LAYERS, _("layers with pictures"))
        split = _layers_behind_the_hero(layers, start)
        x, y = self._to_level(number_in(root, "parallaxoriginx"), number_in(root, "parallaxoriginy"))
        order = root.get("renderorder", "")
        drawing = Drawing(
            colour_of(root, "backgroundcolor")[:3] or NIGHT,
            (x, y),
            (-1 if "left" in order else 1, -1 if "up" in order else 1),
            tuple(filter(None, drawn[:split])),
            tuple(filter(None, drawn[split:])),
        )
        return drawing, self._sheets(things)

    def _sheets(self, things: Iterable[MapObject]) -> dict[str, Sheet]:
        """A class that is placed as one of the maker's own tiles looks like the first of them."""
        sheets: dict[str, Sheet] = {}
        for thing in things:
            wanted = thing.kind in KINDS and thing.kind not in (*sheets, "start")
            if wanted and thing.tile and not thing.tile[0].is_built_in:
                tileset, gid = thing.tile
                # Tiled's enemies face left, and sprites face right.
                flip = FLIPPED_ACROSS if "facing" in KINDS[thing.kind].properties else 0
                flip *= thing.kind != "wind"
                frames = self._pictures.in_cell(tileset, gid & TILE_NUMBER | flip, NO_TINT)
                width, height = frames[0].cut.size
                if max(width, height) <= LARGEST_SPRITE:
                    idle = tuple(Frame(cut, 0, 0, time) for cut, x, y, time in frames)
                    sheets[thing.kind] = Sheet((width, height), {"idle": idle})
        return sheets

    def _to_level(self, x: float, y: float) -> tuple[float, float]:
        return x * self._pictures.scale[0] - self._corner[0], y * self._pictures.scale[1] - self._corner[1]

    def _layer(self, layer: Layer, objects: list[TileObject]) -> DrawnLayer | None:
        if not (layer.visible and layer.tint[3]):
            return None
        element = layer.element
        drawn = DrawnLayer(*self._to_level(layer.x, layer.y), layer.parallax, layer.characters, {})
        if element.tag == "layer":
            drawn = self._tiles(layer, drawn)
        elif element.tag == "objectgroup":
            drawn = self._objects(layer, drawn, objects)
        elif (image := element.find("image")) is not None and image.get("source"):
            cut = self._pictures.whole(image, "")
            frame = self._pictures.laid(cut, (0, 0), cut.across, cut.down, layer.tint)
            repeats = element.get("repeatx") == "1", element.get("repeaty") == "1"
            drawn = drawn._replace(animations={0: (frame,)}, repeats=repeats)
        return drawn if drawn.animations else None

    def _tiles(self, layer: Layer, drawn: DrawnLayer) -> DrawnLayer:
        rows, animations = defaultdict(list), dict[int, Animation]()
        met = {0}
        for row, left, gids in rows_of(self._tiled, layer._replace(x=0.0, y=0.0)):
            rows[row].append((left, array("I", gids)))
            for gid in sorted(set(gids) - met):
                met.add(gid)
                tileset = find_tile(self._tilesets.of_map, gid)[0]
                kinds = (layer.meaning.kind, self._names.of_tile(tileset, gid).kind)
                if tileset and not any(kind == IGNORE or kind in OBJECT_CLASSES for kind in kinds):
                    animations[gid] = self._pictures.in_cell(tileset, gid, layer.tint)
        in_order = {row: sorted(runs) for row, runs in rows.items()}
        return drawn._replace(animations=animations, rows=in_order, is_terrain=plane_of(layer) == "terrain")

    def _objects(self, layer: Layer, drawn: DrawnLayer, objects: list[TileObject]) -> DrawnLayer:
        if layer.element.get("draworder") != "index":
            objects = sorted(objects, key=lambda each: each.y)
        animations = {
            number: self._pictures.in_object(
                tileset, gid, corners, (*layer.tint[:3], layer.tint[3] * opacity)
            )
            for number, (_layer, tileset, gid, corners, _y, opacity) in enumerate(objects)
        }
        return drawn._replace(animations=animations)


def _layers_behind_the_hero(layers: Sequence[Layer], start: str) -> int:
    """A foreground layer is in front, and so is one that lies over the start and over every tile layer."""
    planes = [plane_of(layer) for layer in layers]
    count = planes.index("foreground") if "foreground" in planes else len(layers)
    solid = [
        number + 1
        for number, layer in enumerate(layers)
        if layer.name == start or layer.element.tag == "layer" or planes[number] == "background"
    ]
    return min(count, max(solid, default=count))
