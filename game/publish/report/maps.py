"""A level's map as SVG, with what an audit found drawn over it."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from math import dist, log10

from game.prover.audit.audit import Audit
from game.prover.audit.wording import figure, out_of_reach
from game.prover.runs import Inputs, Point
from game.publish.pictures import level_picture, paletted
from game.sim.body import HEIGHT
from game.sim.clock import STEP
from game.sim.stage import Stage
from game.sim.things.thing import Thing
from game.sim.world import World

STRIDE = 2  # steps between two points of a path
LARGEST = 150_000  # cells. A larger level's picture would not fit in memory
FAINTEST = 0.0003  # deaths in one place, that are still drawn
HEAT_CELL = 2  # tiles


def backdrop(stage: Stage, name: str) -> str:
    """An image for `marked_map` to refer to by that name."""
    width, height, _ = stage.terrain
    if width * height > LARGEST:
        return f'<rect id="{name}" width="{width}" height="{height}" fill="#445"/>'
    png = BytesIO()
    paletted(level_picture(stage)).save(png, "PNG")
    address = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    return f'<image id="{name}" width="{width}" height="{height}" href="{address}"/>'


def marked_map(audit: Audit, picture: str, trap: int | None = None) -> str:
    """With the route and the deaths, or else with the run into one trap. Its units are tiles."""
    width, height, _ = audit.stage.terrain
    marks = _findings(audit) if trap is None else _trap(audit, trap)
    return (
        f'<div class="map"><svg viewBox="0 0 {width} {height}" role="img" aria-label="The map" '
        f'style="min-width:{width * 4}px;max-width:min({width * 20}px,{85 * width / height:.0f}vh)">'
        f'<use href="#{picture}"/>{"".join(marks)}</svg></div>'
    )


def _findings(audit: Audit) -> Iterator[str]:
    stage, hard = audit.stage, audit.difficulty
    if hard:
        cells: defaultdict[Point, float] = defaultdict(float)
        for (x, y), chance in hard.heat:
            cells[round(x / HEAT_CELL) * HEAT_CELL, round(y / HEAT_CELL) * HEAT_CELL] += chance
        for (x, y), deaths in sorted(cells.items(), key=lambda cell: cell[1]):
            if deaths > FAINTEST:
                strength = min(log10(deaths / FAINTEST) / 3, 1.0)
                yield (
                    f'<circle {_centre(stage, x, y + HEIGHT / 2)} r="{1.4 + 3.2 * strength:.1f}" '
                    f'fill="url(#heat)" opacity="{0.45 + 0.55 * strength:.2f}">'
                    f"<title>{figure(deaths)} deaths</title></circle>"
                )
        yield from _run(stage, hard.route, "route")
        for number, section in enumerate(hard.sections, 1):
            x, y = section.start[0], min(section.start[1] + 4.5, stage.terrain.height - 1.5)
            yield f'<circle class="badge" {_centre(stage, x, y)} r="1.3"/>'
            yield f'<text x="{x:.1f}" y="{stage.terrain.height - y + 0.6:.1f}">{number}</text>'
    elif audit.nearest:
        yield from _run(stage, audit.nearest.inputs, "route")
        yield from (_ring(stage, thing, "doubt") for thing in audit.nearest.missed[:1])
    yield from (_ring(stage, thing, "bad") for thing in out_of_reach(audit.survey))


def _trap(audit: Audit, number: int) -> Iterator[str]:
    trap = audit.traps[number]
    yield from _run(audit.stage, trap.inputs, "lost")
    yield _ring(audit.stage, trap.cause, "doubt")
    yield from (_ring(audit.stage, thing, "bad") for thing in trap.missed)


def _run(stage: Stage, inputs: Inputs, style: str) -> Iterator[str]:
    """Its path, and a dot that plays it in real time."""
    world, points = World(stage), []
    for step, buttons in enumerate(inputs):
        world.step(buttons)
        if not step % STRIDE:
            points.append((world.body.x, stage.terrain.height - world.body.y - HEIGHT / 2))
    if not points:
        return
    written = [f"{x:.1f},{y:.1f}" for x, y in points]
    jumps = (dist(*pair) > 3 for pair in zip(points, [(-9.0, -9.0), *points], strict=False))  # at a respawn
    path = "".join(("M" if jump else "L") + point for jump, point in zip(jumps, written, strict=True))
    yield f'<path class="shadow" d="{path}"/><path class="{style}" d="{path}"/>'
    written += written[-1:] * round(1 / STRIDE / STEP)
    yield (
        f'<circle class="runner" r=".75"><animateMotion values="{";".join(written)}" calcMode="discrete" '
        f'dur="{len(written) * STRIDE * STEP:.2f}s" repeatCount="indefinite"/></circle>'
    )


def _ring(stage: Stage, thing: Thing, style: str) -> str:
    _, bottom, _, top = thing.bounds().edges
    return f'<circle class="ring {style}" {_centre(stage, thing.x, (bottom + top) / 2)} r="2.2"/>'


def _centre(stage: Stage, x: float, y: float) -> str:
    return f'cx="{x:.1f}" cy="{stage.terrain.height - y:.1f}"'
