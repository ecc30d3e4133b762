"""Reads a game's levels and proofs, and makes the files that take the campaign's place."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.levels.checks import errors
from game.levels.documents import folder_reader
from game.levels.identity import level_hash
from game.levels.level_bundle import LevelBundle, gather, picture_file
from game.levels.own.folder import maps_in
from game.levels.own.manifest import Manifest, WorldPlan
from game.levels.own.media import Media
from game.levels.packs import WORLD_SIZE, Listing
from game.publish.audits import audited_pars
from game.publish.errors import PublishError, log
from game.publish.listings import listing_of
from game.publish.web.packing import Files
from game.replays.medals import PAR_TIMES_FILE, ParTimes
from game.replays.proofs import is_par, proof_files
from game.replays.replay import Replay, ReplayError, read_replay
from game.replays.verify import verify
from game.sim.characters import CHARACTERS
from game.sim.level import Level, LevelError


class OwnLevel(NamedTuple):
    listing: Listing
    level: Level
    bundle: LevelBundle
    world: WorldPlan  # only the part of it that is on this level's page of the map

    @property
    def media(self) -> Media:
        return self.level.media or Media()


def read_levels(folder: Path, manifest: Manifest, strict: bool) -> list[OwnLevel]:
    """Unless `strict`, a level that can be played with its errors gets only a warning."""
    if not (paths := maps_in(folder)):
        raise PublishError(f"{folder} has no .tmx files.")
    levels, faults = [], []
    for path, (number, world) in zip(paths, _places(manifest, len(paths)), strict=True):
        try:
            bundle, draft = gather(path.name, folder_reader(path.parent))
            if (found := errors(draft)) and strict:
                faults += found
                continue
            level = draft.playable()
        except LevelError as error:
            faults.append(str(error))
            continue
        for message in found:
            log.warning(message)
        levels.append(OwnLevel(listing_of(level, number, f"pack/{number}.txt"), level, bundle, world))
    if faults:
        raise PublishError("\n".join([*faults, "Mend these levels first."]))
    [(name, count)] = Counter(each.level.name for each in levels).most_common(1)
    if count > 1:
        raise PublishError(f"{folder} has two levels called {name}. Rename one.")
    return levels


def level_files(levels: Sequence[OwnLevel]) -> Files:
    """By their paths in assets/levels. Each is a code, which brings its tilesets and templates with it."""
    files = {}
    for each in levels:
        light, media = each.bundle.without_media()
        files[each.listing.file] = light.to_code().encode()
        drawn = {png.data for png in each.media.drawing.pngs} if each.media.drawing else set()
        files |= {picture_file(pointer): data for pointer, data in media.items() if data in drawn}
    return files


def par_files(folder: Path, levels: Sequence[OwnLevel], audit: bool) -> Files:
    """An audit makes the proofs that are missing."""
    try:
        par_times = ParTimes(folder)
    except ValueError as error:
        raise PublishError(str(error)) from error
    files, proofs = {}, list(_proofs(folder))
    for listing, level, _bundle, _world in levels:
        pars = _pars(level, proofs)
        pars = audited_pars(level, pars, folder) if audit else pars
        for character, par in pars.items():
            files[f"pars/{listing.number}.{character}.json"] = par.to_json().encode()
            par_times.add(par)
        medals = f"medals for {', '.join(pars)}" if pars else "no proof, so no medals"
        log.info(f"{listing.number:>5}  {level.name}: {medals}")
    return files | {f"pars/{PAR_TIMES_FILE}": par_times.to_json().encode()}


def _places(manifest: Manifest, count: int) -> Iterator[tuple[str, WorldPlan]]:
    """Each level's number and page. A world that is too long for one page goes on over the next."""
    pages = [
        world._replace(levels=world.levels[at : at + WORLD_SIZE], stops=world.stops[at : at + WORLD_SIZE])
        for world in manifest.worlds or [WorldPlan({}, ("",) * count)]
        for at in range(0, len(world.levels), WORLD_SIZE)
    ]
    for number, page in enumerate(pages, 1):
        yield from ((f"{number}-{place + 1}", page) for place in range(len(page.levels)))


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
