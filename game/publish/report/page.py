"""Puts the report together. All that comes from a map is escaped, and the page has no script."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.levels.tiles import Bounds
from game.levels.vocabulary import HEROES
from game.prover.audit.audit import Audit
from game.prover.audit.difficulty import Difficulty
from game.prover.audit.wording import figure, watch_command, why_not_proved, why_trapped
from game.publish.report.curve import Dot, campaign_curve, curve_picture
from game.publish.report.maps import backdrop, marked_map

STYLE = Path(__file__).with_name("style.css")
CURVES_WIDTH = 1100
LONG_DEATH = 15.0  # seconds
HEAT = (
    '<radialGradient id="heat"><stop stop-color="#fff36b"/><stop offset=".3" stop-color="#ff3b1d"/>'
    '<stop offset="1" stop-color="#ff004c" stop-opacity="0"/></radialGradient>'
)


class Entry(NamedTuple):
    audit: Audit
    bounds: Bounds
    with_tiles: Callable[[str], str]  # adds Tiled's name to each place in a sentence
    given: str  # the level's name on the command line

    @property
    def hero(self) -> str:
        return HEROES[self.audit.stage.setup.character]


def report_page(entries: Sequence[Entry]) -> str:
    levels = [list(own) for _, own in groupby(entries, lambda entry: entry.given)]
    clean = sum(all(entry.audit.is_clean for entry in own) for own in levels)
    name = escape(entries[0].audit.stage.level.name) if len(levels) == 1 else f"{len(levels)} levels"
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Audit of {name}</title>
<style>{STYLE.read_text("utf-8")}</style>
<svg class="defs">{HEAT}</svg>
<header><h1>Audit of {name}</h1>
<p>{clean} of {len(levels)} can be won by every hero, with no trap found.
Deaths and times are those of a model player, who has never been compared with people.</p></header>
<section>{"".join(_summary(levels))}</section>
<section><h2>Expected deaths</h2>{"".join(_curves(levels))}</section>
{"".join(part for number, own in enumerate(levels) for part in _level(number, own))}
</html>
"""


def _summary(levels: list[list[Entry]]) -> Iterator[str]:
    heroes = [hero for hero in HEROES.values() if any(e.hero == hero for own in levels for e in own)]
    yield f"<table><tr><th>Level{''.join(f'<th>{hero.title()}' for hero in heroes)}"
    for number, own in enumerate(levels):
        yield f'<tr><td><a href="#level{number}">{_heading(own[0])}</a>'
        for hero in heroes:
            yield "<td>" + "".join(_verdict(entry.audit) for entry in own if entry.hero == hero)
    yield "</table>"


def _curves(levels: list[list[Entry]]) -> Iterator[str]:
    audits = (entry.audit for own in levels for entry in own)
    dots = [
        Dot(a.stage.level.name, a.stage.setup.character, a.difficulty.deaths) for a in audits if a.difficulty
    ]
    campaign = campaign_curve()
    share = min(max(len(levels) / (len(levels) + len(campaign)), 0.2), 0.5)
    yield '<div class="curves">'
    for caption, own, part in (("These levels", dots, share), ("Rainhop's campaign", campaign, 1 - share)):
        yield f'<figure style="flex:{part:.2f} {part:.2f} {part * 700:.0f}px">'
        yield f"<figcaption>{caption}</figcaption>{curve_picture(own, round(part * CURVES_WIDTH))}</figure>"
    yield '</div><p class="key">'
    yield from (f'<span><i class="{hero}"></i>{hero.title()}</span>' for hero in HEROES.values())
    yield '<span><i class="median"></i>A world\'s median</span></p>'


def _level(number: int, own: list[Entry]) -> Iterator[str]:
    yield f'<section id="level{number}"><h2>{_heading(own[0])}</h2>'
    opened = next((entry for entry in own if not entry.audit.is_clean), own[0])
    pictures: dict[object, str] = {}
    for entry in own:
        stage = entry.audit.stage
        look = (stage.tiles, repr(stage.things))
        if look not in pictures:
            pictures[look] = f"map{number}{entry.hero}"
            yield f'<svg class="defs">{backdrop(stage, pictures[look])}</svg>'
        yield f"<details{' open' * (entry is opened)}><summary><b>{entry.hero.title()}</b>"
        yield f"{_verdict(entry.audit)}</summary>{''.join(_findings(entry, pictures[look]))}</details>"
    yield "</section>"


def _findings(entry: Entry, picture: str) -> Iterator[str]:
    audit = entry.audit
    yield from (f"<p>{escape(entry.with_tiles(line))}</p>" for line in why_not_proved(audit))
    if audit.cut_short and audit.proof:
        yield "<p>Time ran out, so a trap may be missed, and the deaths may be too high.</p>"
    for number, trap in enumerate(audit.traps):
        yield f'<div class="trap"><h3>Trap {number + 1}</h3><p>'
        yield f"{escape(entry.with_tiles(why_trapped(trap)))}</p>"
        yield marked_map(audit, picture, number)
        yield f"<code>{escape(watch_command(entry.given, audit, trap))}</code></div>"
    yield marked_map(audit, picture)
    if audit.difficulty:
        yield '<p class="key"><span><i class="route"></i>The model player\'s route</span>'
        yield '<span><i class="heat"></i>Where it dies</span></p>'
        yield from _sections(audit.difficulty, entry.bounds)


def _sections(hard: Difficulty, bounds: Bounds) -> Iterator[str]:
    yield '<table class="figures"><tr><th>Section<th>From Tiled\'s tile'
    yield "<th>Deaths<th>Time<th>A death costs up to"
    for number, section in enumerate(hard.sections, 1):
        share = 100 * section.deaths / (hard.deaths or 1)
        yield f"<tr><td>{number}<td>" + "{},{}".format(*bounds.tile_at(*section.start))
        yield f'<td class="bar" style="--share:{share:.0f}%">{figure(section.deaths)}'
        yield f"<td>{section.seconds:.1f} s"
        yield '<td class="long">' if section.death_cost > LONG_DEATH else "<td>"
        yield f"{section.death_cost:.1f} s" if section.worst else "-"
    yield f"<tr><th>All<th><th>{figure(hard.deaths)}<th>{hard.seconds:.1f} s<th></table>"


def _heading(entry: Entry) -> str:
    level = entry.audit.stage.level
    title = level.titles.get("", level.name)
    return escape(level.name) + (f" <small>{escape(title)}</small>" if title != level.name else "")


def _verdict(audit: Audit) -> str:
    count = len(audit.traps)
    words = f"{count} trap{'s' * (count > 1)}" if count else audit.verdict.replace("_", " ")
    style = "good" if audit.is_clean else "doubt" if audit.verdict == "not_found" else "bad"
    deaths = f" {figure(audit.difficulty.deaths)} deaths" if audit.difficulty else ""
    return f'<span class="chip {style}">{words}</span>{deaths}'
