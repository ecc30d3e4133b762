"""Reads a maker's pictures and sounds within the limits. Each refusal names the file."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.language import _
from game.levels.documents import PICTURES, SOUNDS, OutsideError, Reader
from game.levels.faults import quoted
from game.levels.limits import MAX_MEDIA_FILE, MAX_PICTURE_PIXELS, Budget, over_limit
from game.levels.own.media import Png, Sound
from game.levels.own.png import check_png, measure_png
from game.levels.own.sound import read_sound
from game.sim.level import LevelError


class FileError(LevelError):
    """It names its file already."""


@contextmanager
def naming(path: str) -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except LevelError as error:
        raise FileError(f"{quoted(path[-80:], 80)}: {error}") from error


class MediaFiles:
    """One level's. A path is from the map's folder."""

    def __init__(self, read: Reader) -> None:
        self._read = read
        self.pictures: dict[str, Png] = {}
        self._budget = Budget()
        self._pixels_left = MAX_PICTURE_PIXELS

    def picture(self, path: str) -> Png:
        if path not in self.pictures:
            with naming(path):
                png = measure_png(self.read(path, PICTURES))
                self._pixels_left -= png.width * png.height
                if self._pixels_left < 0:
                    raise over_limit(MAX_PICTURE_PIXELS, _("pixels in the pictures of one level"))
                check_png(png)
            self.pictures[path] = png
        return self.pictures[path]

    def sound(self, path: str, most_seconds: int) -> Sound:
        with naming(path):
            return read_sound(self.read(path, SOUNDS), most_seconds)

    def read(self, path: str, suffixes: tuple[str, ...]) -> bytes:
        with naming(path):
            if not path.lower().endswith(suffixes):
                wanted = ".png" if suffixes == PICTURES else ", ".join(suffixes)
                raise LevelError(_("its name must end in {suffixes}").format(suffixes=wanted))
            try:
                data = self._read(path)
            except OutsideError as error:
                message = _("it is outside the game's folder, which is the one that holds rainhop.toml")
                raise LevelError(message) from error
            except LevelError:
                raise
            except (OSError, ValueError) as error:
                raise LevelError(_("there is no such file, or it cannot be read")) from error
            if len(data) > MAX_MEDIA_FILE:
                raise over_limit(MAX_MEDIA_FILE // 1_000_000, _("MB"))
            self._budget.spend_on_media(len(data))
            return data
