"""Finds the manifest and the maps in a maker's folder."""

import os
from pathlib import Path

from game.language import _
from game.levels.campaign import in_file_order
from game.levels.documents import MANIFEST, folder_reader, game_folder
from game.levels.own.manifest import NO_MANIFEST, Manifest, read_manifest
from game.sim.level import LevelError

ANY_MAP = "[!.]*.[tT][mM][xX]"


def manifest_in(folder: Path) -> Manifest:
    try:
        return read_manifest(folder_reader(folder)(MANIFEST))
    except FileNotFoundError:
        return NO_MANIFEST
    except OSError as error:
        raise LevelError(f"{MANIFEST}: {error.strerror}") from error


def maps_in(folder: Path) -> list[Path]:
    """In the order of play: those that the manifest lists, or else those in the folder or its levels/."""
    manifest = manifest_in(folder)
    listed = [*manifest.levels, *(name for world in manifest.worlds for name in world.levels)]
    for path in (folder / name for name in listed):
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            raise _refusal(_("{path} is outside the game's folder"), path, folder)
        if os.path.realpath(game_folder(path.parent)) != os.path.realpath(folder):
            raise _refusal(
                _("{path} must be at most two folders down, with no other rainhop.toml"), path, folder
            )
    if listed:
        return [folder / name for name in listed]
    found = [path for path in folder.glob(ANY_MAP) if path.is_file()]
    if not found and manifest is not NO_MANIFEST:
        found = [path for path in folder.glob(f"levels/{ANY_MAP}") if path.is_file()]
    by_stem = {f"{path.stem}\0{path.name}": path for path in found}  # so that "a" comes before "a 2"
    return [by_stem[key] for key in in_file_order(by_stem)]


def home_of(folder: Path) -> Path:
    """The game's folder, when given the folder inside it that has its levels. Any other is its own home."""
    home = game_folder(folder).resolve()
    is_part = home != folder.resolve() and folder.resolve() in {path.parent for path in maps_in(home)}
    return home if is_part else folder


def _refusal(message: str, path: Path, folder: Path) -> LevelError:
    return LevelError(f"{MANIFEST}: {message.format(path=repr(path.relative_to(folder).as_posix()))}")
