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

    def draw(self, canvas: Canvas, left: int, climb: int, seconds: float) -> None:
        _, parallax, top, sink, drift, stacked = self._layer
        picture = self._clip.at(seconds)
        width, height = picture.width, picture.height
        if stacked:
            rows = _repeats(top + climb * parallax, height, VIEW_HEIGHT)
        else:
            top += sink * climb // (climb + HALF_SUNK)
            rows = range(top, top + 1)
        for y in rows:
            for x in _repeats(drift * TILE * seconds - left * parallax, width, VIEW_WIDTH):
                canvas.picture(picture, x, y)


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

    def draw(self, canvas: Canvas, left: int = 0, climb: int = 0, seconds: float = 0.0) -> None:
        """`climb` is how many pixels the view's bottom is above the level's."""
        for view in self._views:
            view.draw(canvas, left, max(climb, 0), seconds)


def _repeats(offset: float, period: int, extent: int) -> range:
    """Where each copy starts, to cover 0 to `extent`."""
    return range(-(-floor(offset + 0.5) % period), extent, period)
