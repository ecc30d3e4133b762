"""Packs the clips of each source folder into one picture and its index."""

import importlib
import json
import pkgutil
from pathlib import Path

from PIL import Image

from tools.art import painted
from tools.art.grids import SOURCES, read_clips
from tools.art.pixels import Drawing, Pixels, blank, stamp, to_indexed_image

MIN_WIDTH = 512


def atlas_names() -> list[str]:
    return sorted({folder.name for folder in SOURCES.iterdir() if folder.is_dir()} | _painted_names())


def drawings(atlas: str) -> dict[str, Drawing]:
    clips: dict[str, Drawing] = {}
    for path in sorted((SOURCES / atlas).glob("*.toml")):
        more = read_clips(path)
        if repeated := clips.keys() & more.keys():
            raise ValueError(f"{path.name}, clip {min(repeated)}: another file of {atlas} has that name too")
        clips |= more
    if atlas in _painted_names():
        clips |= importlib.import_module(f"{painted.__name__}.{atlas}").clips()
    return clips


def _pack(clips: dict[str, Drawing]) -> tuple[Image.Image, str]:
    """Lay frames on shelves, tallest first. Equal frames are stored once."""
    frames = {_identity(frame): frame for clip in clips.values() for frame, _ in clip.frames}
    width = max(MIN_WIDTH, *(frame.shape[1] for frame in frames.values()))
    places = {}
    x = y = bottom = 0
    for identity, frame in sorted(frames.items(), key=lambda item: -item[1].shape[0]):
        if x + frame.shape[1] > width:
            x, y = 0, bottom
        places[identity] = (x, y)
        x += frame.shape[1]
        bottom = max(bottom, y + frame.shape[0])
    sheet = blank(width, bottom)
    for identity, frame in frames.items():
        stamp(sheet, frame, *places[identity])

    lines = []
    for name, clip in clips.items():
        entry = {
            "size": clip.frames[0][0].shape[::-1],
            "pivot": clip.pivot,
            "once": clip.once,
            "frames": [[*places[_identity(frame)], hold] for frame, hold in clip.frames],
        }
        lines.append(f"{json.dumps(name)}:{json.dumps(entry, separators=(',', ':'))}")
    return to_indexed_image(sheet), "{\n" + ",\n".join(lines) + "\n}\n"


def write_atlas(atlas: str, folder: Path) -> None:
    if not (clips := drawings(atlas)):
        raise ValueError(f"{atlas} has no clips")
    picture, index = _pack(clips)
    picture.save(folder / f"{atlas}.png", optimize=True)
    (folder / f"{atlas}.json").write_text(index, "utf-8", newline="\n")


def _painted_names() -> set[str]:
    return {module.name for module in pkgutil.iter_modules(painted.__path__)}


def _identity(frame: Pixels) -> tuple[int, bytes]:
    return frame.shape[1], frame.tobytes()
