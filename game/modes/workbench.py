"""Plays a level that is being edited, and takes up each save."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.levels.checks import errors
from game.levels.documents import folder_reader
from game.levels.load import read_in_game
from game.modes.courses import Course, custom_course
from game.modes.mode import Mode
from game.replays.recorder import Recorder
from game.saves.profile import Profile
from game.sim.level import Level, LevelError
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World

POLL_TIME = 0.2
LIFT = 12  # how far up the player is moved to get out of new terrain, in tiles


class Workbench(Mode):
    PAUSES_WHEN_AWAY = False

    def __init__(self, profile: Profile, course: Course, path: Path, guest: str = "") -> None:
        super().__init__(profile, course, guest)
        self._path = path
        self._resumption = Setup()  # only its places count
        self._stamps: dict[str, object] = {}
        self._until_poll = 0.0
        self._reload(None)  # to learn which files there are to watch

    def setup(self) -> Setup:
        return super().setup()._replace(at=self._resumption.at, checkpoint=self._resumption.checkpoint)

    def resume_from(self, world: World) -> None:
        """Carry on from where the player is in another version of the level."""
        self._reload(world)

    def allow_restart(self, won: bool) -> bool:
        self._resumption = Setup()
        return True

    def poll(self, run: Recorder, seconds: float) -> bool:
        self._until_poll -= seconds
        if self._until_poll > 0:
            return False
        self._until_poll = POLL_TIME
        changed = any(self._stamp(name) != stamp for name, stamp in self._stamps.items())
        if changed:
            self._reload(run.world)
        return changed

    def _stamp(self, name: str) -> object:
        with suppress(OSError, ValueError):
            status = (self._path.parent / name).stat()
            return status.st_mtime_ns, status.st_size
        return None

    def _read(self, name: str) -> bytes:
        self._stamps[name] = self._stamp(name)  # first, so that a save during the reading is not missed
        return folder_reader(self._path.parent)(name)

    def _reload(self, world: World | None) -> None:
        self._stamps = {}
        try:
            draft = read_in_game(self._path.name, self._read)
            level = draft.playable()
        except LevelError as error:
            self.warning = str(error)
            return
        self.warning = "\n".join(errors(draft))
        if world and level != self.course.level:
            self._resumption = next(filter(lambda setup: _suits(level, setup), _resumptions(world)))
            self.course = custom_course(level)


def _resumptions(world: World) -> Iterator[Setup]:
    """From the best, where the player is and with the same checkpoint, down to the start."""
    setup = Setup(world.stage.setup.character)
    flag = world.stage.things[world.checkpoint]
    x, y = (world.body.x, world.body.y) if world.alive else world.stage.respawn_points[world.checkpoint]
    if not world.complete:
        for height in (y, *range(int(y) + 1, int(y) + LIFT)):
            yield setup._replace(at=(x, float(height)), checkpoint=(flag.x, flag.y))
            yield setup._replace(at=(x, float(height)))
    yield setup


def _suits(level: Level, setup: Setup) -> bool:
    try:
        Stage(level, setup)
    except LevelError:
        return False
    return True
