"""Turns a maker's folder of levels into the files that take the campaign's place."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from game.hosts.protocol import VIEW_WIDTH
from game.hosts.pygame.images import PygameImages
from game.levels.campaign import in_file_order
from game.levels.checks import errors
from game.levels.documents import folder_reader
from game.levels.identity import level_hash
from game.levels.level_bundle import gather
from game.levels.packs import PACK_FILE, Journey, Pack, number_at
from game.publish.audits import audited_pars
from game.publish.errors import PublishError, log
from game.publish.listings import listing_of
from game.publish.manifest import keep_manifest, read_manifest
from game.publish.pictures import to_picture
from game.publish.web.packing import Files
from game.replays.medals import PAR_TIMES_FILE, ParTimes
from game.replays.proofs import is_par, proof_files
from game.replays.replay import Replay, ReplayError, read_replay
from game.replays.verify import verify
from game.saves.save import FIRST_JOURNEY
from game.screens.menus.title import LOGO_HEIGHT, draw_pack_title
from game.sim.characters import CHARACTERS
from game.sim.level import Level, LevelError
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.text import has_glyph


class PackFiles(NamedTuple):
    title: str
    logo: bytes  # for the loading page
    files: Files  # by their paths in assets/levels


def read_pack(folder: Path, title: str | None = None) -> PackFiles:
    manifest = read_manifest(folder, title)
    title = manifest.title
    files: Files = {}
    listings = []
    proofs = list(_proofs(folder))
    try:
        par_times = ParTimes(folder)
    except ValueError as error:
        raise PublishError(str(error)) from error
    for place, (level, code) in enumerate(list(_levels(folder))):
        listings.append(listing_of(level, number_at(place), f"pack/{number_at(place)}.txt"))
        files[listings[-1].file] = code.encode()
        pars = audited_pars(level, _pars(level, proofs), folder)
        files |= {f"pars/{number_at(place)}.{who}.json": par.to_json().encode() for who, par in pars.items()}
        for par in pars.values():
            par_times.add(par)
        medals = f"medals for {', '.join(pars)}" if pars else "no proof, so no medals"
        log.info(f"{number_at(place):>5}  {level.name}: {medals}")
    files[f"pars/{PAR_TIMES_FILE}"] = par_times.to_json().encode()
    names = [listing.name for listing in listings]
    if not names:
        raise PublishError(f"{folder} has no .tmx files.")
    if twins := {name for name in names if names.count(name) > 1}:
        raise PublishError(f"{folder} has two levels called {min(twins)}. Rename one.")
    pack = Pack((Journey(FIRST_JOURNEY, tuple(listings)),), manifest.id, title, manifest.former_key)
    keep_manifest(folder, manifest)
    return PackFiles(title, _logo(title), files | {PACK_FILE: pack.to_json().encode()})


def _levels(folder: Path) -> Iterator[tuple[Level, str]]:
    """Each with its code, which brings its tilesets and templates from wherever they are."""
    maps = {path.stem + "\0" + path.name: path.name for path in folder.glob("[!.]*.[tT][mM][xX]")}
    faults = []
    for name in map(maps.__getitem__, in_file_order(maps)):  # by stem, so that "a" comes before "a 2"
        try:
            bundle, draft = gather(name, folder_reader(folder))
        except LevelError as error:
            faults.append(str(error))
            continue
        faults += errors(draft)
        if not faults:
            yield draft.playable(), bundle.to_code()
    if faults:
        raise PublishError("\n".join([*faults, "Nothing was built. Mend these levels first."]))


def _proofs(folder: Path) -> Iterator[tuple[Path, Replay]]:
    """Whole, unassisted runs, whatever their files are called."""
    for path in proof_files(folder):
        try:
            replay = read_replay(path.read_bytes())
        except (ReplayError, OSError) as error:
            log.warning(f"{path} gives no medals: {error}")
            continue
        if is_par(replay):
            yield path, replay


def _pars(level: Level, proofs: list[tuple[Path, Replay]]) -> dict[str, Replay]:
    """Each character's fastest."""
    pars, wanted = {}, level_hash(level)
    for path, replay in sorted(proofs, key=lambda proof: -proof[1].steps):
        if replay.level_hash == wanted or replay.level == level.name:
            try:
                pars[replay.setup.character] = verify(replay, level).replay()
            except ReplayError as error:
                log.warning(f"{path} gives no medals: {error}")
    return {character: pars[character] for character in CHARACTERS if character in pars}


def _logo(title: str) -> bytes:
    images = PygameImages()
    canvas = Canvas(Art(images))
    if lacking := sorted(
        {letter for letter in title if letter.isprintable() and not has_glyph(canvas.art, letter)}
    ):
        log.warning(f"the game's font has no {' '.join(lacking)}, so the title will show boxes")
    canvas.fill("ink", 0, 0, VIEW_WIDTH, LOGO_HEIGHT + 16)
    draw_pack_title(canvas, title, LOGO_HEIGHT // 2 + 8)
    png = BytesIO()
    to_picture(images, canvas, VIEW_WIDTH, LOGO_HEIGHT + 16).save(png, "PNG", optimize=True)
    return png.getvalue()
