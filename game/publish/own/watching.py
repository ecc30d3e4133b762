"""Plays a maker's game, and takes up each change to its folder."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from game.app import App, Start, run
from game.hosts.protocol import Host
from game.levels.own.folder import maps_in
from game.modes.courses import custom_course
from game.modes.workbench import Workbench
from game.publish.errors import PublishError
from game.publish.own.assets import compile_game, in_place_of_ours
from game.publish.web.packing import Files
from game.screens.play.play import Play
from game.sim.level import LevelError
from game.ui.dialog import Message
from game.ui.work import Job

POLL_TIME = 0.4
WATCHED = (".toml", ".tmx", ".tsx", ".tx", ".png", ".json", ".ogg", ".wav", ".mp3")


class Watcher:
    """In a level, a change shows where the player stands. In a menu, the game starts again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._compiled = self._stamps()
        self._next: Files | None = None

    async def play(self, host: Host, start: Start) -> None:
        """The game's first assets are in place already."""
        await run(host, start, self._watch)
        while assets := self._next:
            self._next = None
            with in_place_of_ours(assets):
                await run(host, start, self._watch)

    def _watch(self, app: App) -> None:
        app.ui.work.add(self._job(app))

    def _job(self, app: App) -> Job:
        ui, waited = app.ui, 0.0
        while True:
            yield None
            if (waited := waited + ui.work.seconds) < POLL_TIME:
                continue
            waited, seen = 0.0, self._stamps()
            if not isinstance(play := ui.stack[0], Play):
                if seen != self._compiled:
                    self._compile(app, seen)
            elif seen != self._compiled and not isinstance(play.mode, Workbench):
                self._take_over(app, play)

    def _compile(self, app: App, stamps: object) -> None:
        self._compiled = stamps
        try:
            self._next = compile_game(self._folder, for_release=False)
            app.ui.running = False
        except PublishError as error:
            app.ui.pop_to(app.ui.scene)
            app.ui.push(Message(app.ui, self._folder.name, str(error)))

    def _take_over(self, app: App, play: Play) -> None:
        """From here on the level watches its own files."""
        level = play.mode.course.level
        with suppress(LevelError, StopIteration):
            path = next(path for path in maps_in(self._folder) if normalize("NFC", path.stem) == level.name)
            bench = Workbench(app.profile, custom_course(level), path, play.mode.guest)
            bench.resume_from(play.playback.run.world)
            app.routes.go(bench)

    def _stamps(self) -> object:
        return set(_stamps_in(self._folder, depth=4))


def _stamps_in(folder: Path, depth: int) -> Iterator[tuple[Path, int, int]]:
    with suppress(OSError):
        for path in folder.iterdir():
            if path.suffix.lower() in WATCHED:
                with suppress(OSError):
                    status = path.stat()
                    yield path, status.st_mtime_ns, status.st_size
            elif depth and not path.name.startswith(".") and path.name != "build" and path.is_dir():
                yield from _stamps_in(path, depth - 1)
