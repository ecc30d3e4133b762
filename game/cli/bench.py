"""The command that runs the benchmarks."""

from importlib import import_module

import click

from game.cli.errors import needing_dev_extra

GROUPS = ("start", "play", "idle", "desktop", "memory", "sim", "prover", "loading")
DEV_TOOLS = ("playwright", "psutil", "pyscroll")


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS))
def bench(groups: tuple[str, ...]) -> None:
    """Run the benchmarks: all, or the groups named. Exit status 1 if a target is missed."""
    with needing_dev_extra(DEV_TOOLS):
        modules = [import_module(f"tools.bench.{group}") for group in groups or GROUPS]
    met = True
    for module in modules:
        for result in module.measure():
            click.echo(result)
            met &= result.met
    raise SystemExit(0 if met else 1)
