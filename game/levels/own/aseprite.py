"""Reads a sprite sheet: a PNG with the JSON that Aseprite exports, or a PNG alone."""

import json
import re
from typing import Any

from game.language import _
from game.levels.documents import PICTURES, SHEETS, beside
from game.levels.limits import MAX_FRAMES, MAX_SHEET_JSON, MAX_SPRITE_SIDE, over_limit
from game.levels.own.files import MediaFiles, naming
from game.levels.own.media import Animation, Cut, Frame, Png, Sheet
from game.sim.level import LevelError

PLAIN_TAG = "idle"  # of a sheet that has none
LONGEST_FRAME = 10_000  # milliseconds


def read_sheet(path: str, files: MediaFiles) -> Sheet:
    with naming(path):
        if path.lower().endswith(PICTURES):
            png = files.picture(path)
            return Sheet(_cell(png.width, png.height), {PLAIN_TAG: (Frame(Cut.of(png), 0, 0),)})
        data = files.read(path, (*SHEETS, ".png"))
        if len(data) > MAX_SHEET_JSON:
            raise over_limit(MAX_SHEET_JSON // 1_000_000, _("MB"))
        try:
            return _sheet(json.loads(data), path, files)
        except json.JSONDecodeError as error:
            raise LevelError(_("it is not JSON: see line {line}").format(line=error.lineno)) from error
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            message = _("it is not the JSON Data of Aseprite's File > Export Sprite Sheet")
            raise LevelError(message) from error


def _sheet(document: Any, path: str, files: MediaFiles) -> Sheet:
    entries, meta = document["frames"], document["meta"]
    entries = list(entries.values() if isinstance(entries, dict) else entries)  # its Hash, or its Array
    if max(len(entries), len(meta.get("frameTags", ()))) > MAX_FRAMES:
        raise over_limit(MAX_FRAMES, _("frames or tags"))
    image = meta["image"].replace("\\", "/")
    if re.match("/|[A-Za-z]:", image):  # older versions write the whole path on the maker's machine
        image = image.rpartition("/")[2]
    png = files.picture(beside(path, image))
    frames = tuple(_frame(entry, png) for entry in entries)
    cells = [entry.get("sourceSize", entry["frame"]) for entry in entries]
    size = _cell(max(int(cell["w"]) for cell in cells), max(int(cell["h"]) for cell in cells))
    tags = {
        re.sub("[ -]", "_", tag["name"].strip().lower()): _tagged(tag, frames)
        for tag in meta.get("frameTags", ())
    }
    keys = [part["keys"][0] for part in meta.get("slices", ()) if "pivot" in part["keys"][0]]
    if not keys:
        return Sheet(size, tags or {PLAIN_TAG: frames})
    x, y = (int(keys[0]["bounds"][axis] + keys[0]["pivot"][axis]) for axis in "xy")
    if max(abs(x), abs(y)) > 2 * MAX_SPRITE_SIDE:
        raise ValueError
    return Sheet(size, tags or {PLAIN_TAG: frames}, (x, y))


def _cell(width: int, height: int) -> tuple[int, int]:
    if min(width, height) < 1:
        raise ValueError
    if max(width, height) > MAX_SPRITE_SIDE:
        raise over_limit(MAX_SPRITE_SIDE, _("pixels each way in a frame"))
    return width, height


def _frame(entry: Any, png: Png) -> Frame:
    x, y, width, height = (int(entry["frame"][name]) for name in "xywh")
    _cell(width, height)
    if min(x, y) < 0 or x + width > png.width or y + height > png.height or entry.get("rotated"):
        raise LevelError(_("its frames do not fit its picture. Export the two again, together"))
    left, top = (int(entry.get("spriteSourceSize", {}).get(axis, 0)) for axis in "xy")
    if not 0 <= min(left, top) <= max(left, top) < MAX_SPRITE_SIDE:
        raise ValueError
    milliseconds = max(1, min(int(entry.get("duration", 100)), LONGEST_FRAME))
    return Frame(Cut.of(png, (x, y, width, height)), left, top, milliseconds)


def _tagged(tag: Any, frames: Animation) -> Animation:
    first, last = int(tag["from"]), int(tag["to"])
    if not 0 <= first <= last < len(frames):
        raise LevelError(_("a tag names frames that it does not have. Export it again, with every frame"))
    tagged, direction = frames[first : last + 1], tag.get("direction", "")
    tagged = tagged[::-1] if "reverse" in direction else tagged
    return tagged + tagged[-2:0:-1] if "pingpong" in direction else tagged
