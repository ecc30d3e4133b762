"""What a finished run earned."""

from typing import NamedTuple

from game.replays.ghost import Ghost
from game.replays.medals import medal_for
from game.replays.recorder import Recorder
from game.replays.replay import Replay
from game.saves.profile import Profile
from game.saves.records import Best
from game.screens.courses import Course
from game.screens.place import move_past


class Outcome(NamedTuple):
    steps: int
    deaths: int
    assisted: bool
    replay: Replay | None  # None for a run of over an hour
    old_best: int | None
    best: int | None  # with this run counted, if it counts
    gap: int | None  # steps behind the ghost
    par: int | None
    medal: str | None


def conclude(profile: Profile, course: Course, run: Recorder, ghost: Ghost | None) -> Outcome:
    """Saves it at once, before any celebration."""
    replay, world = run.replay(), run.world
    record = course.record(replay.setup.character, replay.assisted)
    old = profile.best(record)
    # A run that began part of the way through, as in a level being edited, sets no record.
    whole = not run.overran and replay.setup.at is None
    best = Best.of(replay, world.deaths, run.ghost.splits) if whole else None
    profile.note_finish(course.level.name, world.lotuses > 0, record, best)
    if not course.custom:
        move_past(profile, course.level.name)
    new = profile.best(record)
    par = course.par(record.character)
    return Outcome(
        steps=run.steps,
        deaths=world.deaths,
        assisted=replay.assisted,
        replay=None if run.overran else replay,
        old_best=old.steps if old else None,
        best=new.steps if new else None,
        gap=run.steps - ghost.steps if ghost else None,
        par=par.steps if par else None,
        medal=medal_for(run.steps, par.steps) if par and whole and not replay.assisted else None,
    )
