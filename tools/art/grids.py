"""Reads a source file: parts drawn as text grids, and clips composed of them. docs/art.md has the format."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from game.paths import ASSETS
from tools.art.pixels import LETTERS, Drawing, Pixels, blank, from_grid, outlined, recoloured, stamp
from tools.source_errors import errors_in

SOURCES = ASSETS / "art" / "sources"
CLIP_KEYS = ("frames", "size", "pivot", "outline", "once", "like", "recolour", "flip")


def read_parts(path: Path) -> dict[str, Pixels]:
    parts = {}
    for name, grid in _read(path).get("parts", {}).items():
        with errors_in(f"{path.name}, part {name}"):
            parts[name] = from_grid(grid)
    return parts


def read_clips(path: Path) -> dict[str, Drawing]:
    source, parts = _read(path), read_parts(path)
    entries = source.get("clips", {})
    clips = {}
    for name, entry in entries.items():
        with errors_in(f"{path.name}, clip {name}"):
            inherited = entries[entry["like"]] if "like" in entry else {}
            clips[name] = _compose(source.get("defaults", {}) | inherited | entry, parts)
    return clips


@cache
def parts_of(source: str) -> dict[str, Pixels]:
    """For painters. `source` is such as "caves/terrain"."""
    return read_parts(SOURCES / f"{source}.toml")


@cache
def first_frame(source: str, clip: str) -> Pixels:
    return read_clips(SOURCES / f"{source}.toml")[clip].frames[0][0]


def _read(path: Path) -> dict[str, Any]:
    with errors_in(path.name):
        return tomllib.loads(path.read_text("utf-8"))


def _compose(clip: dict[str, Any], parts: dict[str, Pixels]) -> Drawing:
    if unknown := clip.keys() - CLIP_KEYS:
        raise ValueError(f"{min(unknown)!r} is not one of {', '.join(CLIP_KEYS)}")
    frames = []
    for hold, *placements in clip["frames"]:
        if not isinstance(hold, int) or hold < 1:
            raise ValueError(f"a frame starts with the ticks that it is held for, not {hold!r}")
        frames.append((_frame(clip, parts, placements), hold))
    if len({frame.shape for frame, _ in frames}) != 1:
        raise ValueError("it needs frames, all of one size")
    pivot_x, pivot_y = clip.get("pivot", (0, 0))
    return Drawing(frames, (pivot_x, pivot_y), clip.get("once", False))


def _frame(clip: dict[str, Any], parts: dict[str, Pixels], placements: list[str]) -> Pixels:
    width, height = clip.get("size") or parts[placements[0].split()[0]].shape[::-1]
    frame = blank(width, height)
    for placement in placements:
        place_part(frame, parts, *placement.split())
    if clip.get("outline"):
        frame = outlined(frame, clip["outline"])
    if clip.get("flip"):
        frame = np.flipud(frame)
    if "recolour" in clip:
        frame = recoloured(frame, *clip["recolour"])
    if unknown := set(frame.ravel().tolist()) - LETTERS:
        raise ValueError(f"{min(unknown)!r} is not in the palette")
    return frame


def place_part(
    frame: Pixels, parts: dict[str, Pixels], name: str, x: str = "0", y: str = "0", *changes: str
) -> None:
    part = parts[name]
    for change in changes:
        match change.split(">"):
            case ["mirror"]:
                part = np.fliplr(part)
            case ["flip"]:
                part = np.flipud(part)
            case ["turn"]:
                part = np.rot90(part, -1)
            case [old, new]:
                part = recoloured(part, old, new)
            case _:
                raise ValueError(f"{change!r} is not mirror, flip, turn or old>new")
    stamp(frame, part, int(x), int(y))
