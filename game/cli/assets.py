"""Commands for working on the art and sound. They need the dev extra."""

from fnmatch import fnmatch
from pathlib import Path

import click

from game.cli.errors import BadInput
from game.paths import ATLASES


@click.command()
@click.argument("names", nargs=-1)
def assets(names: tuple[str, ...]) -> None:
    """Rebuild pictures and sounds from their sources: all, or the atlases in NAMES."""
    from game.studio.art.atlas import atlas_names, write_atlas

    try:
        for name in names or atlas_names():
            write_atlas(name, ATLASES)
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

    clips = {}
    try:
        for pattern in patterns:
            atlas, _, wanted = pattern.partition("/")
            clips |= {name: clip for name, clip in drawings(atlas).items() if fnmatch(name, wanted or "*")}
    except ValueError as error:
        raise BadInput(str(error)) from error
    if not clips:
        raise BadInput(f"No clip matches {' '.join(patterns)}.")
    contact_sheet(clips, zoom).save(out)
