"""rainhop audit"""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

import click

from game.cli.errors import BadInput, warn, writing
from game.cli.opening import levels_in, open_draft, open_replay
from game.cli.options import CHARACTER
from game.cli.places import with_tiles
from game.levels.vocabulary import HEROES
from game.replays import input_text
from game.replays.proofs import proof_files
from game.replays.replay import Replay, ReplayError
from game.sim.clock import STEP

if TYPE_CHECKING:
    from game.levels.load import Draft
    from game.prover.audit.audit import Audit
    from game.prover.audit.difficulty import Difficulty

# What the bar says in each phase, and how much of one audit is done by then.
PHASES = {"proof": ("proving", 0.0), "traps": ("looking for traps", 0.2), "difficulty": ("playing", 0.5)}


class Job(NamedTuple):
    name: str  # as it was given
    draft: "Draft"
    audit: "Audit"


@click.command()
@click.argument("levels", nargs=-1, required=True, metavar="LEVEL...")
@click.option("--character", type=CHARACTER, help="Only this hero.  [default: all whom each level allows]")
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    default=55,
    show_default=True,
    help="The most to spend on each level and hero.",
)
@click.option("--seed", type=int, default=0, help="Picks other searches for the proof and for traps.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON list, and nothing else.")
@click.option(
    "--report",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Also write DIR/index.html, with maps, routes, traps and the curve of difficulty.",
)
def audit(
    levels: tuple[str, ...],
    character: str | None,
    seconds: float,
    seed: int,
    as_json: bool,
    report: Path | None,
) -> None:
    """Can each LEVEL be won, can a player be trapped in it, and how hard is it?

    A LEVEL is a map, a folder of maps, or a campaign name such as 1-1.
    Exit status 1 unless every level is proved for every hero, with no trap.
    """
    jobs = list(_jobs([name for given in levels for name in levels_in(given)], character, seed))
    if not jobs:
        raise BadInput(f"{HEROES[str(character)].title()} is not among the `heroes` of {', '.join(levels)}")
    page = report and report / "index.html"
    if page:
        with writing(page):
            page.touch()  # now, so that a folder that cannot be written wastes no audit
    for job in _worked_through(jobs, seconds):
        if job.audit.cut_short and job.audit.proof:
            warn(f"{_title(job)}: --seconds ran out, so a trap may be missed, and the deaths may be too high")
        if not as_json:
            click.echo("\n".join(_lines(job)))
    if as_json:
        click.echo(json.dumps([_fields(job) for job in jobs], indent=1))
    if page:
        from game.publish.report.page import Entry, report_page

        entries = [
            Entry(audit, draft.bounds, partial(with_tiles, draft=draft), name) for name, draft, audit in jobs
        ]
        with writing(page):
            page.write_text(report_page(entries), encoding="utf-8")
        click.echo(f"Report: {page}", err=as_json)
    raise SystemExit(0 if all(job.audit.is_clean for job in jobs) else 1)


def _jobs(names: list[str], character: str | None, seed: int) -> Iterator[Job]:
    from game.prover.audit.audit import Audit

    for name in dict.fromkeys(names):
        draft = open_draft(name)
        proofs = list(_stored_proofs(name, draft))
        for hero in draft.level.heroes:
            if character in (None, hero):
                yield Job(name, draft, Audit(draft.level, hero, seed, proofs))


def _stored_proofs(name: str, draft: "Draft") -> Iterator[Replay]:
    from game.levels.campaign import campaign, level_path
    from game.levels.own.folder import home_of
    from game.paths import LEVELS

    is_own = name in campaign()
    for path in (
        sorted(LEVELS.glob(f"pars/{name}.*.json"))
        if is_own
        else proof_files(home_of(level_path(name).parent))
    ):
        with suppress(ReplayError):
            if (proof := open_replay(path)).level == draft.level.name:
                yield proof


def _worked_through(jobs: list[Job], seconds: float) -> Iterator[Job]:
    """Each job once it is done. The bar is put away while its result is printed."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    from game.work import for_seconds

    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("", total=len(jobs))
    for number, job in enumerate(jobs):
        with bar:
            phase, began = "", 0.0
            for _ in job.audit.run(for_seconds(seconds)):
                if phase != job.audit.phase:
                    phase, began = job.audit.phase, monotonic()
                doing, done = PHASES[phase]
                done += 0.2 * (1 - 0.8 ** (monotonic() - began))  # it creeps on, as no phase knows its length
                label = f"{number + 1}/{len(jobs)} {_title(job)}: {doing}"
                bar.update(task, completed=number + done, description=label)
        yield job


def _title(job: Job) -> str:
    return f"{click.format_filename(job.name)}, {HEROES[job.audit.stage.setup.character]}"


def _lines(job: Job) -> Iterator[str]:
    from game.prover.audit.wording import figure, watch_command, why_not_proved, why_trapped

    audit, hard = job.audit, job.audit.difficulty
    summary = [audit.verdict.replace("_", " ")]
    if audit.proof:
        count = len(audit.traps)
        summary.append(f"{count} trap{'s' * (count > 1)}" if count else "no trap found")
    if hard:
        summary.append(f"{figure(hard.deaths)} deaths and {hard.seconds:.0f} s for the model player")
    yield f"{_title(job)}: {', '.join(summary)}"
    yield from (f"  {with_tiles(line, job.draft)}" for line in why_not_proved(audit))
    for trap in audit.traps:
        yield f"  Trap after {len(trap.inputs) * STEP:.1f} s. {with_tiles(why_trapped(trap), job.draft)}"
        yield f"    {watch_command(job.name, audit, trap)}"
    if hard:
        yield from section_lines(hard, job.draft)


def section_lines(hard: "Difficulty", draft: "Draft") -> Iterator[str]:
    from game.prover.audit.wording import figure

    for section in hard.sections:
        line = "  From {:g},{:g}".format(*section.start)
        line += f": {figure(section.deaths)} deaths, {section.seconds:.1f} s"
        if section.worst:
            line += f". A death costs up to {section.death_cost:.1f} s"
            line += ", and is likeliest at {:.0f},{:.0f}".format(*section.worst)
        yield with_tiles(line, draft)


def _fields(job: Job) -> dict[str, object]:
    from game.prover.audit.wording import out_of_reach, why_trapped

    audit, hard = job.audit, job.audit.difficulty
    traps = (
        {
            "inputs": input_text.write(trap.inputs),
            "why": with_tiles(why_trapped(trap), job.draft),
            "certain": trap.certain,
        }
        for trap in audit.traps
    )
    sections = (
        {
            "x": section.start[0],
            "y": section.start[1],
            "deaths": round(section.deaths, 6),
            "seconds": round(section.seconds, 1),
            "death_cost": round(section.death_cost, 1),
        }
        for section in (hard.sections if hard else ())
    )
    return {
        "level": job.draft.level.name,
        "character": audit.stage.setup.character,
        "verdict": audit.verdict,
        "unreachable": [{"class": t.kind, "x": t.x, "y": t.y} for t in out_of_reach(audit.survey)],
        "traps": list(traps),
        "deaths": hard and round(hard.deaths, 6),
        "seconds": hard and round(hard.seconds, 1),
        "sections": list(sections),
        "proof": audit.proof and input_text.write(audit.proof.inputs),
        "cut_short": audit.cut_short,
    }
