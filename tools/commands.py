"""The commands that only a clone has. Each imports its libraries when it runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from importlib import import_module
from pathlib import Path

import click

from game.cli.errors import BadInput, writing
from game.paths import ASSETS

DEV_LIBRARIES = ("babel", "numpy", "playwright", "psutil", "pyscroll", "soundfile")
BENCHMARKS = ("start", "play", "idle", "desktop", "memory", "sim", "prover", "audit", "editor", "loading")


@click.command()
@click.argument("names", nargs=-1)
def assets(names: tuple[str, ...]) -> None:
    """Rebuild what is made from sources: everything, or NAMES.

    A name is an atlas, tileset, icon, campaign, locale, audio, or audio.NAME for a tune or the effects.
    """
    with _needing_dev_extra(), _reporting_mistakes():
        from tools.targets import targets

        makers = targets()
        if unknown := set(names) - set(makers):
            raise BadInput(f"There is no {min(unknown)!r}. Choose from: {', '.join(makers)}.")
        for name in names or [name for name in makers if not name.startswith("audio.")]:
            makers[name](ASSETS)


@click.command()
@click.argument("patterns", nargs=-1, required=True)
@click.option("--out", type=click.Path(path_type=Path), required=True, help="The PNG to write.")
@click.option("--zoom", type=click.IntRange(1, 16), default=4, show_default=True)
def sheet(patterns: tuple[str, ...], out: Path, zoom: int) -> None:
    """Draw a contact sheet of the clips that match PATTERNS, such as 'heroes/toad.*'."""
    with _needing_dev_extra(), _reporting_mistakes():
        from tools.art.atlas import drawings
        from tools.art.contact_sheet import contact_sheet
        from tools.art.pixels import Drawing

        clips: dict[str, Drawing] = {}
        for pattern in patterns:
            atlas, _, wanted = pattern.partition("/")
            clips |= {name: clip for name, clip in drawings(atlas).items() if fnmatch(name, wanted or "*")}
    if not clips:
        raise BadInput(f"No clip matches {' '.join(patterns)}.")
    with writing(out):
        contact_sheet(clips, zoom).save(out, "PNG")


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(BENCHMARKS))
def bench(groups: tuple[str, ...]) -> None:
    """Run the benchmarks: all, or the groups named. Exit status 1 if a target is missed."""
    with _needing_dev_extra():
        modules = [import_module(f"tools.bench.{group}") for group in groups or BENCHMARKS]
    met = True
    for module in modules:
        for result in module.measure():
            click.echo(result)
            met &= result.met
    raise SystemExit(0 if met else 1)


@click.command()
@click.option(
    "--all", "afresh", is_flag=True, help="Measure every level, as after a change to the model player."
)
def curve(afresh: bool) -> None:
    """Store and draw the campaign's curve of difficulty, measuring its new and changed levels."""
    from tools.curve import update_curve

    with _reporting_mistakes():
        for line in update_curve(afresh):
            click.echo(line)


@contextmanager
def _needing_dev_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (library := str(error.name).partition(".")[0]) not in DEV_LIBRARIES:
            raise
        raise BadInput(f"This needs {library}, from the dev extra: pip install -e '.[dev]'") from error


@contextmanager
def _reporting_mistakes() -> Iterator[None]:
    """The compilers raise ValueError for a mistake in a source file."""
    try:
        yield
    except ValueError as error:
        raise BadInput(str(error)) from error
