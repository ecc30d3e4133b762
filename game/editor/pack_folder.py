"""Makes a zip of a folder that Tiled opens and `rainhop build --levels` takes."""

import json
import posixpath
import re
from collections.abc import Sequence
from io import BytesIO
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile

from game.editor.model.blueprint import Blueprint
from game.editor.model.source import Source
from game.editor.model.xml_edits import changed, replaced
from game.language import _
from game.levels.documents import BUILT_IN_TILESET, MANIFEST
from game.levels.level_bundle import LevelBundle
from game.levels.own.manifest import NO_MANIFEST
from game.paths import LEVELS
from game.replays.shared_runs import SharedRuns, with_runs
from game.sim.level import LevelError

LONGEST_NAME = 40


def file_name(title: str) -> str:
    """In plain letters, which every system and every zip program keeps."""
    letters = normalize("NFD", title.lower().replace("đ", "d")).encode("ascii", "ignore").decode()
    return re.sub("[^a-z0-9]+", "-", letters)[:LONGEST_NAME].strip("-") or "level"


def with_palette_beside(blueprint: Blueprint) -> Blueprint:
    """The game finds its palette by name, but Tiled needs the path to be right."""
    entries = {
        entry: changed(entry, source=BUILT_IN_TILESET)
        for entry in blueprint.root.iterfind("tileset")
        if re.search(rf"[/\\]{re.escape(BUILT_IN_TILESET)}$", entry.get("source", ""), re.IGNORECASE)
    }
    return blueprint._replace(root=replaced(blueprint.root, entries)) if entries else blueprint


def pack_zip(pack_id: str, title: str, levels: Sequence[tuple[str, LevelBundle]]) -> bytes:
    """`levels` have their titles, and are in the order of play. Raises LevelError."""
    palette = [LEVELS / BUILT_IN_TILESET, *sorted((LEVELS / "rainhop-palette").glob("*.png"))]
    files = {path.relative_to(LEVELS).as_posix(): path.read_bytes() for path in palette}
    files[MANIFEST] = (
        f"id = {json.dumps(pack_id)}\ntitle = {json.dumps(title, ensure_ascii=False)}\n".encode()
    )
    for number, (name, bundle) in enumerate(levels, 1):
        source = Source(with_runs(bundle, SharedRuns()))
        bundle = source.write(with_palette_beside(source.first))
        files[f"{number:02}-{file_name(name)}.tmx"] = bundle.files[bundle.file]
        # A manifest that only names another pack gives way to this one's.
        only_names = source.manifest._replace(folder="", id="", first_title="", titles={}) == NO_MANIFEST
        for path in bundle.files.keys() - {bundle.file, (source.manifest.folder + MANIFEST) * only_names}:
            data = bundle.read(path)
            if not _is_inside(path) or files.setdefault(path, data) != data:
                message = _("{level} needs {file}, which cannot go in the pack's folder. Share it by itself.")
                raise LevelError(message.format(level=name, file=path[:80]))
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, data in sorted(files.items()):
            archive.writestr(f"{file_name(title)}/{path}", data)
    return packed.getvalue()


def _is_inside(path: str) -> bool:
    return posixpath.normpath(path) == path and not re.match(r"\.\.|/|.*[\\:]", path)
