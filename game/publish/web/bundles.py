"""Sorts the game's files into the bundles that a page downloads, so that the title waits for few of them."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatch
from zipfile import ZIP_STORED

from game.language import EDITOR_PART
from game.levels.packs import PACK_FILE, pack_from_json
from game.publish.web.packing import Files, zipped
from game.view.scenery.themes import THEMES

LEVELS = "assets/levels/"
ATLASES = "assets/art/atlases/"
EDITOR_WORDS = f"assets/locale/*{EDITOR_PART}.mo"
TITLE_ATLASES = ("font", "palette", "title", "ui")
START, TITLE, COMMON, SELDOM = "start", "title", "common", "seldom"


def split(files: Files, code: Mapping[str, Sequence[str]]) -> dict[str, Files]:
    """By name. `code` is from bytecode.py. A file goes to the first bundle that claims it, or to COMMON."""
    bundles, left = {}, dict(files)
    for name, patterns in _claims(files):
        claimed = [path for path in left if any(fnmatch(path, pattern) for pattern in patterns)]
        bundles[name] = {path: left.pop(path) for path in (*code.get(name, ()), *claimed) if path in left}
    return {COMMON: left} | {name: bundle for name, bundle in bundles.items() if bundle}


def _claims(files: Files) -> Iterator[tuple[str, list[str]]]:
    yield START, []
    catalogues = [
        path for path in files if fnmatch(path, "assets/locale/*") and not fnmatch(path, EDITOR_WORDS)
    ]
    yield TITLE, [LEVELS + PACK_FILE, *catalogues, *(f"{ATLASES}{name}.*" for name in TITLE_ATLASES)]
    pack = pack_from_json(files[LEVELS + PACK_FILE])
    levels = pack.levels
    for name in dict.fromkeys([*(listing.theme for listing in levels), *THEMES]):
        patterns = [f"{ATLASES}{THEMES[name].atlas}.*"] if name in THEMES else []
        for listing in levels:
            if listing.theme == name:
                patterns += [LEVELS + listing.file, f"{LEVELS}pars/{listing.number}.*"]
        yield f"theme-{name}", patterns
    # The maps that the pack does not list, such as replaced ones. Only a maker's levels show the palette.
    yield (
        SELDOM,
        [
            f"{LEVELS}*.tmx",
            f"{ATLASES}editor.*",
            EDITOR_WORDS,
            *([] if pack.id else [f"{LEVELS}rainhop-palette/*"]),
        ],
    )


def packed(files: Files) -> bytes:
    """A zip inside a zip, as pygbag's archive is. Small files shrink more together than one by one."""
    return zipped({"assets/game.zip": zipped(files, ZIP_STORED)})
