"""rainhop store-kit"""

import re
from pathlib import Path

import click

from game.cli.errors import BadInput, writing
from game.cli.options import character_called

SCREENSHOTS = 5
CLIPS = 4  # the GIF plays round the first screenshots, which are of different worlds


@click.command("store-kit")
@click.option(
    "--out", type=click.Path(path_type=Path), default="build/store-kit", show_default=True, metavar="DIR"
)
@click.option("--cover", metavar="MOMENT", help="Such as 2-3.light:120, which is step 120 of that par run.")
@click.option("--shot", "shots", multiple=True, metavar="MOMENT", help="For a screenshot. Up to five.")
def store_kit(out: Path, cover: str | None, shots: tuple[str, ...]) -> None:
    """Render a cover, five screenshots and a GIF, from the liveliest moments of the par runs."""
    from game.publish.store_kit import artwork
    from game.publish.store_kit.moments import Highlight, choose, measure_campaign, well_framed

    if len(shots) > SCREENSHOTS:
        raise BadInput(f"There are {SCREENSHOTS} screenshots, and --shot was given {len(shots)} times.")
    moments = measure_campaign()

    def named(name: str) -> Highlight:
        wanted = re.sub(r"(?<=\.)\w+(?=:)", lambda hero: character_called(hero[0]), name)
        for moment in moments:
            if moment.name == wanted:
                return moment
        raise BadInput(
            f"{name} is no step of a par run. A moment is LEVEL.CHARACTER:STEP, as in 1-1.light:90"
        )

    chosen = [named(name) for name in shots]
    front = named(cover) if cover else choose(moments, [], artwork.suits_the_cover)
    while len(chosen) < SCREENSHOTS:
        chosen.append(
            choose(moments, chosen, lambda moment: well_framed(moment) and not moment.is_near(front))
        )

    pictures = {"cover.png": (front, artwork.cover)}
    pictures |= {f"screenshot-{n}.png": (moment, artwork.screenshot) for n, moment in enumerate(chosen, 1)}
    for name, (moment, draw) in pictures.items():
        with writing(out / name):
            draw(moment).save(out / name, optimize=True)
        click.echo(f"{out / name}  {moment.name}")
    with writing(gif := out / "play.gif"):
        size = gif.write_bytes(artwork.animation(sorted(chosen[:CLIPS], key=lambda moment: moment.name)))
    click.echo(f"{gif}  {size / 1e6:.2f} MB")
