"""rainhop prove"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from game.cli.errors import BadInput, warn, writing
from game.cli.opening import levels_in, open_draft, open_replay, outputs_for, refusing_replay
from game.cli.options import CHARACTER, Point
from game.cli.places import with_tiles
from game.cli.reprove import prove_all
from game.replays import input_text
from game.sim.buttons import Buttons
from game.sim.clock import STEP
from game.sim.level import LevelError
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.things.kinds import HOLDABLE
from game.sim.world import World
from game.work import work_for

if TYPE_CHECKING:
    from game.levels.load import Draft
    from game.prover.prove import Task
    from game.prover.search import Result

FILE = click.Path(dir_okay=False, path_type=Path)
NEAR = 2.0  # how far off a place given for a thing may be, in tiles


@click.command()
@click.argument("level_name", metavar="LEVEL")
@click.option("--character", type=CHARACTER, default="balanced", show_default=True)
@click.option(
    "--all",
    "whole_set",
    is_flag=True,
    help="Write every proof that it lacks, for each hero: par, margin, lotus, cleared and checkpoints.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="Write the replay here, and not to standard output. For a folder of levels, this is a folder.",
)
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    default=120,
    show_default=True,
    help="Stop after this long.",
)
@click.option(
    "--effort",
    type=click.IntRange(0, 4),
    help="Spent on shortening. 3 suits a par.  [default: 1, or 3 with --all]",
)
@click.option("--first", is_flag=True, help="Stop at the first run found: the same as --effort 0.")
@click.option("--jobs", type=click.IntRange(1), hidden=True, expose_value=False)
@click.option("--seed", type=int, default=0, help="The same seed gives the same run.")
@click.option("--via", type=Point(), multiple=True, help="A place to pass. Several are passed in order.")
@click.option("--prefix", default="", metavar="TEXT", help="Inputs to open with, such as 'R*50 RJ*20'.")
@click.option("--mend", type=FILE, help="An old proof, to follow for as long as it works.")
@click.option("--from", "checkpoint", metavar="N|X,Y", help="Begin at this checkpoint, counting from 1.")
@click.option(
    "--holding",
    multiple=True,
    metavar="X,Y|none",
    help="With --from: a thing already taken, open or used.  [default: those that nobody can miss]",
)
@click.option("--cleared", is_flag=True, help="With no boxes or ordinary enemies.")
@click.option("--lotus", is_flag=True, help="Take every lotus too.")
@click.option("--margin", is_flag=True, help="With 8% less jump and speed, and larger hazards.")
@click.option("--picture", type=FILE, help="If no run is found, draw where the search got to in this PNG.")
def prove(level_name: str, out: Path | None, whole_set: bool, **options: Any) -> None:
    """Search for a run that wins LEVEL, or each level in a folder, without dying.

    Exit status 1 if none is found. A place X,Y is in tiles from the bottom left corner, with y up.
    """
    levels, first, effort = levels_in(level_name), options.pop("first"), options.pop("effort")
    effort = 0 if first else effort if effort is not None else 3 if whole_set else 1
    if whole_set:
        if any(value for name, value in options.items() if name not in ("character", "seconds", "seed")):
            raise BadInput("--all takes only --out, --effort, --first, --seconds and --seed")
        raise SystemExit(prove_all(levels, out, effort, options["seconds"], options["seed"]))
    if len(levels) > 1 and any(options[name] for name in ("via", "prefix", "mend", "checkpoint", "picture")):
        raise BadInput("--via, --prefix, --mend, --from and --picture are for one level: name its file")
    kinds = [options["character"], *filter(options.get, ("margin", "cleared", "lotus"))]
    outs = outputs_for(level_name, out, f".{'.'.join(kinds)}.json") if out else {}
    for path in (out, options["picture"]):
        if path and not path.parent.is_dir():
            raise BadInput(f"{path}: there is no such folder")
    status = 0
    for name in levels:
        try:
            draft, path = open_draft(name), outs.get(name)
            if path and path != out:  # it is named after the hero who plays, which the level may choose
                hero = draft.level.hero_for(kinds[0])
                path = path.with_name(".".join([Path(name).stem, hero, *kinds[1:], "json"]))
            status = max(status, _prove_one(draft, path, effort, **options))
        except BadInput as error:
            error.show()
            status = error.exit_code
    raise SystemExit(status)


def _prove_one(
    draft: "Draft",
    out: Path | None,
    effort: int,
    character: str,
    seconds: float,
    seed: int,
    via: tuple[tuple[float, float], ...],
    prefix: str,
    mend: Path | None,
    checkpoint: str | None,
    holding: tuple[str, ...],
    cleared: bool,
    lotus: bool,
    margin: bool,
    picture: Path | None,
) -> int:
    from game.prover.prove import PrefixError, Prover, Task
    from game.prover.runs import at_human_pace

    level, say = draft.level, partial(_say, draft)
    if out and out.is_dir():
        raise BadInput(f"{out} is a folder: give --out the name of a file")
    setup = Setup(level.hero_for(character), margin=margin, cleared=cleared)
    if checkpoint is not None:
        setup = _from_checkpoint(draft, setup, checkpoint, holding)
    elif holding:
        raise BadInput("--holding needs --from")
    if lotus and not Stage(level, setup).numbers("lotus"):
        raise BadInput(f"--lotus: {level.name} has no lotus")

    old = _old_inputs(mend) if mend else ()
    try:
        opening = tuple(input_text.parse(prefix))
        task = Task(level, setup, lotus, via, opening, old[len(opening) :], seed)
        prover = Prover(task)
    except (input_text.InputTextError, PrefixError) as error:
        raise BadInput(f"--prefix: {error}") from error

    finished = work_for(prover.run(effort), seconds)
    outcome = prover.outcome()
    if outcome.nearest:
        _report_failure(draft, task, outcome.nearest, picture)
    if not (proof := outcome.proof):
        return 1
    if out:
        with writing(out):
            out.write_text(proof.to_json(), encoding="utf-8")
    else:
        click.echo(proof.to_json().encode(), nl=False)  # UTF-8, whatever the console's code page
    time = f"{proof.steps * STEP:.2f} s ({proof.steps} steps)"
    say(f"Found and verified: {level.name}, {setup.character}, {time}")
    if not finished:
        warn("--seconds cut the shortening short, so this seed may give another run next time")
    if not at_human_pace(proof.inputs):
        warn("--prefix changes the buttons faster than a human pace")
    return 0


def _say(draft: "Draft", message: str) -> None:
    click.echo(with_tiles(message, draft), err=True)


def _old_inputs(path: Path) -> tuple[Buttons, ...]:
    with refusing_replay(path):
        return open_replay(path).inputs


def _from_checkpoint(draft: "Draft", setup: Setup, which: str, holding: tuple[str, ...]) -> Setup:
    from game.prover.forced import from_checkpoint
    from game.prover.guide import Guide

    level = draft.level
    stage = Stage(level, setup)
    checkpoints = stage.checkpoints
    if "," in which:
        checkpoint = _thing_near(stage, which, "checkpoint")
    elif which in map(str, range(1, len(checkpoints) + 1)):
        checkpoint = checkpoints[int(which) - 1]
    else:
        raise BadInput(f"--from: there is no checkpoint {which!r}: {level.name} has {len(checkpoints)}")
    held = None
    if holding:
        held = sorted({_thing_near(stage, at, *HOLDABLE) for at in holding if at != "none"})
    flag, setup = stage.things[checkpoint], from_checkpoint(Guide(stage), checkpoint, held)
    try:
        Stage(level, setup)
    except LevelError as error:
        raise BadInput(f"--from: {with_tiles(str(error), draft)}. Say what is held with --holding") from error
    names = "; ".join(f"{kind} at {x:g},{y:g}" for kind, x, y in setup.holding)
    _say(draft, f"From the checkpoint at {flag.x:g},{flag.y:g}, holding: {names or 'nothing'}")
    return setup


def _thing_near(stage: Stage, place: str, *kinds: str) -> int:
    x, y = Point().convert(place, None, None)
    gaps = {n: max(abs(stage.things[n].x - x), abs(stage.things[n].y - y)) for n in stage.numbers(*kinds)}
    if min(gaps.values(), default=NEAR + 1) > NEAR:
        raise BadInput(f"there is no {' or '.join(kinds)} near {place}, with y counted up from the bottom")
    return min(gaps, key=gaps.__getitem__)


def _report_failure(draft: "Draft", task: "Task", nearest: "Result", picture: Path | None) -> None:
    world = World(Stage(task.level, task.setup))
    path = [(world.body.x, world.body.y)]
    for buttons in task.prefix + nearest.inputs:
        world.step(buttons)
        path.append((world.body.x, world.body.y))
    say, (x, y) = partial(_say, draft), path[-1]
    say(f"Not found. The best run of {draft.level.name} got to {x:.1f},{y:.1f} and did not reach:")
    for thing in nearest.missed:
        say(f"  the {thing.label} at {thing.x:g},{thing.y:g}")
    say("There may still be a way: guide the search with --via or --prefix, or give it more --seconds.")
    say("--via takes the first form of each place above, which counts y up from the bottom.")
    if picture:
        from game.publish.pictures import level_picture

        with writing(picture):
            level_picture(world.stage, [path], nearest.visited).save(picture, "PNG")
