"""Levels come from strangers, so everything about one is bounded."""

from game.language import _
from game.levels.faults import grouped
from game.sim.level import LevelError

MAX_BYTES = 20_000_000  # a map with its tilesets and templates, packed or unpacked
MAX_CELLS = 1_000_000
MAX_OBJECTS = 5_000
MAX_ELEMENTS = 100_000  # of XML
MAX_ATTRIBUTES = 400_000  # in one file
MAX_TAG = 2_000_000  # bytes of one XML tag
MAX_NAME = 1_000  # characters of a name, a path or a number
MAX_DEPTH = 64  # of XML, and so of groups
MAX_TILE_KINDS = 20_000
MAX_PIXELS = 32_000_000  # of any position, offset or size
MAX_THING_SIZE = 200  # of a door, a wind, a flood or a mover, in tiles
MAX_PATH = 20_000  # the length of all movers' paths together, in tiles
MAX_CROWD = 32  # boxes, doors and checkpoints in one square of the simulation's index
MAX_TEXT = 500  # characters of a title or a sign
MAX_ZIP_ENTRIES = 2_000
MAX_MAPS = 60  # opened together

# A maker's own game.
MAX_MANIFEST = 100_000  # bytes
MAX_TITLE = 60  # letters
MAX_ENTRIES = 500  # of one list or table in it
MAX_CREDITS = 2_000  # characters
MAX_PAGES = 12  # of a story
MAX_MEDIA_FILE = 10_000_000  # bytes of one picture or sound
MAX_MEDIA_BYTES = 30_000_000  # of all that one level uses, or that arrive together
MAX_PICTURE_SIDE = 8_192
MAX_PICTURE_PIXELS = 8_400_000  # of all that one level uses: a little over 4096 x 2048
MAX_CUT_PIXELS = 16_000_000  # of its scenery, once each piece is stretched, turned and tinted
MAX_DRAWN_LAYERS = 64
MAX_SHEET_JSON = 1_000_000  # bytes
MAX_FRAMES = 256  # of a sprite sheet or a tile's animation
MAX_SPRITE_SIDE = 192
MAX_TUNE_SECONDS = 300  # a browser holds a tune's samples: 21 MB a minute
MAX_EFFECT_SECONDS = 10


def over_limit(limit: int, unit: str) -> LevelError:
    return LevelError(_("it is over the limit of {limit} {unit}").format(limit=grouped(limit), unit=unit))


class Budget:
    """What is left to spend on a map and all that it names, or on several maps opened together."""

    def __init__(self) -> None:
        self._bytes = MAX_BYTES
        self._elements = MAX_ELEMENTS
        self._media = MAX_MEDIA_BYTES

    def spend_on_media(self, size: int) -> None:
        self._media -= size
        if self._media < 0:
            raise over_limit(MAX_MEDIA_BYTES // 1_000_000, _("MB of pictures and sounds"))

    def spend(self, size: int = 0, elements: int = 0) -> None:
        self._bytes -= size
        self._elements -= elements
        if self._bytes < 0:
            raise over_limit(MAX_BYTES // 1_000_000, _("MB, packed or unpacked"))
        if self._elements < 0:
            raise over_limit(MAX_ELEMENTS, _("XML elements"))


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise LevelError(_("it has no width or no height"))
    if width * height > MAX_CELLS:
        message = _("at {width} x {height} it is over the limit of {limit} cells")
        raise LevelError(
            message.format(width=grouped(width), height=grouped(height), limit=grouped(MAX_CELLS))
        )
