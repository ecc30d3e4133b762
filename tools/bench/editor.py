"""The editor in Chromium: a stroke's lag, the frame rate on a slow CPU, and how soon a level is proved."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from game.hosts.protocol import PointerKind
from game.paths import LEVELS
from tools.bench.key_script import FRAME_RATE, Beat, tap
from tools.bench.result import Result
from tools.bench.tab import Tab, Timing, open_tab

SLOWDOWN, RUNS = 4, 3
WIDTH, HEIGHT = 200, 60
SCREEN = 32  # tiles across
IDLE = Beat(1 / FRAME_RATE, [])
OPEN = """
from game.hosts.protocol import Input
from game.modes.destinations import ToEditor
from game.paths import ROOT

def edit(text):
    if app.ui.top.NAME != "editor":
        app.routes.go(ToEditor())
        app.ui.top.update(0.0)
    app.ui.receiver([Input("file", "bench.tmx", data=text.encode())])

def badges():
    shop = app.ui.stack[0].shop
    return " ".join(shop.adviser.badge(hero) for hero in shop.desk.contents.heroes)
"""


def measure() -> Iterator[Result]:
    with open_tab() as tab:
        tab.python(OPEN)
        tab.wait_for("next(app.ui.host.downloads.fetch([ROOT]), None) is None")
        starter = (LEVELS / "starter" / "starter.tmx").read_text("utf-8")
        for name, text, most in (("the starter", starter, 2), ("eight screens", course(8 * SCREEN, 18), 10)):
            seconds = median(_seconds_to_prove(tab, text) for _ in range(RUNS))
            yield Result(f"Editor: {name} proved for three heroes", seconds, "s", at_most=most)
            yield Result("  again, after a change that spoils no proof", _seconds_to_prove(tab, ""), "s")

        _open(tab, course(WIDTH, HEIGHT))
        tab.play([IDLE] * FRAME_RATE)
        yield Result("Editor: a stroke to its picture", _stroke_lag(tab), "frames", at_most=1)
        seconds = median(_seconds_to_play(tab) for _ in range(RUNS))
        yield Result(f"Editor: from editing {WIDTH} x {HEIGHT} to playing", seconds, "s", at_most=0.3)

        tab.slow_down(SLOWDOWN)
        runs = [tab.play(_editing(run)) for run in range(RUNS)]
        assert tab.python("app.ui.top.shop.adviser.busy"), "the audit was to run throughout"
    rates = [1000 * (len(frames) - 1) / (frames[-1].start - frames[0].start) for frames in runs]
    yield Result(
        f"Editing {WIDTH} x {HEIGHT}, CPU slowed {SLOWDOWN} times", median(rates), "fps", at_least=57
    )
    gaps = [after.start - before.start for frames in runs for before, after in pairwise(frames)]
    yield Result("  the longest wait between frames", max(gaps), "ms")


def course(width: int, height: int) -> str:
    """A map with a pit, a step, a plank, two raindrops and a beetle to each screen, and flags on the way."""
    rows, things = [[0] * width for _ in range(height)], [("start", 3.0, 4.0), ("exit", width - 4.0, 4.0)]
    for x in range(width):
        at, whole = x % SCREEN, x < width - width % SCREEN
        ground = 0 if whole and 10 <= at < 14 else 6 if whole and 14 <= at < 18 else 4
        for y in range(height):
            cave = y > 20 and (x // 7 + y // 5) % 3 == 0
            rows[y][x] = 1 if y < ground or cave else 2 if y == 7 and 21 <= at < 25 else 0
    for left in range(0, width - SCREEN + 1, SCREEN):
        things += [("gem", left + 16, 7), ("gem", left + 23, 9), ("patroller", left + 22, 4)]
        things += [("checkpoint", left + 15, 6)] * (left // SCREEN % 2)
    cells = ",\n".join(",".join(map(str, row)) for row in reversed(rows))
    objects = "".join(
        f'<object id="{number}" type="{kind}" x="{16 * x}" y="{16 * (height - y)}"/>'
        for number, (kind, x, y) in enumerate(things, 1)
    )
    size = f'width="{width}" height="{height}"'
    return (
        f'<map {size} tilewidth="16" tileheight="16"><tileset firstgid="1" source="rainhop.tsx"/>'
        f'<layer name="terrain" {size}><data encoding="csv">{cells}</data></layer>'
        f"<objectgroup>{objects}</objectgroup></map>"
    )


def _pointer(kind: PointerKind, x: float, y: float) -> Beat:
    return Beat(1 / FRAME_RATE, [(kind, f"{x},{y}")])


def _editing(run: int) -> list[Beat]:
    """Four times over: a stroke of 10 cells, a second with the mouse drifting, and a scroll of 15 cells."""
    beats = []
    for _stroke in range(4):
        y = 110 + 32 * run
        beats += [
            _pointer("pointer_down", 300, y),
            *(_pointer("pointer_move", 300 + 8 * n, y) for n in range(40)),
        ]
        beats += [
            _pointer("pointer_up", 620, y),
            *(_pointer("pointer_move", 620 - n, y + n) for n in range(60)),
        ]
        beats += [_pointer("wheel", 16 if run % 2 == 0 else -16, 0)] * 30
    return beats


def _open(tab: Tab, text: str) -> None:
    tab.python(f"edit({text!r})")
    tab.play([IDLE])


def _seconds_to_prove(tab: Tab, text: str) -> float:
    """From a change. With `text`, that map has only just opened, so no earlier proof helps."""
    if text:
        _open(tab, text)
    x = 300 if text else 340
    frames = tab.play([_pointer("pointer_down", x, 120), _pointer("pointer_up", x, 120)])[1:]
    while "looking" in (badges := tab.python("badges()")):
        frames += tab.play([IDLE] * 6)
    assert badges == "proved proved proved", badges
    return _seconds(frames)


def _stroke_lag(tab: Tab) -> int:
    """The pixel that is watched is inside the new cell, and so clear of the cursor's frame."""
    beats = [_pointer("pointer_down", 200, 150), IDLE, _pointer("pointer_move", 296, 150), IDLE, IDLE, IDLE]
    pixels = []
    for beat in beats:
        tab.play([beat])
        pixels.append(tab.page.evaluate("[...view.getContext('2d').getImageData(132, 75, 1, 1).data]"))
    tab.play([_pointer("pointer_up", 296, 150)])
    return next(lag for lag, pixel in enumerate(pixels[2:], 1) if pixel != pixels[1])


def _seconds_to_play(tab: Tab) -> float:
    """Until the first step of play."""
    frames = tab.play([tap("KeyP")])
    while not tab.page.evaluate("rainhop.state().step"):
        frames += tab.play([IDLE])
    tab.play([tap("Escape"), *[IDLE] * 30])
    return _seconds(frames)


def _seconds(frames: list[Timing]) -> float:
    return (frames[-1].start + frames[-1].script - frames[0].start) / 1000
