"""Makes a game's atlases of sprites: ours without what it never shows, and with its own sheets in place."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from game.hosts.pygame.images import PygameImages
from game.levels.documents import MANIFEST
from game.levels.faults import unknown
from game.levels.own.aseprite import PLAIN_TAG
from game.levels.own.media import Sheet
from game.paths import ATLASES
from game.publish.errors import PublishError, log
from game.publish.web.packing import Files, files_in
from game.view.art import Art, Clip
from game.view.own.sprites import NEAREST, own_clip, sheet_cuts, wearer_and_tag
from game.view.own.store import PictureStore

ATLAS_WIDTH = 1024


class Drawn(NamedTuple):
    """A clip on its way into an atlas."""

    frames: Sequence[tuple[Image.Image, int]]  # of one size, each with the ticks that it is held for
    pivot: tuple[int, int] = (0, 0)
    once: bool = False
    own: bool = False


class Wardrobe:
    """Every clip of ours, as a game with these sheets shows it."""

    def __init__(self, sheets: Mapping[str, Sheet]) -> None:
        self._art, self._sheets = Art(images := PygameImages()), sheets
        self._store = PictureStore(images)
        list(self._store.decode(sheet_cuts(sheets)))
        self._opened: dict[str, Image.Image] = {}

    def clip(self, name: str) -> Drawn:
        ours = self._art[name]
        if not (own := own_clip(name, ours, self._sheets, self._store)):
            return self._ours(name.partition("/")[0], ours)
        frames = [(Image.frombytes("RGBA", pixels[:2], pixels.rgba), ticks) for pixels, ticks in own.frames]
        return Drawn(frames, own.pivot, ours.once, own=True)

    def files(self, atlas: str, without: Collection[str]) -> Files:
        """`without` names clips, by the part before any full stop."""
        names = clips_in(atlas)
        kept = {name: self.clip(f"{atlas}/{name}") for name in names if name.partition(".")[0] not in without}
        if len(kept) == len(names) and not any(clip.own for clip in kept.values()):
            return our_atlas(atlas)
        return atlas_files(atlas, kept)

    def _ours(self, atlas: str, clip: Clip) -> Drawn:
        if atlas not in self._opened:
            self._opened[atlas] = Image.open(ATLASES / f"{atlas}.png").convert("RGBA")
        frames = [
            (self._opened[atlas].crop((p.x, p.y, p.x + p.width, p.y + p.height)), len(list(ticks)))
            for p, ticks in groupby(clip.ticks)
        ]
        return Drawn(frames, (clip.ticks[0].pivot_x, clip.ticks[0].pivot_y), clip.once)


def our_atlases() -> list[str]:
    return [path.stem for path in files_in(ATLASES, "*.json")]


def our_atlas(name: str) -> Files:
    return {path.name: path.read_bytes() for path in files_in(ATLASES, f"{name}.*")}


def clips_in(atlas: str) -> list[str]:
    return list(json.loads((ATLASES / f"{atlas}.json").read_bytes()))


def wearers() -> dict[str, dict[str, str]]:
    """All that can take a maker's sprites, each with its tags and the clip of each."""
    found: dict[str, dict[str, str]] = {}
    for clip in (f"{atlas}/{name}" for atlas in our_atlases() for name in clips_in(atlas)):
        wearer, tag = wearer_and_tag(clip)
        if wearer and not clip.startswith("ui/"):
            found.setdefault(wearer, {})[tag or PLAIN_TAG] = clip
    return found


def check_sheets(sheets: Mapping[str, Sheet], paths: Mapping[str, str]) -> None:
    known = wearers()
    stand_ins = {PLAIN_TAG, "icon", *(tag for tags in NEAREST.values() for tag in tags)}
    for wearer, path in paths.items():
        if wearer not in known:
            raise PublishError(f"{MANIFEST}: sprites: {unknown('name', wearer, sorted(known))}")
        usable = stand_ins | {part for tag in known[wearer] for part in (tag, f"{tag}.icon", *tag.split("."))}
        for tag in sorted(sheets[wearer].tags.keys() - usable) if wearer in sheets else ():
            advice = "".join(f" Did you mean {near!r}?" for near in get_close_matches(tag, known[wearer], 1))
            log.warning(f"{path}: {wearer} has no clip called {tag[:40]!r}.{advice}")


def atlas_files(name: str, clips: Mapping[str, Drawn]) -> Files:
    """In the form that `rainhop assets` writes. A frame that recurs is stored once."""
    frames = {_key(picture): picture for clip in clips.values() for picture, ticks in clip.frames}
    places = dict(_shelves(frames))
    width = max((x + frames[key].width for key, (x, y) in places.items()), default=1)
    height = max((y + frames[key].height for key, (x, y) in places.items()), default=1)
    sheet = Image.new("RGBA", (width, height))
    for key, place in places.items():
        sheet.paste(frames[key], place)
    index = {
        clip_name: {
            "size": clip.frames[0][0].size,
            "pivot": clip.pivot,
            "once": clip.once,
            "frames": [[*places[_key(picture)], ticks] for picture, ticks in clip.frames],
            **({"own": True} if clip.own else {}),
        }
        for clip_name, clip in clips.items()
    }
    return {f"{name}.png": png_of(sheet), f"{name}.json": json.dumps(index, separators=(",", ":")).encode()}


def png_of(picture: Image.Image) -> bytes:
    picture.save(data := BytesIO(), "PNG", optimize=True)
    return data.getvalue()


def _key(picture: Image.Image) -> tuple[int, int, bytes]:
    return picture.height, picture.width, picture.tobytes()


def _shelves(
    keys: Collection[tuple[int, int, bytes]],
) -> Iterator[tuple[tuple[int, int, bytes], tuple[int, int]]]:
    """Tallest first, in rows."""
    x = top = bottom = 0
    for key in sorted(keys, reverse=True):
        height, width, _pixels = key
        if x + width > ATLAS_WIDTH:
            x, top = 0, bottom
        yield key, (x, top)
        x, bottom = x + width, max(bottom, top + height)
