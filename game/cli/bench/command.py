"""The command that runs the benchmarks."""

from importlib import import_module

import click

GROUPS = ("sim", "prover", "loading")


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS))
def bench(groups: tuple[str, ...]) -> None:
    """Run the benchmarks: all, or the groups named. Exit status 1 if a target is missed."""
    met = True
    for group in groups or GROUPS:
        for result in import_module(f"game.cli.bench.{group}").measure():
            click.echo(result)
            met &= result.met
    raise SystemExit(0 if met else 1)
