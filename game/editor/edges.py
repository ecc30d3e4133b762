"""The knobs outside each edge of the map, by which it is resized."""

from collections.abc import Iterator

from game.editor.model.blueprint import Blueprint
from game.editor.view.map_camera import OVERSHOOT, MapCamera
from game.sim.shapes import Rect
from game.sim.things.properties import Point

OUTWARD = {"left": (-1, 0), "bottom": (0, -1), "right": (1, 0), "top": (0, 1)}
AT_A_TAP = 8  # cells


def edge_knobs(blueprint: Blueprint, camera: MapCamera) -> Iterator[tuple[str, Point]]:
    """Each is at the middle of the part of its edge that is in view."""
    (_left, _top, width, height), seen, gap = blueprint.bounds, camera.seen, OVERSHOOT / 2 / camera.unit
    x = (max(seen.left, 0) + min(seen.right, width)) / 2
    y = (max(seen.bottom, 0) + min(seen.top, height)) / 2
    places = ((-gap, y), (x, -gap), (width + gap, y), (x, height + gap))
    for side, place in zip(OUTWARD, places, strict=True):
        if seen.overlaps_circle(*place, 0.01) and not blueprint.infinite:
            yield side, place


class EdgeDrag:
    """The map changes only at the end, since all of its picture must then be made again."""

    def __init__(self, blueprint: Blueprint, side: str, start: Point) -> None:
        self._blueprint, self._side, self._start = blueprint, side, start
        self._cells: int | None = None  # until it has been dragged

    def __call__(self, point: Point) -> None:
        across, up = OUTWARD[self._side]
        cells = round((point[0] - self._start[0]) * across + (point[1] - self._start[1]) * up)
        if (cells or self._cells) and self._blueprint.can_resize(cells * abs(across), cells * abs(up)):
            self._cells = cells

    @property
    def outline(self) -> Rect:
        left, bottom, right, top = ((self._cells or 0) * (side == self._side) for side in OUTWARD)
        return Rect(-left, -bottom, self._blueprint.bounds.width + right, self._blueprint.bounds.height + top)

    def result(self) -> Blueprint:
        return self._blueprint.resized(**{self._side: AT_A_TAP if self._cells is None else self._cells})
