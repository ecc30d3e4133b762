"""The distance: layers that slide by their parallax, and what flies between them."""

from math import floor

from game.hosts.protocol import VIEW_HEIGHT
from game.view.art import TILE, Art, Clip
from game.view.canvas import Canvas
from game.view.scenery.flocks import FlockView
from game.view.scenery.theme import Layer
from game.view.scenery.themes import THEMES
from game.view.viewport import MOST_HEIGHT

HALF_SUNK = 400  # pixels of climb at which a layer has sunk half as far as it can
HEM = MOST_HEIGHT - VIEW_HEIGHT  # layers are painted for 288 rows, so a taller view repeats their last ones


class LayerView:
    def __init__(self, layer: Layer, clip: Clip) -> None:
        self._layer = layer
        self._clip = clip

    def horizon(self, climb: int, nearer: int) -> int:
        """The row from which this layer and the nearer ones hide all else. `nearer` is theirs alone."""
        solid_from = self._layer.solid_from
        if solid_from is None:
            return nearer
        top = self._top(climb)
        reaches = top + self._clip.ticks[0].height >= min(nearer, VIEW_HEIGHT)
        return min(top + solid_from, nearer) if reaches else nearer

    def draw(self, canvas: Canvas, left: int, climb: int, seconds: float, horizon: int) -> None:
        _, parallax, top, _, drift, stacked, _ = self._layer
        picture = self._clip.at(seconds)
        width, height = picture.width, picture.height
        columns = _repeats(drift * TILE * seconds - left * parallax, width, canvas.viewport.width)
        for y in _repeats(top + climb * parallax, height, horizon) if stacked else (self._top(climb),):
            if y < horizon:
                for x in columns:
                    canvas.piece(picture, 0, 0, width, min(height, horizon - y), x, y)
            if not stacked and VIEW_HEIGHT <= y + height < horizon:
                for x in columns:
                    canvas.piece(picture, 0, height - HEM, width, HEM, x, y + height)

    def _top(self, climb: int) -> int:
        return self._layer.y + self._layer.sink * climb // (climb + HALF_SUNK)


class Backdrop:
    """Fills the view. It bakes nothing, so a menu can use one and just drop it."""

    def __init__(self, art: Art, theme: str) -> None:
        atlas = THEMES[theme].atlas
        self._views = [
            LayerView(part, art[f"{atlas}/{part.clip}"])
            if isinstance(part, Layer)
            else FlockView(part, art[f"{atlas}/{part.clip}"])
            for part in THEMES[theme].backdrop
        ]
        self._found_for: tuple[int, int] | None = None
        self._horizons: list[int] = []

    def draw(self, canvas: Canvas, left: int = 0, climb: int = 0, seconds: float = 0.0) -> None:
        """`climb` is how many pixels the view's bottom is above the level's."""
        climb = max(climb, 0)
        if (view_at := (climb, canvas.viewport.height)) != self._found_for:
            self._found_for, self._horizons = view_at, self._find_horizons(*view_at)
        for view, horizon in zip(self._views, self._horizons, strict=True):
            view.draw(canvas, left, climb, seconds, horizon)

    def _find_horizons(self, climb: int, horizon: int) -> list[int]:
        horizons = []
        for view in reversed(self._views):
            horizons.append(horizon)
            if isinstance(view, LayerView):
                horizon = view.horizon(climb, horizon)
        return horizons[::-1]


def _repeats(offset: float, period: int, extent: int) -> range:
    """Where each copy starts, to cover 0 to `extent`."""
    return range(-(-floor(offset + 0.5) % period), extent, period)
