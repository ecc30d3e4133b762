"""Remakes the README's animation: `python -m tools.readme_gif`."""

from collections.abc import Iterator
from itertools import pairwise

from PIL import Image

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.modes.courses import pack_course
from game.paths import ROOT
from game.publish.pictures import GIF_STEPS, film, paletted, save_gif
from game.replays.verify import stage_for
from game.sim.clock import steps

PICTURES = ROOT / "docs" / "pictures"
LEVELS = ("5-1", "6-1", "7-1")  # one for each hero's move
EDITOR_PICTURES = ("editor-path.png", "editor-fault.png", "editor-run.png")
CLIP, STILL, TITLE_SHOWN = steps(2.8), steps(1.2), steps(3.0)


def busiest_clip(name: str) -> Iterator[Image.Image]:
    """The part of a par run in which the hero's move is used most."""
    course = pack_course(name)
    par = course.par_run(course.level.heroes[0])
    assert par, name
    presses = [bool(now.actions - before.actions) for before, now in pairwise(par.inputs)]
    start = max(
        range(TITLE_SHOWN, par.steps - CLIP), key=lambda step: sum(presses[step + 10 : step + CLIP - 20])
    )
    return film(stage_for(par, course.level), par, range(start, start + CLIP, GIF_STEPS))


def frames() -> Iterator[Image.Image]:
    for name in LEVELS:
        yield from map(paletted, busiest_clip(name))
    for name in EDITOR_PICTURES:
        still = Image.open(PICTURES / name).convert("RGB")
        still = still.resize((VIEW_WIDTH, VIEW_HEIGHT), Image.Resampling.NEAREST)
        yield from [paletted(still)] * (STILL // GIF_STEPS)


if __name__ == "__main__":
    save_gif(frames(), PICTURES / "rainhop.gif")
