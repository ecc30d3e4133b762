"""What a finished run earned."""

from collections.abc import Sequence
from typing import NamedTuple

from game.levels.packs import Journey, Listing
from game.modes.courses import Course
from game.modes.progress import open_side_roads
from game.replays.ghost import Ghost
from game.replays.medals import medal_for
from game.replays.recorder import Recorder
from game.replays.replay import Replay
from game.saves.profile import Profile
from game.saves.records import Best, lotus_key


class Outcome(NamedTuple):
    steps: int
    deaths: int
    character: str
    assisted: bool
    replay: Replay | None = None  # None for a run of over an hour
    old_best: int | None = None
    best: int | None = None  # with this run counted, if it counts
    gap: int | None = None  # steps behind the ghost
    par: int | None = None
    medal: str | None = None
    bonus_found: bool | None = None  # in any run. None if the level hides none
    opened: Sequence[Journey | Listing] = ()  # the journeys and trials that this run has opened


def conclude(profile: Profile, course: Course, run: Recorder, ghost: Ghost | None, clears: bool) -> Outcome:
    """Saves it at once, before any celebration."""
    replay, world, name = run.replay(), run.world, course.level.name
    record = course.record(replay.setup.character, replay.assisted)
    old, open_before = profile.best(record), open_side_roads(profile)
    # A run that began part of the way through, as in a level being edited, sets no record.
    whole = not run.overran and replay.setup.at is None
    best = Best.of(replay, world.deaths, run.ghost.splits) if whole else None
    profile.note_finish(name, world.lotuses > 0, record, best, clears)
    new = profile.best(record)
    par = course.par_steps(record.character)
    found = profile.has("lotuses", lotus_key(name, course.hash, record.custom))
    return Outcome(
        steps=run.steps,
        deaths=world.deaths,
        character=record.character,
        assisted=replay.assisted,
        replay=None if run.overran else replay,
        old_best=old.steps if old else None,
        best=new.steps if new else None,
        gap=run.steps - ghost.steps if ghost else None,
        par=par,
        medal=medal_for(run.steps, par) if par and whole and not replay.assisted else None,
        opened=[each for each in open_side_roads(profile) if each not in open_before],
        bonus_found=found if world.stage.numbers("lotus") else None,
    )
