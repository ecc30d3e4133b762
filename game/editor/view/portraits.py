"""The picture of a thing or a brush on its own, at any scale."""

from array import array
from functools import lru_cache
from math import ceil, floor
from typing import Any

from game.editor.model.bodies import body_of, is_zone, length_attribute
from game.editor.model.brushes import Brush
from game.hosts.protocol import DRAW_SIZE, OPAQUE, DrawList
from game.levels.load import draft_stage
from game.sim.characters import CHARACTERS
from game.sim.level import BRITTLE, CRUMBLE, DECOR, ONE_WAY, SPIKES, WATER, Grid, Level, Tiles
from game.sim.things.kinds import KINDS
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing
from game.sim.world import World
from game.view.art import TILE, Art, Picture
from game.view.canvas import TARGET_X, Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.scenery.neighbours import SE, SW, E, S, W
from game.view.scenery.themes import THEMES
from game.view.things.look import ActorLook
from game.view.things.looks import LOOKS
from game.view.viewport import Box

MARGIN = 4  # tiles of empty level round a thing that sits for its portrait
ZONE_OPACITY = 50
COMMON_TILES = {
    SPIKES: "things/spikes",
    CRUMBLE: "things/crumble",
    BRITTLE: "things/brittle",
    WATER: "water/icon",
}
# The rest are the theme's own, by plane.
THEME_TILES = {
    "terrain": f"ground.{E | S | W | SE | SW}",
    "background": "wall.0",
    "foreground": "ground.0",
}


def portrait(art: Art, thing: Thing, scale: float) -> DrawList:
    """As in play before anything has moved, with the thing's place at 0, 0."""
    values = {name: value for name, value in thing.values().items() if name != "path"}
    return _portrait(art, thing.kind, tuple(values.items()), scale)


def picture_at_scale(art: Art, picture: Picture, scale: float, mirrored: bool = False) -> DrawList:
    canvas = Canvas(art)
    canvas.picture(picture, 0, 0, mirrored)
    return scaled(canvas.draws, scale)


def scaled(draws: DrawList, scale: float) -> DrawList:
    """About 0, 0. Edges are rounded and not sizes, so that pieces which touch still do."""
    result = draws[:]
    for at in range(TARGET_X, len(draws), DRAW_SIZE):
        x, y, width, height = draws[at : at + 4]
        left, top = floor(x * scale), floor(y * scale)
        right, bottom = floor((x + width) * scale), floor((y + height) * scale)
        result[at : at + 4] = array("i", (left, top, max(right - left, 1), max(bottom - top, 1)))
    return result


def draw_brush(canvas: Canvas, brush: Brush, theme: str, box: Box) -> None:
    """As large as fits, in the middle of the box."""
    art, (x, y), room = canvas.art, box.centre, min(box.width, box.height)
    if brush.thing and not is_zone(brush.thing):
        body = body_of(brush.thing)
        scale = _fitting(TILE * max(body.right - body.left, body.top - body.bottom) - 4, room)
        with canvas.inside(box, box[:2]) as inner:
            inner.paste(
                portrait(art, brush.thing, scale), x, y + round((body.bottom + body.top) / 2 * TILE * scale)
            )
        return
    picture = _picture_of(art, brush, theme)
    picture = picture._replace(pivot_x=picture.width // 2, pivot_y=picture.height // 2)
    is_tile = brush.cell and brush.cell < DECOR
    scale = room // TILE if is_tile else _fitting(max(picture.width, picture.height), room)
    canvas.paste(picture_at_scale(art, picture, scale), x, y)
    if brush.plane == "foreground":
        canvas.sprite("ui/ghost", x, y + 1)


def _fitting(side: float, room: int) -> float:
    return next((scale for scale in (1.0, 0.5, 1 / 3) if side * scale <= room), 0.25)


def _picture_of(art: Art, brush: Brush, theme: str) -> Picture:
    look = THEMES[theme]
    if brush.thing:
        return art[LOOKS[brush.thing.kind](brush.thing).icon()[0]].ticks[0]
    if not brush.cell:
        return art["editor/empty"].ticks[0]
    if brush.cell >= DECOR:
        return art[f"{look.atlas}/{look.decoration(brush.cell - DECOR)}"].ticks[0]
    own = "plank.free.free" if brush.cell == ONE_WAY else THEME_TILES[brush.plane]
    return art[COMMON_TILES.get(brush.cell, f"{look.atlas}/{own}")].ticks[0]._replace(width=TILE, height=TILE)


@lru_cache(256)
def _portrait(art: Art, kind: str, values: tuple[tuple[str, Any], ...], scale: float) -> DrawList:
    thing, canvas = KINDS[kind](0.0, 0.0, "", -1, **dict(values)), Canvas(art)
    look, body = LOOKS[kind](thing), body_of(thing)
    if isinstance(look, ActorLook):
        canvas.sprite(look.icon()[0], 0, 0, mirrored=isinstance(thing, Spawn) and thing.facing < 0)
    elif is_zone(thing):
        zone = Box(
            round(body.left * TILE), -round(body.top * TILE), *(round(n * TILE) for n in dict(values)["size"])
        )
        canvas.fill("ice", *zone, ZONE_OPACITY)
        _draw_as_in_play(canvas, thing)
        canvas.outline("ice", *zone)
        icon = (
            art[look.icon()[0]].ticks[0]._replace(width=2 * TILE, height=2 * TILE, pivot_x=TILE, pivot_y=TILE)
        )
        canvas.picture(icon, *zone.centre, opacity=OPAQUE)
    else:
        _draw_as_in_play(canvas, thing)
    return scaled(canvas.draws, scale)


def _draw_as_in_play(canvas: Canvas, thing: Thing) -> None:
    """A look needs a world to draw from, so the thing gets an empty level of its own."""
    body = body_of(thing)
    x, height = MARGIN + ceil(body.right), 2 * MARGIN + ceil(body.top)
    path = {"path": ((x, MARGIN),)} if "path" in thing.properties and length_attribute(thing) else {}
    grid = Grid(2 * x, height, bytes(2 * x * height))
    tiles = dict.fromkeys(CHARACTERS, Tiles(grid, grid, grid, grid))
    hero = next(iter(CHARACTERS))
    stage = draft_stage(Level("", {}, "", "", "", tiles, (thing.replace(x=x, y=MARGIN, **path),)), hero)
    lens, drawn = Lens(x, height / 2, height, 2 * x * TILE, height * TILE), Canvas(canvas.art)
    LOOKS[thing.kind](stage.things[0]).draw(drawn, lens, Moment(World(stage)))
    left, top = lens.point(x, MARGIN)
    canvas.paste(drawn.draws, -left, -top)
