"""Turns a level's own pictures into the host's images, and frees them afterwards."""

from collections.abc import Generator, Iterable, Sequence

from game.hosts.protocol import Images
from game.levels.own.media import Cut, Png
from game.view.art import Picture
from game.view.own.pixels import RGBA, Pixels, cut_out

TALLEST_IMAGE = 2048


class PictureStore:
    def __init__(self, images: Images) -> None:
        self._images = images
        self._decoded: dict[Png, bytes] = {}
        self._uploaded: list[int] = []
        self.ready = False

    def decode(self, cuts: Iterable[Cut]) -> Generator[None, None, None]:
        """Yields while the host works. A file that the host cannot read stays clear."""
        pngs = list(dict.fromkeys(cut.png for cut in cuts))
        for png, rgba in zip(pngs, (yield from self._images.decode([png.data for png in pngs])), strict=True):
            length = RGBA * png.width * png.height
            self._decoded[png] = rgba if len(rgba) == length else bytes(length)
        self.ready = True

    def keep_only(self, cuts: Iterable[Cut]) -> None:
        self._decoded = {cut.png: self._decoded[cut.png] for cut in cuts}

    def pixels(self, cut: Cut) -> Pixels:
        return cut_out(cut, self._decoded[cut.png])

    def upload(self, pieces: Sequence[Pixels]) -> list[Picture]:
        """Pieces of one width are stacked in one image, which a browser draws from much faster."""
        stacks: list[list[tuple[int, int]]] = []  # of each piece's number and its top
        room: dict[int, tuple[list[tuple[int, int]], int]] = {}  # by width: the last stack, and its height
        for number, (width, height, _rgba) in enumerate(pieces):
            stack, top = room.get(width, ([], TALLEST_IMAGE))
            if top + height > TALLEST_IMAGE:
                stack, top = [], 0
                stacks.append(stack)
            stack.append((number, top))
            room[width] = stack, top + height
        pictures: dict[int, Picture] = {}
        for stack in stacks:
            width, rgba = pieces[stack[0][0]].width, b"".join(pieces[number].rgba for number, top in stack)
            self._uploaded.append(image := self._images.upload(width, len(rgba) // (RGBA * width), rgba))
            for number, top in stack:
                pictures[number] = Picture(image, 0, top, width, pieces[number].height)
        return [pictures[number] for number in range(len(pieces))]

    def close(self) -> None:
        while self._uploaded:
            self._images.discard(self._uploaded.pop())
