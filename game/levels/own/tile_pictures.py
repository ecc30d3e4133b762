"""Finds the picture of a tile, and lays it down as Tiled does."""

from typing import Any
from xml.etree.ElementTree import Element

from game.language import _
from game.levels.documents import beside
from game.levels.elements import colour_of, number_in
from game.levels.faults import quoted
from game.levels.limits import MAX_CUT_PIXELS, MAX_FRAMES, MAX_PICTURE_SIDE, MAX_TILE_KINDS, over_limit
from game.levels.own.files import MediaFiles
from game.levels.own.media import Animation, Cut, Frame, Point, Tint, nearest
from game.levels.own.png import measure_png
from game.levels.pytmx_reader import read_flips
from game.levels.tilesets import TILE_NUMBER, Tileset
from game.paths import LEVELS
from game.sim.level import LevelError

TILE = 16  # the game's pixels to a cell
SLANT_COST = 8  # a slanted picture is cut pixel by pixel, and any other row by row
FRAME_COST = MAX_CUT_PIXELS // (5 * MAX_TILE_KINDS)  # in pixels, so that small frames are bounded too


class TilePictures:
    """Its callers give the map's pixels, and get the game's."""

    def __init__(self, tiled: Any, files: MediaFiles) -> None:
        self._files = files
        self._cell = tiled.tilewidth, tiled.tileheight
        self.scale = TILE / tiled.tilewidth, TILE / tiled.tileheight
        self._cuts: set[Cut] = set()
        self._pixels_left = MAX_CUT_PIXELS

    def in_cell(self, tileset: Tileset, gid: int, tint: Tint) -> Animation:
        """From the top left corner of its cell. A larger tile stands on the bottom left one."""
        across, over, diagonal = read_flips(gid)
        frames = []
        for cut, milliseconds in self.frames_of(tileset, gid):
            width, height = cut.box[2:]
            left, bottom, stretch = 0.0, float(self._cell[1]), (1.0, 1.0)
            if tileset.root.get("tilerendersize") == "grid":
                stretch = self._cell[0] / width, self._cell[1] / height
                if tileset.root.get("fillmode") == "preserve-aspect-fit":
                    stretch = (min(stretch), min(stretch))
                left, bottom = (self._cell[0] - width * stretch[0]) / 2, (bottom + height * stretch[1]) / 2
            size = width * stretch[0], height * stretch[1]
            wide, tall = size[::-1] if diagonal else size
            x, y = left + tileset.offset[0] * stretch[0], bottom + tileset.offset[1] * stretch[1] - tall
            sideways, downwards = (-wide if across else wide, 0.0), (0.0, -tall if over else tall)
            top, side = (downwards, sideways) if diagonal else (sideways, downwards)
            frames.append(self.laid(cut, (x + wide * across, y + tall * over), top, side, tint, milliseconds))
        return tuple(frames)

    def in_object(self, tileset: Tileset, gid: int, corners: list[Point], tint: Tint) -> Animation:
        """`corners` are its top left, bottom left, top right and bottom right, before any flip."""
        across, over, _diagonal = read_flips(gid)
        first = 2 * across + over
        (x, y), right, below = corners[first], corners[first ^ 2], corners[first ^ 1]
        edges = (right[0] - x, right[1] - y), (below[0] - x, below[1] - y)
        return tuple(self.laid(cut, (x, y), *edges, tint, time) for cut, time in self.frames_of(tileset, gid))

    def laid(
        self, cut: Cut, at: Point, across: Point, down: Point, tint: Tint, milliseconds: int = 100
    ) -> Frame:
        (x, y), across, down = (
            (round(x * self.scale[0], 3) + 0.0, round(y * self.scale[1], 3) + 0.0)
            for x, y in (at, across, down)
        )
        cut = cut._replace(across=across, down=down, tint=tint)
        width, height = cut.size
        if max(width, height) > MAX_PICTURE_SIDE:
            raise over_limit(MAX_PICTURE_SIDE, _("pixels each way in a stretched picture"))
        self._pixels_left -= FRAME_COST
        if cut not in self._cuts:
            self._cuts.add(cut)
            self._pixels_left -= width * height * (SLANT_COST if cut.is_slanted else 1)
        if self._pixels_left < 0:
            raise over_limit(MAX_CUT_PIXELS, _("pixels of stretched, turned and tinted pictures"))
        return Frame(cut, nearest(x + cut.corner[0]), nearest(y + cut.corner[1]), milliseconds)

    def whole(self, image: Element, file: str, is_built_in: bool = False) -> Cut:
        """All of an <image> that `file` holds."""
        if not (source := image.get("source")):
            raise LevelError(_("a picture is stored inside the map or a tileset. Save it as a PNG file"))
        if is_built_in:
            return Cut.of(measure_png((LEVELS / source).read_bytes()))
        return Cut.of(self._files.picture(beside(file, source)))._replace(clear=colour_of(image, "trans")[:3])

    def frames_of(self, tileset: Tileset, gid: int) -> list[tuple[Cut, int]]:
        number = (gid & TILE_NUMBER) - tileset.first_gid
        tile = tileset.tiles.get(number)
        frames = [] if tile is None else tile.findall("animation/frame")
        if len(frames) > MAX_FRAMES:
            raise over_limit(MAX_FRAMES, _("frames or tags"))
        timed = [(int(number_in(frame, "tileid")), int(number_in(frame, "duration"))) for frame in frames]
        return [(self._cut(tileset, number), max(time, 1)) for number, time in timed or [(number, 100)]]

    def _cut(self, tileset: Tileset, number: int) -> Cut:
        root, tile = tileset.root, tileset.tiles.get(number)
        if (image := root.find("image")) is not None:
            cut = self.whole(image, tileset.file)
            sizes = ("tilewidth", "tileheight", "margin", "spacing")
            width, height, margin, spacing = (max(int(number_in(root, name)), 0) for name in sizes)
            # Tiled counts the columns again from the picture, which may have been widened since.
            columns = (cut.png.width - margin + spacing) // max(width + spacing, 1)
            row, column = divmod(number, max(columns, 1))
            x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        elif tile is not None and (image := tile.find("image")) is not None:
            cut = self.whole(image, tileset.file, tileset.is_built_in)
            x, y, width, height = (int(number_in(tile, name)) for name in ("x", "y", "width", "height"))
            width, height = width or cut.png.width, height or cut.png.height
        else:
            raise _lacks(tileset, number)
        if not (0 <= x < x + width <= cut.png.width and 0 <= y < y + height <= cut.png.height):
            raise _lacks(tileset, number)
        return cut._replace(box=(x, y, width, height))


def _lacks(tileset: Tileset, number: int) -> LevelError:
    message = _("the tileset {name} has no picture for its tile {number}")
    return LevelError(message.format(name=quoted(tileset.root.get("name", "")), number=number))
