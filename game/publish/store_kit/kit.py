"""Chooses the moments for the store page, and draws each file."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from game.publish.errors import PublishError
from game.publish.store_kit import artwork
from game.publish.store_kit.highlights import Highlight, choose, measure_campaign, well_framed

SCREENSHOTS = 5
CLIPS = 4  # the GIF plays round the first screenshots, which are of different worlds


def kit_files(cover: str | None, shots: Sequence[str]) -> Iterator[tuple[str, bytes, str]]:
    """Each file's name, its bytes and a note. `cover` and `shots` name any moments that the maker chose."""
    if len(shots) > SCREENSHOTS:
        raise PublishError(f"There are {SCREENSHOTS} screenshots, and --shot was given {len(shots)} times.")
    moments = measure_campaign()
    chosen = [_named(name, moments) for name in shots]
    front = _named(cover, moments) if cover else choose(moments, [], artwork.suits_the_cover)
    while len(chosen) < SCREENSHOTS:
        chosen.append(
            choose(moments, chosen, lambda moment: well_framed(moment) and not moment.is_near(front))
        )

    pictures = {"cover.png": (front, artwork.cover)}
    pictures |= {f"screenshot-{n}.png": (moment, artwork.screenshot) for n, moment in enumerate(chosen, 1)}
    for name, (moment, draw) in pictures.items():
        png = BytesIO()
        draw(moment).save(png, "PNG", optimize=True)
        yield name, png.getvalue(), moment.name
    gif = artwork.animation(sorted(chosen[:CLIPS], key=lambda moment: moment.name))
    yield "play.gif", gif, f"{len(gif) / 1e6:.2f} MB"


def _named(name: str, moments: Sequence[Highlight]) -> Highlight:
    for moment in moments:
        if moment.name == name:
            return moment
    raise PublishError(
        f"{name} is no step of a par run. A moment is LEVEL.CHARACTER:STEP, as in 1-1.light:90"
    )
