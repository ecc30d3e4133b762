"""What is drawn over a level: gems, keys, the boss's health and short announcements."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.language import _, localised
from game.sim.bosses.boss import Boss
from game.sim.clock import STEPS_PER_SECOND
from game.view.canvas import Canvas, remembered
from game.view.moment import Moment
from game.view.nine_slice import draw_panel, draw_plate
from game.view.prompts import Glyph, draw_glyph, glyph_width
from game.view.text import draw_text, shorten, text_width

BAR_WIDTH = 132
BAR_EASING = 0.25
BANNER_TIME = 2.5
COUNTER_HOP = 0.15
KEYS_SHOWN = 8
ROW_HEIGHT = 18
READOUTS_HEIGHT = 4 * ROW_HEIGHT + 4


def clock_text(steps: int) -> str:
    seconds, rest = divmod(steps, STEPS_PER_SECOND)
    return f"{seconds // 60}:{seconds % 60:02}.{rest * 100 // STEPS_PER_SECOND:02}"


def gap_text(steps: int) -> str:
    """Time lost or gained, with minutes only if there are any. The sign says which, so colour only helps."""
    return ("-" if steps < 0 else "+") + clock_text(abs(steps)).removeprefix("0:").removeprefix("0")


def gap_colour(steps: int) -> str:
    return "coral" if steps > 0 else "mint"


@contextmanager
def readouts(canvas: Canvas) -> Iterator[Canvas]:
    """Where counters go. On an upright phone they are too small in the picture, and are doubled above it."""
    view = canvas.viewport
    if view.upright and view.zoom < 1 and view.picture.top - view.safe.top >= 2 * READOUTS_HEIGHT:
        yield (small := Canvas(canvas.art))
        canvas.paste(small.draws, view.safe.left, view.safe.top, zoom=2)
    else:
        with canvas.inside(view.picture) as picture:
            yield picture


def draw_pockets(canvas: Canvas, moment: Moment) -> None:
    world = moment.world
    keys = tuple([world.stage.things[number].label for number in world.carried[:KEYS_SHOWN]])
    hop = 2 if moment.since("gem") < COUNTER_HOP else 0
    _draw_pockets(canvas, world.gems, world.stage.gem_count, hop, world.lotuses > 0, keys)


def draw_hud(canvas: Canvas, moment: Moment) -> None:
    for boss in moment.world.roster.near:
        if isinstance(boss, Boss) and _has_bar(boss, moment):
            draining = max(1 - moment.since("boss_hit", boss.number) / BAR_EASING, 0.0)
            _draw_boss_bar(canvas, type(boss), boss.health, draining)
            break
    if moment.since("exit_open") < BANNER_TIME:
        news = _("The way out is open!") if "exit" in canvas.art.replaced else _("The drum is awake!")
        _draw_banner(canvas, news, "gold", moment.since("exit_open"))
    elif moment.now < BANNER_TIME:
        _draw_banner(canvas, localised(moment.world.stage.level.titles), "white", moment.now)


def draw_readout(canvas: Canvas, row: int, icon: str, text: str, colour: str = "white", hop: int = 0) -> int:
    """An icon and a value, in a row down the left edge. Returns where it ends."""
    safe, width = canvas.viewport.safe, text_width(canvas.art, text) + 15
    x, y = safe.left + 14, safe.top + 14 + ROW_HEIGHT * row
    if text:
        draw_plate(canvas, x, y - 7, width, 14)
    canvas.sprite(icon, x, y - hop)
    draw_text(canvas, text, x + 11, y + 4 - hop, colour)
    return x + width


@remembered
def draw_pause_prompt(canvas: Canvas, button: Glyph) -> None:
    safe = canvas.viewport.safe
    canvas.sprite("ui/pause", safe.right - 12, safe.top + 14)
    draw_glyph(canvas, button, safe.right - 22 - glyph_width(canvas.art, button), safe.top + 18)


@remembered
def _draw_pockets(
    canvas: Canvas, gems: int, total: int, hop: int, lotus: bool, keys: tuple[str, ...]
) -> None:
    safe = canvas.viewport.safe
    x = safe.left + 14
    if total:
        x = 14 + draw_readout(
            canvas, 0, "ui/gem", f"{gems}/{total}", "gold" if gems == total else "white", hop
        )
    icons = ["ui/lotus"] * lotus + [f"ui/{label}" for label in keys]
    for place, icon in enumerate(icons):
        canvas.sprite(icon, x + 18 * place, safe.top + 14)


def _has_bar(boss: Boss, moment: Moment) -> bool:
    return boss.state != "idle" and (boss.alive or moment.since("boss_hit", boss.number) < 2 * BAR_EASING)


@remembered
def _draw_boss_bar(canvas: Canvas, boss: type[Boss], health: int, draining: float) -> None:
    safe = canvas.viewport.safe
    left, top, room = safe.centre[0] - BAR_WIDTH // 2, safe.top + 10, BAR_WIDTH - 6
    draw_panel(canvas, "ui/bar", left, top, BAR_WIDTH, 10, 4)
    canvas.fill("white", left + 3, top + 3, round(room * (health + draining) / boss.FULL_HEALTH), 4)
    canvas.fill("coral", left + 3, top + 3, room * health // boss.FULL_HEALTH, 4)
    for notch in range(1, boss.FULL_HEALTH):
        canvas.fill("ink", left + 3 + room * notch // boss.FULL_HEALTH, top + 3, 1, 4)
    canvas.sprite(f"enemies/{boss.NAME}.icon", left - 9, top + 5)


def _draw_banner(canvas: Canvas, text: str, colour: str, age: float) -> None:
    """It drops in from above, and leaves the same way."""
    away = max(1 - min(age, BANNER_TIME - age) / 0.2, 0.0)
    safe = canvas.viewport.safe
    text = shorten(canvas.art, text, safe.width // 2 - 20)
    baseline, width = safe.top + 56 - round(70 * away * away), 2 * text_width(canvas.art, text) + 24
    draw_plate(canvas, safe.centre[0] - width // 2, baseline - 25, width, 34)
    draw_text(canvas, text, safe.centre[0], baseline, colour, "centre", zoom=2)
