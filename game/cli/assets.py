"""Commands for working on the art and sound. They need the dev extra."""

from fnmatch import fnmatch
from pathlib import Path

import click

from game.cli.errors import BadInput
from game.paths import ASSETS


@click.command()
@click.argument("names", nargs=-1)
def assets(names: tuple[str, ...]) -> None:
    """Rebuild what is made from sources: everything, or NAMES: an atlas, tileset, icon, audio or locale."""
    from game.studio.products import products

    makers = products()
    if strangers := set(names) - set(makers):
        raise BadInput(f"There is no {min(strangers)!r}. Choose from: {', '.join(makers)}.")
    try:
        for name in names or makers:
            makers[name](ASSETS)
    except ValueError as error:
        raise BadInput(str(error)) from error


@click.command()
@click.argument("patterns", nargs=-1, required=True)
@click.option("--out", type=click.Path(path_type=Path), required=True, help="The PNG to write.")
@click.option("--zoom", type=click.IntRange(1, 16), default=4, show_default=True)
def sheet(patterns: tuple[str, ...], out: Path, zoom: int) -> None:
    """Draw a contact sheet of the clips that match PATTERNS, such as 'heroes/toad.*'."""
    from game.studio.art.atlas import drawings
    from game.studio.art.contact_sheet import contact_sheet
    from game.studio.art.pixels import Drawing

    clips: dict[str, Drawing] = {}
    try:
        for pattern in patterns:
            atlas, _, wanted = pattern.partition("/")
            clips |= {name: clip for name, clip in drawings(atlas).items() if fnmatch(name, wanted or "*")}
    except ValueError as error:
        raise BadInput(str(error)) from error
    if not clips:
        raise BadInput(f"No clip matches {' '.join(patterns)}.")
    contact_sheet(clips, zoom).save(out)
