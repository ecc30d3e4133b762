"""What each tool does when it is pressed on the map and dragged. Places are in the level's own units."""

from collections.abc import Callable
from functools import partial
from math import dist, floor, inf
from typing import TypeAlias

from game.editor.desk import Desk
from game.editor.model import objects, shapes
from game.editor.model.bodies import body_of, length_attribute, resting_place, snapped
from game.editor.model.brushes import DECOR_TILES, NOTHING, TILES, Brush
from game.editor.model.clips import Area, with_tiles, without_tiles
from game.editor.model.painting import painted
from game.editor.model.shapes import Cell
from game.sim.level import WATER, Tiles
from game.sim.things.properties import Point
from game.sim.things.thing import Thing

# Called with each place that the pointer reaches, and first with the one where it was pressed.
Drag: TypeAlias = Callable[[Point], None]

FRONT_TO_BACK = ("decor", "foreground", "terrain", "background")


def cell_at(point: Point) -> Cell:
    return floor(point[0]), floor(point[1])


def begin(desk: Desk, start: Point, reach: float, erasing: bool = False) -> Drag:
    """`reach` is how far beside a thing a finger may land. `erasing` turns the tool into its own eraser."""
    brush = NOTHING if erasing else desk.brush
    if desk.tool in ("line", "rectangle"):
        return _shape(desk, _aimed(desk, brush, start), start)
    if desk.tool == "fill":
        return _fill(desk, _aimed(desk, brush, start), start)
    if erasing or desk.tool == "eraser" or (desk.tool == "brush" and brush == NOTHING):
        return _erase(desk, start)
    if desk.tool == "pick":
        return partial(pick, desk, reach=reach)
    if desk.tool == "paste":
        return _paste(desk)
    held = desk.thing_at(*start, reach if desk.tool == "select" else 0.0)
    if held in desk.selected or (desk.area and desk.area.holds(*start)):
        return _move(desk, start)
    desk.select([] if held is None else [held])
    if held is not None:
        return _move(desk, start)
    if desk.tool == "select":
        return lambda point: _select(desk, start, point)
    return _place(desk, brush.thing) if brush.thing else _stroke(desk, brush, start)


def pick(desk: Desk, point: Point, reach: float = 0.0) -> None:
    """Take up what is there as the brush."""
    if (held := desk.thing_at(*point, reach)) is not None:
        thing = desk.contents.things[held].thing
        model = next(each for each in thing.variants() if each.label == thing.label)
        desk.take_brush(Brush(thing.label, thing=model))
    elif plane := _plane_at(desk.contents.tiles, cell_at(point)):
        cell = getattr(desk.contents.tiles, plane).at(*cell_at(point))
        alike = [brush for brush in (*TILES, *DECOR_TILES) if brush.plane == plane]
        desk.take_brush(next((brush for brush in alike if brush.cell == cell), alike[0]))


def _plane_at(tiles: Tiles, cell: Cell) -> str | None:
    return next((plane for plane in FRONT_TO_BACK if getattr(tiles, plane).at(*cell)), None)


def _aimed(desk: Desk, brush: Brush, start: Point) -> Brush:
    """An empty brush clears the plane that shows where it begins."""
    plane = _plane_at(desk.contents.tiles, cell_at(start))
    return brush._replace(plane=plane) if brush == NOTHING and plane else brush


def _stroke(desk: Desk, brush: Brush, start: Point) -> Drag:
    last = cell_at(start)

    def drag(point: Point) -> None:
        nonlocal last
        desk.paint(brush, shapes.line(last, last := cell_at(point)))

    return drag


def _shape(desk: Desk, brush: Brush, start: Point) -> Drag:
    before, layers = desk.blueprint, desk.contents.tile_layers
    cells = shapes.line if desk.tool == "line" else shapes.rectangle

    def drag(point: Point) -> None:
        desk.blueprint = painted(desk.reader, before, layers, brush, cells(cell_at(start), cell_at(point)))

    return drag


def _fill(desk: Desk, brush: Brush, start: Point) -> Drag:
    """Water fills only up to where it is poured, so that a pool does not flood the sky."""
    highest = floor(start[1]) if brush.cell == WATER else inf
    desk.paint(brush, shapes.region(desk.contents.tiles, brush.plane, cell_at(start), highest))
    return lambda _point: None


def _erase(desk: Desk, start: Point) -> Drag:
    """It keeps to what it meets first, things or one plane, so a sweep does not take all that is behind."""
    last, target = cell_at(start), None
    desk.select()

    def drag(point: Point) -> None:
        nonlocal last, target
        cells = list(shapes.line(last, last := cell_at(point)))
        for x, y in [*((x + 0.5, y + 0.5) for x, y in cells[1:-1]), point]:
            if target in (None, "things") and (held := desk.thing_at(x, y)) is not None:
                desk.blueprint, target = (
                    objects.removed(desk.blueprint, [desk.contents.things[held]]),
                    "things",
                )
            target = target or _plane_at(desk.contents.tiles, cell_at((x, y)))
        if target and target != "things":
            desk.paint(NOTHING._replace(plane=target), cells)

    return drag


def _place(desk: Desk, thing: Thing) -> Drag:
    """A thing that a level has only one of is fetched from wherever it is."""
    terrain = desk.contents.tiles.terrain
    twins = [
        n
        for n, each in enumerate(desk.contents.things)
        if each.thing.kind == thing.kind and each.thing.exists_for(desk.hero)
    ]
    if thing.unique and twins:
        desk.select(twins[:1])
    else:
        desk.blueprint, element = objects.new_object(desk.reader, desk.blueprint, thing)
        desk.add([(element, (0.0, 0.0))])
    before, held = desk.blueprint, desk.selection
    if not thing.properties:  # there is nothing to set, so its buttons would only be in the way
        desk.select()

    def drag(point: Point) -> None:
        for each in held:
            x, y = resting_place(each.thing, *point, terrain)
            desk.blueprint = objects.moved(before, held, x - each.thing.x, y - each.thing.y)

    return drag


def _select(desk: Desk, start: Point, point: Point) -> None:
    if dist(start, point) > 0.5 or desk.area:
        desk.select_area(Area.between(cell_at(start), cell_at(point)))


def _move(desk: Desk, start: Point) -> Drag:
    before, clip = desk.blueprint, desk.lift()
    cleared = without_tiles(before, clip)
    whole = clip.area or any(each.thing.is_sized or length_attribute(each.thing) for each in clip.things)
    across = 1.0 if whole else 0.5
    up = 0.5 if not whole and all(each.thing.centred for each in clip.things) else 1.0

    def drag(point: Point) -> None:
        dx, dy = snapped(point[0] - start[0], across), snapped(point[1] - start[1], up)
        shifted = objects.moved(with_tiles(cleared, clip, int(dx), int(dy)), clip.things, dx, dy)
        desk.blueprint = shifted if dx or dy else before
        desk.area = clip.area.moved(int(dx), int(dy)) if clip.area else None

    return drag


def paste_offset(desk: Desk, point: Point) -> Cell:
    """How far the copy must go to have its middle under the pointer."""
    assert desk.clip
    if area := desk.clip.area:
        x, y = ((low + high + 1) / 2 for low, high in zip(*area, strict=True))
    else:
        left, bottom, right, top = body_of(desk.clip.things[0].thing).edges
        x, y = (left + right) / 2, (bottom + top) / 2
    return round(point[0] - x), round(point[1] - y)


def _paste(desk: Desk) -> Drag:
    before = desk.blueprint

    def drag(point: Point) -> None:
        desk.blueprint = before
        desk.paste(*paste_offset(desk, point))

    return drag
