"""Draws a sprite sheet to paint over: our sprites faintly, a row to each clip, with the collider marked."""

import json
from math import ceil

from PIL import Image, ImageDraw

from game.levels.faults import unknown
from game.levels.vocabulary import HEROES
from game.publish.errors import PublishError
from game.publish.own.atlases import Drawn, Wardrobe, png_of, wearers
from game.sim.body import Body
from game.sim.enemies.kinds import BOSSES, ENEMIES
from game.sim.shapes import Rect
from game.sim.things.kinds import KINDS
from game.view.art import TICKS_PER_SECOND, TILE, Picture
from game.view.own.sprites import is_centred, is_stretched

FAINT = 90  # the opacity of our sprites
COLLIDER_COLOUR = "#ff00c8"


def template_of(wearer: str, png_name: str) -> tuple[bytes, str]:
    """The picture, and JSON for it as Aseprite would export it."""
    if wearer not in (known := wearers()):
        raise PublishError(unknown("name", wearer, sorted(known)))
    wardrobe = Wardrobe({})
    clips = {tag: wardrobe.clip(name) for tag, name in known[wearer].items() if not tag.endswith("icon")}
    (width, height), (x, y) = _cell(wearer, list(clips.values()))
    sheet = Image.new("RGBA", (width * max(len(clip.frames) for clip in clips.values()), height * len(clips)))
    frames: list[dict[str, object]] = []
    tags = []
    for row, (tag, clip) in enumerate(clips.items()):
        tags.append({"name": tag, "from": len(frames), "to": len(frames) + len(clip.frames) - 1})
        for column, (picture, ticks) in enumerate(clip.frames):
            cell = Image.new("RGBA", (width, height))
            cell.paste(picture, (x - clip.pivot[0], y - clip.pivot[1]))
            cell.putalpha(cell.getchannel("A").point(lambda alpha: alpha * FAINT // 255))
            ImageDraw.Draw(cell).rectangle(_marked(wearer, x, y, width, height), outline=COLLIDER_COLOUR)
            sheet.paste(cell, (column * width, row * height))
            place = {"x": column * width, "y": row * height, "w": width, "h": height}
            frames.append({"frame": place, "duration": ticks * 1000 // TICKS_PER_SECOND})
    meta = {"image": png_name, "size": {"w": sheet.width, "h": sheet.height}, "frameTags": tags}
    return png_of(sheet), json.dumps({"frames": frames, "meta": meta}, indent=1, ensure_ascii=False) + "\n"


def _cell(wearer: str, clips: list[Drawn]) -> tuple[tuple[int, int], tuple[int, int]]:
    """Its size, and its pivot, which is where a sheet that names no pivot has it."""
    pictures = [Picture(0, 0, 0, *clip.frames[0][0].size, *clip.pivot) for clip in clips]
    if is_stretched(pictures[0]):
        return (max(each.width for each in pictures), max(each.height for each in pictures)), (0, 0)
    left, bottom, right, top = (
        ceil(abs(edge) * TILE) for edge in (_collider(wearer) or Rect(0, 0, 0, 0)).edges
    )
    across = max(left, right, *(max(each.pivot_x, each.width - each.pivot_x) for each in pictures))
    up = max(top, *(each.pivot_y for each in pictures))
    if is_centred(wearer, pictures[0]):
        up = max(up, bottom, *(each.height - each.pivot_y for each in pictures))
        return (2 * across, 2 * up), (across, up)
    return (2 * across, up), (across, up)


def _collider(wearer: str) -> Rect | None:
    if wearer in HEROES.values():
        return Body(0.0, 0.0).rect()
    enemy = {**ENEMIES, **BOSSES}.get(wearer)
    collider = enemy.COLLIDER if enemy else KINDS[wearer].collider if wearer in KINDS else None
    return collider and collider.at(0.0, 0.0)


def _marked(wearer: str, x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
    """The collider's first and last pixels, or else the cell's."""
    if not (rect := _collider(wearer)):
        return 0, 0, width - 1, height - 1
    left, bottom, right, top = (round(edge * TILE) for edge in rect.edges)
    return x + left, y - top, x + right - 1, y - bottom - 1
