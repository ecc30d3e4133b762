"""Draws what shows the maker their own hand: the cursor, the selection, the knobs and the faults."""

from collections.abc import Iterable
from math import floor

from game.editor.desk import TILE_TOOLS, Desk
from game.editor.edges import EdgeDrag, edge_knobs
from game.editor.handles import handles
from game.editor.model.bodies import body_of, resting_place
from game.editor.model.clips import Area
from game.editor.pointers import Pointers
from game.editor.tools import cell_at, paste_offset
from game.editor.view.jump_arc import jump_arcs
from game.editor.view.map_camera import MapCamera
from game.editor.view.portraits import portrait
from game.hosts.protocol import DRAW_SIZE
from game.levels.faults import Fault
from game.sim.shapes import Rect
from game.sim.things.properties import Point
from game.sim.things.thing import Thing
from game.view.canvas import Canvas, stamp
from game.view.text import draw_text

PREVIEW_OPACITY, SELECTION_OPACITY = 130, 40


def draw_hand(canvas: Canvas, camera: MapCamera, desk: Desk, pointers: Pointers) -> None:
    if pointers.hovering and not pointers.drag:
        _draw_cursor(canvas, camera, desk, pointers.cursor)
    if desk.area:
        canvas.fill("white", *camera.box(_rect(desk.area)), SELECTION_OPACITY)
        _frame(canvas, camera, _rect(desk.area), "gold")
    for placed in desk.selection:
        if (body := body_of(placed.thing)).overlaps(camera.seen):
            _frame(canvas, camera, body, "gold")
    for handle in handles(desk):
        canvas.sprite(f"editor/handle.{handle.icon}", *camera.pixel(*handle.place))
    if isinstance(pointers.drag, EdgeDrag):
        _frame(canvas, camera, outline := pointers.drag.outline, "gold")
        x, y = camera.pixel(*pointers.cursor)
        size = f"{outline.right - outline.left:g} × {outline.top - outline.bottom:g}"
        draw_text(canvas, size, x, y - 24, "gold", "centre")
    else:
        for _side, place in edge_knobs(desk.blueprint, camera):
            canvas.sprite("editor/handle.grow", *camera.pixel(*place))


def draw_faults(canvas: Canvas, camera: MapCamera, faults: Iterable[tuple[Fault, Point]]) -> None:
    for fault, place in faults:
        x, y = camera.pixel(*place)
        canvas.sprite("editor/fault.warning" if fault.severity == "warning" else "editor/fault", x, y - 6)


def draw_jump(canvas: Canvas, camera: MapCamera, desk: Desk, cursor: Point) -> None:
    """Both ways, from standing in the cell under the cursor, or on the ground there."""
    column, row = cell_at(cursor)
    x, y = column + 0.5, row + bool(desk.contents.tiles.terrain.at(column, row))
    arcs = jump_arcs(desk.hero, desk.source.manifest.figures.get(desk.hero))
    for clip, arc in zip(("editor/dot.arc", "editor/dot.run"), arcs, strict=True):
        dot = stamp(canvas.art[clip].ticks[0])
        canvas.stamps((dot, *camera.pixel(x + way * dx, y + dy)) for dx, dy in arc for way in (-1, 1))


def _draw_cursor(canvas: Canvas, camera: MapCamera, desk: Desk, cursor: Point) -> None:
    cell, held = cell_at(cursor), None if desk.tool in TILE_TOOLS else desk.thing_at(*cursor)
    if desk.tool == "paste" and desk.clip:
        dx, dy = paste_offset(desk, cursor)
        for each in desk.clip.things:
            _draw_faint(canvas, camera, each.thing, (each.thing.x + dx, each.thing.y + dy))
        if desk.clip.area:
            _frame(canvas, camera, _rect(desk.clip.area.moved(dx, dy)), "white")
    elif held is not None:
        _frame(canvas, camera, desk.contents.things[held].grip, "coral" if desk.tool == "eraser" else "white")
    else:
        if desk.tool == "brush" and (thing := desk.brush.thing):
            _draw_faint(canvas, camera, thing, resting_place(thing, *cursor, desk.contents.tiles.terrain))
        _frame(canvas, camera, _rect(Area(cell, cell)), "coral" if desk.tool == "eraser" else "white")


def _draw_faint(canvas: Canvas, camera: MapCamera, thing: Thing, place: Point) -> None:
    draws = portrait(canvas.art, thing, camera.scale)[:]
    for at in range(DRAW_SIZE - 1, len(draws), DRAW_SIZE):
        draws[at] = floor(draws[at] * PREVIEW_OPACITY / 255)
    canvas.paste(draws, *camera.pixel(*place))


def _rect(area: Area) -> Rect:
    return Rect(*area.low, area.high[0] + 1, area.high[1] + 1)


def _frame(canvas: Canvas, camera: MapCamera, rect: Rect, colour: str) -> None:
    left, top, width, height = camera.box(rect)
    canvas.outline("ink", left - 2, top - 2, width + 4, height + 4)
    canvas.outline(colour, left - 1, top - 1, width + 2, height + 2)
