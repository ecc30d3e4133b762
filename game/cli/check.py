"""rainhop check"""

import click

from game.sim.level import LevelError


@click.command()
@click.argument("levels", nargs=-1, required=True, metavar="LEVEL...")
def check(levels: tuple[str, ...]) -> None:
    """List each LEVEL's faults. Exit status 1 if any is an error, 2 if a file cannot be read at all."""
    from game.levels.campaign import level_path
    from game.levels.checks import check as faults_of
    from game.levels.load import read_file

    status = 0
    for name in levels:
        shown = click.format_filename(name)
        try:
            faults = faults_of(read_file(level_path(name)))
        except LevelError as error:
            click.echo(f"Error: {error}", err=True)
            status = 2
            continue
        for fault in faults:
            is_error = fault.severity != "warning"
            click.echo(f"{'error' if is_error else 'warning'}: {fault.describe(shown)}")
            status = max(status, int(is_error))
        if not faults:
            click.echo(f"{shown}: no faults")
    raise SystemExit(status)
