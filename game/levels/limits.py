"""Levels come from strangers, so everything about one is bounded."""

MAX_BYTES = 20_000_000  # a map with its tilesets and templates, packed or unpacked
MAX_CELLS = 1_000_000
MAX_OBJECTS = 5_000
MAX_ELEMENTS = 100_000  # of XML, in one file
MAX_DEPTH = 64  # of XML, and so of groups
MAX_DISTANCE = 2_000_000  # of anything from the origin, in tiles
MAX_THING_SIZE = 200  # of a door, a wind, a flood or a mover, in tiles
MAX_PATH = 20_000  # the length of all movers' paths together, in tiles
MAX_TEXT = 500  # characters of a title or a sign
