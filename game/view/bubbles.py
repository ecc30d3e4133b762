"""Speech bubbles in the level: what signs say, and what a shut exit is waiting for."""

from collections.abc import Callable
from functools import lru_cache
from math import atan2, pi, sin

from game.hosts.protocol import DrawList
from game.language import _, localised, ngettext
from game.sim.level import Thing
from game.sim.world import World
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.nine_slice import draw_panel
from game.view.prompts import ROW_HEIGHT, Glyph, Prompts, draw_row, lay_out, row_width

SIGN_REACH_X, SIGN_REACH_Y = 4.0, 5.5
ABOVE_HEAD = 2.6
TEXT_WIDTH = 200
MAX_ROWS = 12
PADDING = 7
HINT_TIME = 4.0
POINTER_DISTANCE = 2.2
# Anticlockwise from the right, and whether the clip is mirrored.
POINTERS = [("right", 0), ("up_right", 0), ("up", 0), ("up_right", 1), ("right", 1)]
POINTERS += [("down_right", 1), ("down", 0), ("down_right", 0)]


def draw_bubbles(
    canvas: Canvas, lens: Lens, moment: Moment, in_view: list[int], prompts: Callable[[], Prompts]
) -> None:
    """`prompts` takes time to find, and only a sign needs it."""
    world = moment.world
    if world.complete:
        return
    things = world.stage.things
    signs = [things[n] for n in in_view if things[n].kind == "sign" and _is_near(things[n], world)]
    if signs:
        sign = _nearest(signs, world)
        # It rides on the head of a hero who jumps, and so never hides it.
        bottom = max(sign.y, moment.player()[1]) + ABOVE_HEAD
        _draw_bubble(canvas, lens, localised(dict(sign.text)), prompts(), *lens.point(sign.x, bottom))
    exits = [n for n in in_view if things[n].kind == "exit"]
    if world.exit_open:
        if moment.since("exit_open") < HINT_TIME and not any(lens.shows(*things[n][1:3], 0) for n in exits):
            _point_to(canvas, lens, moment, [things[n] for n in world.stage.numbers("exit")])
        return
    for number in exits:
        if moment.since("exit_shut", number) < HINT_TIME or (
            world.at_exit and _is_near(things[number], world)
        ):
            _explain_shut_exit(canvas, lens, moment, things[number])


def _explain_shut_exit(canvas: Canvas, lens: Lens, moment: Moment, exit: Thing) -> None:
    world = moment.world
    wanted = [world.stage.things[n] for n in world.stage.numbers("gem") if n not in world.gone]
    if wanted:
        text = ngettext(
            "The drum wants {count} more raindrop.", "The drum wants {count} more raindrops.", len(wanted)
        )
    else:
        text = _("The drum sleeps until the boss is beaten.")
        wanted = [world.stage.things[e.number] for e in world.roster.everyone() if e.IS_BOSS and e.alive]
    if lens.shows(exit.x, exit.y, 1):
        _draw_bubble(canvas, lens, text.format(count=len(wanted)), {}, *lens.point(exit.x, exit.y + 4))
    _point_to(canvas, lens, moment, wanted)


def _point_to(canvas: Canvas, lens: Lens, moment: Moment, targets: list[Thing]) -> None:
    target = _nearest(targets, moment.world)
    x, y = moment.player()
    dx, dy = target.x - x, target.y - (y + 1)
    scale = (POINTER_DISTANCE + 0.15 * sin(8 * moment.now)) / max((dx * dx + dy * dy) ** 0.5, 0.1)
    name, mirrored = POINTERS[round(atan2(dy, dx) / (pi / 4)) % 8]
    canvas.sprite(
        f"effects/pointer.{name}", *lens.point(x + dx * scale, y + 1 + dy * scale), 0, bool(mirrored)
    )


def _draw_bubble(canvas: Canvas, lens: Lens, text: str, prompts: Prompts, x: int, bottom: int) -> None:
    bubble, width, height = _bubble(canvas.art, text, tuple(prompts.items()))
    if bubble:
        left = max(4, min(x - width // 2, lens.width - width - 4))
        top = max(4, min(bottom - height, lens.height - height - 4))
        canvas.paste(bubble, left, top)
        canvas.sprite("ui/bubble.tail", max(left + 8, min(x, left + width - 8)), top + height)


@lru_cache(2)  # a sign's and an exit's
def _bubble(
    art: Art, text: str, prompts: tuple[tuple[str, tuple[Glyph, ...]], ...]
) -> tuple[DrawList, int, int]:
    """With its corner at 0, 0 and no tail; and its width and height."""
    canvas = Canvas(art)
    rows = lay_out(art, text, dict(prompts), TEXT_WIDTH if len(text) < 200 else 2 * TEXT_WIDTH)[:MAX_ROWS]
    if not rows:
        return canvas.draws, 0, 0
    width, height = max(map(row_width, rows)) + 2 * PADDING, len(rows) * ROW_HEIGHT + PADDING
    draw_panel(canvas, "ui/bubble", 0, 0, width, height, 4)
    for number, row in enumerate(rows, 1):
        draw_row(canvas, row, width // 2, number * ROW_HEIGHT - 1)
    return canvas.draws, width, height


def _is_near(thing: Thing, world: World) -> bool:
    return abs(thing.x - world.body.x) < SIGN_REACH_X and abs(thing.y - world.body.y) < SIGN_REACH_Y


def _nearest(things: list[Thing], world: World) -> Thing:
    return min(things, key=lambda thing: (thing.x - world.body.x) ** 2 + (thing.y - world.body.y) ** 2)
