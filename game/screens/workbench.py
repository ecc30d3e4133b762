"""Plays a level that is being edited, and takes up each save."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.hosts.protocol import VIEW_WIDTH
from game.input.controls import Press
from game.language import _
from game.levels.checks import errors
from game.levels.documents import folder_reader
from game.levels.load import read_map
from game.screens.courses import Course, custom_course
from game.screens.game import Game
from game.screens.play import Play
from game.sim.level import Level, LevelError
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.text import draw_text, wrap

POLL_TIME = 0.2
LIFT = 12  # how far up the player is moved to get out of new terrain, in tiles
MARGIN, TOP, LINE, MAX_LINES = 24, 44, 15, 6


class Workbench(Play):
    """It stands still while the maker is in another window, with no menu in the way."""

    def __init__(self, game: Game, course: Course, path: Path, character: str = "") -> None:
        self._path = path
        self._resumption = Setup()  # only its places count
        self._stamps: dict[str, object] = {}
        self._until_poll = 0.0
        self._away = False
        self.error = ""
        super().__init__(game, course, character=character)
        self._reload()  # which learns what files there are to watch

    def poll(self, seconds: float) -> bool:
        self._until_poll -= seconds
        if self._until_poll > 0:
            return False
        self._until_poll = POLL_TIME
        changed = any(self._stamp(name) != stamp for name, stamp in self._stamps.items())
        if changed:
            self._reload()
        return changed

    def restart(self) -> None:
        self._resumption = Setup()
        super().restart()

    def lose_focus(self) -> None:
        self._away = True

    def press(self, press: Press) -> None:
        self._away = False
        super().press(press)

    def click(self, x: float, y: float) -> None:
        self._away = False
        super().click(x, y)

    def update(self, seconds: float) -> None:
        super().update(0.0 if self._away else seconds)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        self._draw_error(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_error(canvas)
        if self._away:
            canvas.sprite("ui/pause", VIEW_WIDTH // 2, 14)

    def _setup(self) -> Setup:
        return super()._setup()._replace(at=self._resumption.at, checkpoint=self._resumption.checkpoint)

    def _stamp(self, name: str) -> object:
        with suppress(OSError, ValueError):
            status = (self._path.parent / name).stat()
            return status.st_mtime_ns, status.st_size
        return None

    def _read(self, name: str) -> bytes:
        self._stamps[name] = self._stamp(name)  # first, so that a save during the reading is not missed
        return folder_reader(self._path.parent)(name)

    def _reload(self) -> None:
        self._stamps = {}
        try:
            draft = read_map(self._path.name, self._read)
            level = draft.playable()
        except LevelError as error:
            self.error = str(error)
            return
        self.error = "\n".join(errors(draft))
        if level != self.course.level:
            self._resumption = next(filter(lambda setup: _suits(level, setup), self._resumptions()))
            self.course = custom_course(level)
            super().restart()
            self.game.notices.post(_("Reloaded"))

    def _resumptions(self) -> Iterator[Setup]:
        """From the best, where the player is and with the same checkpoint, down to the start."""
        world = self.world
        setup = Setup(world.stage.setup.character)
        flag = world.stage.things[world.checkpoint]
        x, y = (world.body.x, world.body.y) if world.alive else world.stage.respawn_points[world.checkpoint]
        if not world.complete:
            for height in (y, *range(int(y) + 1, int(y) + LIFT)):
                yield setup._replace(at=(x, float(height)), checkpoint=(flag.x, flag.y))
                yield setup._replace(at=(x, float(height)))
        yield setup

    def _draw_error(self, canvas: Canvas) -> None:
        if self.error:
            lines = wrap(canvas.art, self.error[:1000], VIEW_WIDTH - 2 * MARGIN - 36)[:MAX_LINES]
            draw_panel(canvas, "ui/bubble", MARGIN, TOP, VIEW_WIDTH - 2 * MARGIN, len(lines) * LINE + 9, 4)
            canvas.sprite("ui/warning", MARGIN + 14, TOP + 12)
            for number, line in enumerate(lines, 1):
                draw_text(canvas, line, MARGIN + 27, TOP + number * LINE + 1)


def _suits(level: Level, setup: Setup) -> bool:
    try:
        Stage(level, setup)
    except LevelError:
        return False
    return True
