"""A level as the screens know it: with its hash, its par and the player's records."""

from functools import cache
from typing import NamedTuple

from game.levels.campaign import campaign, level_path, number_of, pack
from game.levels.identity import level_hash
from game.levels.load import load_level
from game.paths import LEVELS
from game.replays.medals import medal_for
from game.replays.replay import Replay, read_replay
from game.saves.profile import Profile
from game.saves.records import Record, lotus_key
from game.screens.place import is_open
from game.sim.level import Level
from game.view.hud import clock_text


class Course(NamedTuple):
    level: Level
    hash: str
    custom: bool

    @property
    def has_lotus(self) -> bool:
        return any(thing.kind == "lotus" for thing in self.level.things)

    @property
    def following(self) -> str | None:
        """The next level of the campaign."""
        later = () if self.custom else campaign()[campaign().index(self.level.name) + 1 :]
        return later[0] if later else None

    def record(self, character: str, assisted: bool = False) -> Record:
        return Record(self.hash, character, assisted, self.custom)

    def par(self, character: str) -> Replay | None:
        par = None if self.custom else par_of(self.level.name, character)
        return par if par and par.level_hash == self.hash else None

    def lotus_found(self, profile: Profile) -> bool:
        return profile.has("lotuses", lotus_key(self.level.name, self.hash, self.custom))

    def as_outing(self, profile: Profile) -> "Course":
        """A race or a command is no way round the campaign: a locked level counts as custom."""
        return self if self.custom or is_open(profile, self.level.name) else self._replace(custom=True)


@cache
def campaign_course(name: str) -> Course:
    if pack():
        from game.levels.level_bundle import from_code

        level = from_code((LEVELS / "pack" / f"{number_of(name)}.txt").read_text("ascii")).open().playable()
    else:
        level = load_level(level_path(name))
    return Course(level, level_hash(level), custom=False)


def custom_course(level: Level) -> Course:
    return Course(level, level_hash(level), custom=True)


@cache
def par_of(name: str, character: str) -> Replay | None:
    path = LEVELS / "pars" / f"{number_of(name)}.{character}.json"
    return read_replay(path.read_bytes()) if path.exists() else None


def best_text(profile: Profile, record: Record) -> str:
    """An assisted time has a star, and shows only where there is no other."""
    for assisted in (False, True):
        if best := profile.best(record._replace(assisted=assisted)):
            return clock_text(best.steps) + "*" * assisted
    return ""


def medal_of(profile: Profile, name: str, character: str) -> str | None:
    """For a campaign level, without loading it."""
    par = par_of(name, character)
    best = profile.best(Record(par.level_hash, character)) if par else None
    return medal_for(best.steps, par.steps) if par and best else None
