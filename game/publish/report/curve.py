"""The curve of difficulty over a row of levels, and the campaign's own, which `rainhop curve` stores."""

import json
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from math import log10
from statistics import median
from typing import NamedTuple

from game.paths import LEVELS
from game.prover.audit.wording import figure

CURVE_FILE = LEVELS / "curve.json"

HEIGHT, LEFT, TOP, BOTTOM = 270, 46, 12, 74
LEAST, MOST = 0.001, 10.0  # deaths, at the ends of the scale
COLOURS = {"balanced": "#3f9d4a", "light": "#e07a1f", "heavy": "#7a62d6"}
GREY = "#8a8798"


class Dot(NamedTuple):
    level: str
    character: str
    deaths: float
    world: str = ""  # levels of one world get a line at their median


def campaign_curve() -> list[Dot]:
    stored = json.loads(CURVE_FILE.read_bytes()) if CURVE_FILE.exists() else {}
    return [
        Dot(name, row["character"], row["deaths"], name.partition("-")[0]) for name, row in stored.items()
    ]


def curve_picture(dots: Sequence[Dot], width: int) -> str:
    """As SVG. The scale is logarithmic and always the same, so two pictures can be compared."""
    names = list(dict.fromkeys(dot.level for dot in dots))
    stride = (width - LEFT) / max(len(names), 1)
    across = {name: LEFT + (place + 0.5) * stride for place, name in enumerate(names)}
    parts = [*_scale(width), *_medians(dots, across, stride)]
    for name, x in across.items():
        parts.append(
            f'<text transform="translate({x + 3:.0f} {HEIGHT - BOTTOM + 12}) rotate(-60)" text-anchor="end">'
            f"{escape(name if len(name) < 11 else name[:9] + '…')}</text>"
        )
    for character, colour in COLOURS.items():
        own = [dot for dot in dots if dot.character == character]
        for _, run in groupby(own, lambda dot: dot.world):
            points = " ".join(f"{across[dot.level]:.0f},{_up(dot.deaths):.0f}" for dot in run)
            parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="1.5"/>')
        parts += (
            f'<circle cx="{across[dot.level]:.0f}" cy="{_up(dot.deaths):.0f}" r="4" fill="{colour}">'
            f"<title>{escape(dot.level)}: {figure(dot.deaths)} deaths</title></circle>"
            for dot in own
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {HEIGHT}" role="img" fill="{GREY}" '
        'font-family="system-ui, sans-serif" font-size="11" aria-label="Expected deaths in each level">'
        f"{''.join(parts)}</svg>\n"
    )


def _scale(width: int) -> Iterator[str]:
    for power in range(round(log10(LEAST)), round(log10(MOST)) + 1):
        y = _up(10.0**power)
        yield f'<path d="M{LEFT} {y:.0f}H{width}" stroke="{GREY}" stroke-opacity=".3"/>'
        yield f'<text x="{LEFT - 6}" y="{y + 4:.0f}" text-anchor="end">{10.0**power:g}</text>'


def _medians(dots: Sequence[Dot], across: dict[str, float], stride: float) -> Iterator[str]:
    for world, group in groupby(dots, lambda dot: dot.world):
        if world:
            own = list(group)
            y, margin = _up(median(dot.deaths for dot in own)), 0.4 * stride
            left, right = across[own[0].level] - margin, across[own[-1].level] + margin
            yield f'<path d="M{left:.0f} {y:.0f}H{right:.0f}" stroke="{GREY}" stroke-width="5" opacity=".4"/>'


def _up(deaths: float) -> float:
    share = log10(min(max(deaths, LEAST), MOST) / LEAST) / log10(MOST / LEAST)
    return HEIGHT - BOTTOM - share * (HEIGHT - BOTTOM - TOP)
