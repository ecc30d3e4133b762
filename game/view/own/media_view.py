"""Gets a level's own pictures ready to draw."""

from collections.abc import Iterator

from game.levels.own.media import Media
from game.sim.stage import Stage
from game.view.art import Art
from game.view.own.scenery import OwnScenery
from game.view.own.sprites import OwnArt, sheet_cuts
from game.view.own.store import PictureStore


class MediaView:
    def __init__(self, art: Art, stage: Stage) -> None:
        self._media: Media = stage.level.media or Media()
        self._store = PictureStore(art.images)
        self.art = OwnArt(art, self._media.sheets, self._store) if self._media.sheets else art
        self.scenery = OwnScenery(self._media.drawing, stage) if self._media.drawing else None
        self._loading = self._load()
        self.is_ready()

    def is_ready(self) -> bool:
        """A browser decodes pictures between frames. On the desktop they are ready at once."""
        next(self._loading, None)
        return self._store.ready

    def close(self) -> None:
        self._store.close()

    def _load(self) -> Iterator[None]:
        drawing, sprites = self._media.drawing, sheet_cuts(self._media.sheets)
        yield from self._store.decode([*sprites, *(drawing.cuts() if drawing else ())])
        if self.scenery:
            self.scenery.load(self._store)
        self._store.keep_only(sprites)
