"""Makes each of our clips from a maker's sheet: which tag stands for it, and where its pivot is."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import NamedTuple

from game.levels.own.media import Cut, Sheet
from game.levels.vocabulary import HEROES
from game.sim.enemies.kinds import BOSSES
from game.sim.things.kinds import KINDS
from game.view.art import TICKS_PER_SECOND, Art, Clip, Picture
from game.view.own.pixels import Pixels
from game.view.own.store import PictureStore

# These atlases hold clips named WEARER or WEARER.TAG, such as gem or toad.run.
WORN = ("heroes", "enemies", "things", "weather", "effects", "friends")
IN_THE_HUD = ("gem", "lotus", "key")  # of the atlas ui, only these are worn
MAP_STOP = ("maps", "stop")
PARTS_OF = {"updraft": "wind", "gust": "wind"}
# What to show for a tag that a sheet lacks, best first. After these come idle, and then the sheet's first.
NEAREST = {
    "run": ("walk",),
    "walk": ("run",),
    "rise": ("jump", "apex", "fall", "run"),
    "apex": ("jump", "rise", "fall", "run"),
    "fall": ("jump", "apex", "rise", "run"),
    "double_jump": ("rise", "jump", "apex", "fall", "run"),
    "slide": ("fall", "jump", "apex", "rise"),
    "hit": ("hurt", "dead", "fall", "jump"),
    "hurt": ("hit", "recover", "stunned"),
    "flash": ("hurt", "hit"),
    "dead": ("hurt", "hit", "stunned"),
    "charge": ("run", "walk"),
    "patrol": ("fly", "walk"),
    "dive": ("patrol", "fly"),
    "return": ("patrol", "fly"),
    "hover": ("fly", "patrol"),
    "follow": ("hover", "fly"),
    "swim": ("run", "walk"),
    "stroke": ("swim", "rise", "jump"),
    **dict.fromkeys(
        ("pull", "sling", "long_jump", "rebound", "hang"), ("rise", "jump", "apex", "fall", "run")
    ),
    "echo": ("dash", "run", "walk"),
    "dash": ("run", "walk"),
    "slam": ("fall", "jump"),
    "waking": ("open",),
    "struck": ("open",),
    "rising": ("raised",),
}
FAINT = ("shut", "lowered", "missing", "gone")  # without a tag of its own, each is the usual picture, faded
FAINT_TINT = (1.0, 1.0, 1.0, 0.45)
ICON_SIDE = 16
LEAST_STRETCHED = 17  # a picture that is stretched keeps borders of up to 8, and needs a middle
CENTRED_ABOVE = 0.75  # a picture whose pivot is less than this share of the way down counts as centred


class OwnClip(NamedTuple):
    frames: list[tuple[Pixels, int]]  # of one size, each with the ticks that it is held for
    pivot: tuple[int, int]


def wearer_and_tag(clip: str) -> tuple[str, str]:
    """Both are empty for a clip that a maker cannot replace."""
    atlas, _, name = clip.partition("/")
    wearer, _, tag = name.partition(".")
    if not (atlas in WORN or (atlas == "ui" and wearer in IN_THE_HUD) or (atlas, wearer) == MAP_STOP):
        return "", ""
    return (PARTS_OF[wearer], name) if wearer in PARTS_OF else (wearer, tag)


def own_clip(name: str, ours: Clip, sheets: Mapping[str, Sheet], store: PictureStore) -> OwnClip | None:
    """None if no sheet replaces it."""
    wearer, tag = wearer_and_tag(name)
    if wearer not in sheets:
        is_trim = (wearer == "footing" and tag in sheets) or (wearer == "lock" and "door" in sheets)
        return OwnClip([(Pixels(1, 1, bytes(4)), 1)], (0, 0)) if is_trim else None
    sheet, usual = sheets[wearer], ours.ticks[0]
    is_icon = name.startswith("ui/") or tag == "icon"
    wanted = [*((f"{tag}.icon", "icon") if is_icon else ()), *_stand_ins(tag), *sheet.tags]
    found = next(each for each in wanted if each in sheet.tags)
    frames = [
        (store.pixels(cut).placed(x, y, *sheet.size), max(1, round(milliseconds * TICKS_PER_SECOND / 1000)))
        for cut, x, y, milliseconds in sheet.tags[found][: 1 if is_icon else None]
    ]
    if tag in FAINT and found != tag:
        frames = [(pixels.tinted(FAINT_TINT), ticks) for pixels, ticks in frames]
    if is_icon:
        icon = fitted(frames[0][0].trimmed(), ICON_SIDE)
        return OwnClip([(icon, 1)], (icon.width // 2, icon.height // 2))
    if is_stretched(usual):
        across, down = (
            ceil(min(least, LEAST_STRETCHED) / side) if least >= ICON_SIDE else 1
            for least, side in zip((usual.width, usual.height), sheet.size, strict=True)
        )
        return OwnClip([(pixels.repeated(across, down), ticks) for pixels, ticks in frames], (0, 0))
    width, height = sheet.size
    return OwnClip(frames, sheet.pivot or (width // 2, height // 2 if is_centred(wearer, usual) else height))


def sheet_cuts(sheets: Mapping[str, Sheet]) -> list[Cut]:
    return [frame.cut for sheet in sheets.values() for frames in sheet.tags.values() for frame in frames]


def is_stretched(usual: Picture) -> bool:
    """Such as a door or a tile, which is placed by its corner and fills a box."""
    return usual.pivot_x == usual.pivot_y == 0


def is_centred(wearer: str, usual: Picture) -> bool:
    if wearer in KINDS:
        return KINDS[wearer].centred
    on_its_feet = wearer in (*HEROES.values(), *BOSSES)
    return not on_its_feet and usual.pivot_y < CENTRED_ABOVE * usual.height


def fitted(pixels: Pixels, side: int) -> Pixels:
    """Shrunk, if it does not fit in a square of this size."""
    share = min(side / max(pixels.width, pixels.height), 1)
    return pixels.scaled(max(1, round(pixels.width * share)), max(1, round(pixels.height * share)))


def _stand_ins(tag: str) -> Iterator[str]:
    """For gold.open: that, then gold and open."""
    for each in (tag, *tag.split("."), tag.partition("_")[0]):
        yield from (each, *NEAREST.get(each, ()))
    yield from ("idle", "open", "raised")


class OwnArt(Art):
    """Our art, with a maker's sheets in place of some of it. A clip is made when it is first drawn."""

    def __init__(self, ours: Art, sheets: Mapping[str, Sheet], store: PictureStore) -> None:
        super().__init__(ours.images)
        self._ours, self._sheets, self._store = ours, sheets, store
        self.replaced = ours.replaced | sheets.keys()

    def __missing__(self, name: str) -> Clip:
        clip = self._ours[name]
        if not self._store.ready:  # nothing is drawn yet
            return clip
        if own := own_clip(name, clip, self._sheets, self._store):
            pictures = self._store.upload([pixels for pixels, ticks in own.frames])
            placed = [picture._replace(pivot_x=own.pivot[0], pivot_y=own.pivot[1]) for picture in pictures]
            holds = zip(placed, own.frames, strict=True)
            clip = Clip(tuple(picture for picture, (_, ticks) in holds for _ in range(ticks)), clip.once)
        self[name] = clip
        return clip

    def load(self, atlas: str) -> None:
        self._ours.load(atlas)
