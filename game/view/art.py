"""The compiled pictures, by name."""

import json
from typing import NamedTuple

from game.hosts.protocol import Images
from game.paths import ATLASES, in_game

TICKS_PER_SECOND = 20
TILE = 16  # pixels to a unit


class Picture(NamedTuple):
    """A rectangle of an image, and the point in it that is put on a thing's position."""

    image: int
    x: int
    y: int
    width: int
    height: int
    pivot_x: int = 0
    pivot_y: int = 0


class Clip(NamedTuple):
    ticks: tuple[Picture, ...]  # a held pose is listed once for each tick
    once: bool

    @property
    def seconds(self) -> float:
        return len(self.ticks) / TICKS_PER_SECOND

    def at(self, seconds: float) -> Picture:
        ticks, tick = self.ticks, int(seconds * TICKS_PER_SECOND)
        return ticks[-1] if self.once and tick >= len(ticks) else ticks[tick % len(ticks)]


class Art(dict[str, Clip]):
    """Clips by name. A clip is named ATLAS/NAME, and an atlas is read when first asked for."""

    def __init__(self, images: Images) -> None:
        self.images = images
        self.replaced: set[str] = set()  # what has a maker's sprites in place of ours, such as exit
        self._loaded: set[str] = set()

    def __hash__(self) -> int:  # type: ignore[override]
        """So that what is drawn with it can be cached."""
        return id(self)

    def __missing__(self, name: str) -> Clip:
        atlas = name.partition("/")[0]
        if atlas in self._loaded:
            raise KeyError(name)
        self.load(atlas)
        return self[name]

    def load(self, atlas: str) -> None:
        """Also tells the host that it will soon be drawn."""
        image = self.images.load(in_game(ATLASES / f"{atlas}.png"))
        if atlas in self._loaded:
            return
        self._loaded.add(atlas)
        for clip, entry in json.loads(in_game(ATLASES / f"{atlas}.json").read_bytes()).items():
            ticks: list[Picture] = []
            for x, y, hold in entry["frames"]:
                ticks += [Picture(image, x, y, *entry["size"], *entry["pivot"])] * hold
            self[f"{atlas}/{clip}"] = Clip(tuple(ticks), entry["once"])
            if "own" in entry:
                self.replaced.add(clip.partition(".")[0])
