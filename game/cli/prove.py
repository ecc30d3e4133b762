"""rainhop prove"""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from game.cli.errors import BadInput, warn, writing
from game.cli.opening import levels_in, open_draft, open_replay, outputs_for, refusing_replay
from game.cli.options import Point, character_option
from game.cli.places import with_tiles
from game.replays import input_text
from game.sim.buttons import Buttons
from game.sim.clock import STEP
from game.sim.level import LevelError
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.things.kinds import HOLDABLE
from game.sim.world import World

if TYPE_CHECKING:
    from game.levels.load import Draft
    from game.prover.task import Task
    from game.prover.worker import Attempt

FILE = click.Path(dir_okay=False, path_type=Path)
NEAR = 2.0  # how far off a place given for a thing may be, in tiles


@click.command()
@click.argument("level_name", metavar="LEVEL")
@character_option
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
    default=1,
    show_default=True,
    help="Spent on shortening. 3 suits a par.",
)
@click.option("--first", is_flag=True, help="Stop at the first run found: the same as --effort 0.")
@click.option("--jobs", type=click.IntRange(1), help="Processes to use.  [default: one for each core]")
@click.option("--seed", type=int, default=0, help="The same seed gives the same run.")
@click.option("--via", type=Point(), multiple=True, help="A place to pass. Several are passed in order.")
@click.option("--prefix", default="", metavar="TEXT", help="Inputs to open with, such as 'R*50 RJ*20'.")
@click.option("--mend", type=FILE, help="An old proof, to follow for as long as it works.")
@click.option("--from", "checkpoint", metavar="N|X,Y", help="Begin at this checkpoint, counting from 1.")
@click.option(
    "--holding",
    multiple=True,
    metavar="X,Y|none",
    help="With --from: a gem or key taken, or a door open.  [default: those that nobody can miss]",
)
@click.option("--cleared", is_flag=True, help="With no boxes or ordinary enemies.")
@click.option("--lotus", is_flag=True, help="Take every lotus too.")
@click.option("--margin", is_flag=True, help="With 8% less jump and speed, and larger hazards.")
@click.option("--picture", type=FILE, help="If no run is found, draw where the search got to in this PNG.")
def prove(level_name: str, out: Path | None, **options: Any) -> None:
    """Search for a run that wins LEVEL, or each level in a folder, without dying.

    Exit status 1 if none is found. A place X,Y is in tiles from the bottom left corner, with y up.
    """
    levels = levels_in(level_name)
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
            status = max(status, _prove_one(open_draft(name), outs.get(name), **options))
        except BadInput as error:
            error.show()
            status = error.exit_code
    raise SystemExit(status)


def _prove_one(
    draft: "Draft",
    out: Path | None,
    character: str,
    seconds: float,
    effort: int,
    first: bool,
    jobs: int | None,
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
    from game.prover import prove as prover
    from game.prover.task import Task, at_human_pace

    level, say = draft.level, partial(_say, draft)
    if out and out.is_dir():
        raise BadInput(f"{out} is a folder: give --out the name of a file")
    setup = Setup(character, margin=margin, cleared=cleared)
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
        outcome = prover.prove(task, seconds, 0 if first else effort, jobs or os.cpu_count() or 1, say)
    except (input_text.InputTextError, prover.PrefixError) as error:
        raise BadInput(f"--prefix: {error}") from error

    if outcome.nearest:
        _report_failure(draft, task, outcome.nearest, picture)
    if not (proof := outcome.proof):
        return 1
    if out:
        with writing(out):
            out.write_text(proof.to_json(), encoding="utf-8")
    else:
        click.echo(proof.to_json().encode(), nl=False)  # UTF-8, whatever the console's code page
    say(f"Found and verified: {level.name}, {character}, {proof.steps * STEP:.2f} s ({proof.steps} steps)")
    if outcome.cut_off:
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

    level = draft.level
    stage = Stage(level, setup)
    checkpoints = stage.numbers("checkpoint")
    if "," in which:
        checkpoint = _thing_near(stage, which, "checkpoint")
    elif which in map(str, range(1, len(checkpoints) + 1)):
        checkpoint = checkpoints[int(which) - 1]
    else:
        raise BadInput(f"--from: there is no checkpoint {which!r}: {level.name} has {len(checkpoints)}")
    held = None
    if holding:
        held = sorted({_thing_near(stage, at, *HOLDABLE) for at in holding if at != "none"})
    flag, setup = stage.things[checkpoint], from_checkpoint(stage, checkpoint, held)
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


def _report_failure(draft: "Draft", task: "Task", nearest: "Attempt", picture: Path | None) -> None:
    world = World(Stage(task.level, task.setup))
    path = [(world.body.x, world.body.y)]
    for buttons in task.prefix + nearest.inputs:
        world.step(buttons)
        path.append((world.body.x, world.body.y))
    say, (x, y) = partial(_say, draft), path[-1]
    say(f"Not found. The best run of {draft.level.name} got to {x:.1f},{y:.1f} and did not reach:")
    for name in nearest.missed:
        say(f"  the {name}")
    say("There may still be a way: guide the search with --via or --prefix, or give it more --seconds.")
    say("--via takes the first form of each place above, which counts y up from the bottom.")
    if picture:
        from game.publish.pictures import level_picture

        with writing(picture):
            level_picture(world.stage, [path], nearest.visited).save(picture, "PNG")
