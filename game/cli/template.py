"""rainhop template"""

from pathlib import Path

import click

from game.cli.errors import BadInput, publishing, writing
from game.levels.vocabulary import HEROES


@click.command()
@click.argument("name")
@click.option("--out", type=click.Path(path_type=Path), metavar="PNG", help="Default: NAME.png.")
@publishing()
def template(name: str, out: Path | None) -> None:
    """Write a sprite sheet to paint over, for a hero, an enemy or a thing such as toad, patroller or gem.

    Each row is a clip, and the pink box is the collider. Its JSON goes beside it.
    The NAME `all` lists every name.
    """
    from game.publish.own.atlases import wearers
    from game.publish.own.sheet_template import template_of

    if (name := HEROES.get(name.lower(), name.lower())) == "all":
        click.echo(" ".join(sorted(wearers())))
        return
    picture = out or Path(f"{name}.png")
    if picture.suffix.lower() not in (".png", ".json"):
        picture /= f"{name}.png"
    picture, index = picture.with_suffix(".png"), picture.with_suffix(".json")
    png, text = template_of(name, picture.name)
    for path in (picture, index):
        if path.exists() or path.is_symlink():
            raise BadInput(f"{path} is there already, so it was left alone. Choose another name with --out.")
    with writing(picture):
        picture.write_bytes(png)
        index.write_text(text, "utf-8")
    click.echo(f"Wrote {picture} and {index}. Name the second in rainhop.toml, under [sprites], as {name}.")
