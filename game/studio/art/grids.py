"""Reads a source file: parts drawn as text grids, and clips composed of them. docs/art.md has the format."""

import tomllib
from pathlib import Path
from typing import Any

import numpy as np

from game.paths import ASSETS
from game.studio.art.pixels import Drawing, Pixels, blank, from_grid, outlined, recoloured, stamp

SOURCES = ASSETS / "art" / "sources"


def read_parts(path: Path) -> dict[str, Pixels]:
    parts = {}
    for name, grid in tomllib.loads(path.read_text("utf-8")).get("parts", {}).items():
        try:
            parts[name] = from_grid(grid)
        except ValueError as error:
            raise ValueError(f"{path.name}, part {name}: {error}") from error
    return parts


def read_clips(path: Path) -> dict[str, Drawing]:
    source = tomllib.loads(path.read_text("utf-8"))
    parts = read_parts(path)
    entries = source.get("clips", {})
    clips = {}
    for name, entry in entries.items():
        try:
            inherited = entries[entry["like"]] if "like" in entry else {}
            clips[name] = _compose(source.get("defaults", {}) | inherited | entry, parts)
        except (KeyError, ValueError) as error:
            raise ValueError(f"{path.name}, clip {name}: {error!r}") from error
    return clips


def _compose(clip: dict[str, Any], parts: dict[str, Pixels]) -> Drawing:
    frames = []
    for hold, *placements in clip["frames"]:
        width, height = clip.get("size") or parts[placements[0].split()[0]].shape[::-1]
        frame = blank(width, height)
        for placement in placements:
            _place(frame, parts, *placement.split())
        if clip.get("outline"):
            frame = outlined(frame, clip["outline"])
        if clip.get("flip"):
            frame = np.flipud(frame)
        if "recolour" in clip:
            frame = recoloured(frame, *clip["recolour"])
        frames.append((frame, hold))
    pivot_x, pivot_y = clip.get("pivot", (0, 0))
    return Drawing(frames, (pivot_x, pivot_y), clip.get("once", False))


def _place(
    frame: Pixels, parts: dict[str, Pixels], name: str, x: str = "0", y: str = "0", *changes: str
) -> None:
    part = parts[name]
    for change in changes:
        if change == "mirror":
            part = np.fliplr(part)
        elif change == "flip":
            part = np.flipud(part)
        elif change == "turn":
            part = np.rot90(part, -1)
        else:
            old, new = change.split(">")
            part = recoloured(part, old, new)
    stamp(frame, part, int(x), int(y))
