"""Gathers a level's own pictures and sounds. One that cannot be used is a fault, and the level plays on."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from game.levels.documents import SOUNDS, beside
from game.levels.faults import Fault
from game.levels.limits import MAX_EFFECT_SECONDS, MAX_TUNE_SECONDS
from game.levels.own.aseprite import read_sheet
from game.levels.own.files import MediaFiles
from game.levels.own.manifest import Manifest
from game.levels.own.media import Drawing, Media, Sheet, Sound
from game.sim.level import LevelError


def read_media(
    files: MediaFiles,
    manifest: Manifest,
    draw: Callable[[], tuple[Drawing, Mapping[str, Sheet]]] | None,
    music: str,
    faults: list[Fault],
) -> Media | None:
    """`draw` reads the map's own pictures, if it has them. `music` is its property of that name."""

    @contextmanager
    def noting_faults() -> Iterator[None]:
        try:
            yield
        except LevelError as error:
            faults.append(Fault("error", str(error)))

    drawing, sheets, tune, effects = None, dict[str, Sheet](), None, dict[str, Sound]()
    with noting_faults():
        if draw:
            drawing, from_tiles = draw()
            drawing = drawing._replace(pngs=tuple(files.pictures.values()))
            sheets |= {name: sheet for name, sheet in from_tiles.items() if name not in manifest.sprites}
    for name, path in manifest.sprites.items():
        with noting_faults():
            sheets[name] = read_sheet(manifest.folder + path, files)
    for name, path in manifest.effects.items():
        with noting_faults():
            effects[name] = files.sound(manifest.folder + path, MAX_EFFECT_SECONDS)
    with noting_faults():
        if music.lower().endswith(SOUNDS):
            tune = _tune(files, manifest, music)
        elif not music and "levels" in manifest.music:
            tune = files.sound(manifest.folder + manifest.music["levels"], MAX_TUNE_SECONDS)
    return Media(drawing, sheets, tune, effects) if drawing or sheets or tune or effects else None


def _tune(files: MediaFiles, manifest: Manifest, path: str) -> Sound:
    """Tiled writes a file's path from the map. One that was typed may be from the game's folder."""
    try:
        return files.sound(beside("", path), MAX_TUNE_SECONDS)
    except LevelError:
        with suppress(LevelError):
            return files.sound(beside(manifest.folder, path), MAX_TUNE_SECONDS)
        raise
