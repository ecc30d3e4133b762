"""The distance: layers that slide by their parallax, and what flies between them."""

from math import floor

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.art import TILE, Art, Clip
from game.view.canvas import Canvas
from game.view.scenery.flocks import FlockView
from game.view.scenery.theme import Layer
from game.view.scenery.themes import THEMES

HALF_SUNK = 400  # pixels of climb at which a layer has sunk half as far as it can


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
        return min(top + solid_from, nearer) if top + self._clip.ticks[0].height >= nearer else nearer

    def draw(self, canvas: Canvas, left: int, climb: int, seconds: float, horizon: int) -> None:
        _, parallax, top, _, drift, stacked, _ = self._layer
        picture = self._clip.at(seconds)
        width, height = picture.width, picture.height
        columns = _repeats(drift * TILE * seconds - left * parallax, width, VIEW_WIDTH)
        for y in _repeats(top + climb * parallax, height, horizon) if stacked else (self._top(climb),):
            if y < horizon:
                for x in columns:
                    canvas.piece(picture, 0, 0, width, min(height, horizon - y), x, y)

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
        self._climb, self._horizons = 0, self._find_horizons(0)

    def draw(self, canvas: Canvas, left: int = 0, climb: int = 0, seconds: float = 0.0) -> None:
        """`climb` is how many pixels the view's bottom is above the level's."""
        climb = max(climb, 0)
        if climb != self._climb:
            self._climb, self._horizons = climb, self._find_horizons(climb)
        for view, horizon in zip(self._views, self._horizons, strict=True):
            view.draw(canvas, left, climb, seconds, horizon)

    def _find_horizons(self, climb: int) -> list[int]:
        horizon, horizons = VIEW_HEIGHT, []
        for view in reversed(self._views):
            horizons.append(horizon)
            if isinstance(view, LayerView):
                horizon = view.horizon(climb, horizon)
        return horizons[::-1]


def _repeats(offset: float, period: int, extent: int) -> range:
    """Where each copy starts, to cover 0 to `extent`."""
    return range(-(-floor(offset + 0.5) % period), extent, period)
