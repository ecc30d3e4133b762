"""Opens the levels among dropped files, or in a pasted code."""

from game.codes import is_code
from game.language import _
from game.levels.level_bundle import CODE_LABEL, MAPS, PARTS, DroppedFiles, LevelBundle, from_code, is_zip
from game.levels.load import Draft
from game.modes.mode import Go
from game.saves.level_library import LibraryLevel
from game.saves.profile import Profile
from game.screens.library.custom_levels import Notes, open_library, play_custom, refuse_level
from game.sim.level import LevelError
from game.ui.ui import Ui


def has_levels(files: dict[str, bytes]) -> bool:
    """By name, or else by how a file begins: chat programs and phones rename what they pass on."""
    return any(
        name.lower().endswith(MAPS + PARTS) or is_zip(name, data) or _is_level_code(data) or _is_map(data)
        for name, data in files.items()
    )


def take_in_levels(ui: Ui, profile: Profile, go: Go, files: dict[str, bytes]) -> None:
    """One level is played at once. Several are listed."""
    data = next(iter(files.values()))
    try:
        if len(files) == 1 and _is_level_code(data):
            bundle = from_code(data.decode(errors="replace"))
            _play_one(ui, profile, go, bundle, bundle.open())
        elif len((dropped := DroppedFiles(files)).maps) == 1:
            _play_one(ui, profile, go, *dropped.open(dropped.maps[0]))
        else:
            _list_all(ui, profile, go, dropped)
    except LevelError as error:
        refuse_level(ui, error)


def _is_level_code(data: bytes) -> bool:
    return not data.lstrip(b"\xef\xbb\xbf").startswith((b"<", b"{", b"PK")) and is_code(
        CODE_LABEL, data[:1000].decode(errors="replace")
    )


def _is_map(data: bytes) -> bool:
    return b"<map " in data[:500] or b'"tiledversion"' in data[:500] + data[-2000:]


def _play_one(ui: Ui, profile: Profile, go: Go, bundle: LevelBundle, draft: Draft) -> None:
    library = open_library(ui, profile)
    before = library.levels()
    [kept] = library.add(LibraryLevel.of(bundle, draft.playable()))
    news = ""
    if not kept:
        news = _("There is no room to keep this level. Keep its file or its code.")
    elif kept not in before and kept.version > 1:
        news = _("This is a new version. The old one is still in Custom levels, with its times.")
    play_custom(ui, profile, go, draft, news)


def _list_all(ui: Ui, profile: Profile, go: Go, dropped: DroppedFiles) -> None:
    opened, errors = {}, {}
    for path in reversed(dropped.maps):  # the list has the newest first
        try:
            bundle, draft = dropped.open(path)
            opened[path] = LibraryLevel.of(bundle, draft.playable())
        except LevelError as error:
            errors[path] = str(error)
    for path, kept in zip(opened, open_library(ui, profile).add(*opened.values()), strict=True):
        if not kept:
            errors[path] = _("There is no room to keep {file}. Open it alone to play it.").format(file=path)
    if len(errors) < len(dropped.maps):
        go("title")
        go("library")
    if errors:
        notes = [errors[path] for path in dropped.maps if path in errors]
        ui.push(Notes(ui, _("Some levels were not added"), notes))
