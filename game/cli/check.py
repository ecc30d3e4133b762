"""rainhop check"""

import os
from pathlib import Path

import click

from game.cli.errors import BadInput, publishing
from game.cli.opening import levels_in
from game.sim.level import LevelError


@click.command()
@click.argument("levels", nargs=-1, required=True, metavar="LEVEL...")
def check(levels: tuple[str, ...]) -> None:
    """List the faults of each LEVEL, or of each level in a folder.

    A tile is counted as in Tiled's status bar, with y down. --at and --via count y up.
    Exit status 1 if any fault is an error, 2 if a file cannot be read at all.
    """
    from game.levels.documents import MANIFEST

    statuses: list[int] = []
    for given in levels:
        try:
            statuses += (found := [_check_one(name) for name in levels_in(given)])
            if not any(found) and os.path.isfile(Path(given, MANIFEST)):  # noqa: PTH113 (for too long a name)
                statuses.append(_check_game(Path(given)))
        except BadInput as error:
            error.show()
            statuses.append(error.exit_code)
    raise SystemExit(max(statuses))


def _check_game(folder: Path) -> int:
    """What only a whole game can get wrong, such as its title's picture."""
    from game.publish.own.assets import compile_game

    try:
        with publishing(quietly=True):
            compile_game(folder, for_release=False)
    except BadInput as error:
        click.echo(f"error: {error}")
        return 1
    return 0


def _check_one(name: str) -> int:
    from game.levels.campaign import level_path
    from game.levels.checks import check as faults_of
    from game.levels.load import read_file

    shown = click.format_filename(name)
    try:
        draft = read_file(level_path(name))
    except LevelError as error:
        click.echo(f"Error: {error}", err=True)
        return 2
    things = dict(zip(draft.places, draft.level.things, strict=True))
    faults = faults_of(draft)
    for fault in faults:
        line = f"{'warning' if fault.severity == 'warning' else 'error'}: {fault.describe(shown)}"
        if thing := things.get(fault.place):
            line += f" (for --at or --via: {thing.x:g},{thing.y:g})"
        click.echo(line)
    if not faults:
        click.echo(f"{shown}: no faults")
    return int(any(fault.severity != "warning" for fault in faults))
