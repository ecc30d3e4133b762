"""A level that is ready to be played for a time: with its hash, and its place in the pack if it has one."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from game.levels.identity import level_hash
from game.levels.level_bundle import from_code, picture_file
from game.levels.load import load_level
from game.levels.packs import Listing, current_pack, pack_listing
from game.modes.standing import par_times
from game.paths import LEVELS, in_game
from game.replays.replay import Replay, read_replay
from game.saves.profile import Profile
from game.saves.records import Record
from game.sim.level import Level


class Course(NamedTuple):
    level: Level
    hash: str
    listing: Listing | None = None  # a custom level has none
    pars: Mapping[str, Replay] = {}  # by hero: a custom level's, which came in its code

    def record(self, character: str, assisted: bool = False) -> Record:
        return Record(self.hash, character, assisted, custom=self.listing is None)

    def par_run(self, character: str) -> Replay | None:
        if self.listing and self.listing.hash == self.hash:
            return par_of(self.listing.number, character)
        return self.pars.get(character)

    def par_steps(self, character: str) -> int | None:
        if self.listing:
            return par_times().par(self.listing.name, character, self.hash)
        return self.pars[character].steps if character in self.pars else None


FindCourse: TypeAlias = Callable[[str], Course | None]  # by its level's hash


@cache
def pack_course(name: str, version: str = "") -> Course:
    """`version` is a hash, for a level as it was before it was replaced."""
    listing = pack_listing(name)
    path = listing.path_of(version or listing.hash)
    if path.suffix == ".tmx":
        level = load_level(path)
    else:  # A maker's. Its pictures lie beside its code, and its sprites and sounds are in the game's assets.
        level = from_code(path.read_text("ascii")).with_media(_pack_picture).open().playable()
        level = level._replace(music=current_pack().maker.tunes.get(listing.number, level.music))
    return Course(level, level_hash(level), listing)


def custom_course(level: Level) -> Course:
    return Course(level, level_hash(level))


def find_course(profile: Profile, at_hand: Sequence[Course], wanted_hash: str) -> Course | None:
    """In the pack, among those at hand, or in the player's library."""
    for listing in current_pack().levels:
        if listing.hash == wanted_hash:
            return pack_course(listing.name)
        if wanted_hash in listing.earlier:
            return pack_course(listing.name, wanted_hash)
    for course in at_hand:
        if course.hash == wanted_hash:
            return course
    level = profile.library.find(wanted_hash)
    return Course(level, wanted_hash) if level else None


@cache
def par_of(number: str, character: str) -> Replay | None:
    path = in_game(LEVELS / "pars" / f"{number}.{character}.json")
    return read_replay(path.read_bytes()) if path.exists() else None


@cache
def _pack_picture(pointer: bytes) -> bytes | None:
    path = in_game(LEVELS / picture_file(pointer))
    return path.read_bytes() if path.exists() else None
