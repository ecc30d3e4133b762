"""Turns text grids into the files that a maker would export: PNGs, and Aseprite's JSON."""

import json
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from game.publish.own.atlases import png_of
from game.publish.web.packing import Files
from tools.art.grids import place_part
from tools.art.pixels import Pixels, blank, outlined


class Studio:
    """Reads a source with a [palette], [parts] and [sheets]. Frames are written as in docs/art.md."""

    def __init__(self, name: str) -> None:
        source = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))
        self._palette: dict[str, str] = source["palette"]
        self._sheets = source["sheets"]
        self._painted: dict[str, Mapping[str, list[Pixels]]] = {}
        self.parts = {
            name: np.array([list(row) for row in grid.split()]) for name, grid in source["parts"].items()
        }

    def add_sheet(self, name: str, tags: Mapping[str, list[Pixels]], milliseconds: int) -> None:
        """One that code has painted."""
        self._painted[name] = tags
        size = next(iter(tags.values()))[0].shape[::-1]
        self._sheets[name] = {"size": size, "tags": {tag: [[milliseconds]] * len(tags[tag]) for tag in tags}}

    def frames(self, sheet: str, tag: str) -> list[Pixels]:
        if sheet in self._painted:
            return self._painted[sheet][tag]
        frames = []
        for _milliseconds, *placements in self._sheets[sheet]["tags"][tag]:
            frame = blank(*self._sheets[sheet]["size"])
            for placement in placements:
                place_part(frame, self.parts, *placement.split())
            frames.append(outlined(frame, "K") if self._sheets[sheet].get("outline", True) else frame)
        return frames

    def sheet(self, name: str) -> Files:
        """In one row, as Aseprite's Horizontal Strip."""
        (width, height), tags = self._sheets[name]["size"], self._sheets[name]["tags"]
        times = [frame[0] for frames in tags.values() for frame in frames]
        ends = np.cumsum([len(frames) for frames in tags.values()]).tolist()
        frames = [
            {"frame": {"x": number * width, "y": 0, "w": width, "h": height}, "duration": time}
            for number, time in enumerate(times)
        ]
        spans = [
            {"name": tag, "from": end - len(tags[tag]), "to": end - 1, "direction": "forward"}
            for tag, end in zip(tags, ends, strict=True)
        ]
        index = json.dumps({"frames": frames, "meta": {"image": f"{name}.png", "frameTags": spans}}, indent=1)
        strip = np.hstack([frame for tag in tags for frame in self.frames(name, tag)])
        return {f"art/{name}.png": self.png(strip), f"art/{name}.json": f"{index}\n".encode()}

    def files(self, sheets: Sequence[str], pictures: Mapping[str, Pixels]) -> Files:
        files = {f"art/{name}.png": self.png(pixels) for name, pixels in pictures.items()}
        return files | {name: data for sheet in sheets for name, data in self.sheet(sheet).items()}

    def png(self, pixels: Pixels) -> bytes:
        numbers = np.zeros(128, np.uint8)
        numbers[[ord(letter) for letter in self._palette]] = range(1, len(self._palette) + 1)
        image = Image.fromarray(numbers[np.ascontiguousarray(pixels, "U1").view(np.uint32)])
        colours = [ImageColor.getcolor(colour, "RGBA") for colour in ("#00000000", *self._palette.values())]
        image.putpalette(bytes(np.array(colours, np.uint8)), "RGBA")
        return png_of(image)
