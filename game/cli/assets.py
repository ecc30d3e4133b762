"""Commands for working on the art and sound. They need the dev extra."""

from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path

import click

from game.cli.errors import BadInput, needing_dev_extra, writing
from game.paths import ASSETS

STUDIO_TOOLS = ("babel", "numpy", "soundfile")


@click.command()
@click.argument("names", nargs=-1)
def assets(names: tuple[str, ...]) -> None:
    """Rebuild what is made from sources: everything, or NAMES: an atlas, tileset, icon, audio or locale."""
    with _studio():
        from tools.products import products

        makers = products()
        if strangers := set(names) - set(makers):
            raise BadInput(f"There is no {min(strangers)!r}. Choose from: {', '.join(makers)}.")
        for name in names or makers:
            makers[name](ASSETS)


@click.command()
@click.argument("patterns", nargs=-1, required=True)
@click.option("--out", type=click.Path(path_type=Path), required=True, help="The PNG to write.")
@click.option("--zoom", type=click.IntRange(1, 16), default=4, show_default=True)
def sheet(patterns: tuple[str, ...], out: Path, zoom: int) -> None:
    """Draw a contact sheet of the clips that match PATTERNS, such as 'heroes/toad.*'."""
    with _studio():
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


@contextmanager
def _studio() -> Iterator[None]:
    """A library that is not installed, or a mistake in a source, is bad input."""
    try:
        with needing_dev_extra(STUDIO_TOOLS):
            yield
    except ValueError as error:
        raise BadInput(str(error)) from error
