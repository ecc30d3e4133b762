"""Everything in assets/ that is made from sources."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.levels.vocabulary import TUNES
from tools.art.atlas import atlas_names, write_atlas
from tools.art.icon import write_icon
from tools.art.tileset import write_tileset
from tools.campaign import write_campaign
from tools.catalogues import write_catalogues
from tools.sound.build import write_audio


def targets() -> dict[str, Callable[[Path], None]]:
    """The function that writes each target into an assets folder, by name."""

    def atlas(name: str, assets: Path) -> None:
        write_atlas(name, assets / "art" / "atlases")

    def audio(only: str, assets: Path) -> None:
        write_audio(assets / "audio", only)

    return {
        **{name: partial(atlas, name) for name in atlas_names()},
        "tileset": lambda assets: write_tileset(assets / "levels"),
        "campaign": lambda assets: write_campaign(assets / "levels"),
        "icon": lambda assets: write_icon(assets / "art"),
        "locale": lambda assets: write_catalogues(assets / "locale"),
        "audio": partial(audio, "*"),
        **{f"audio.{name}": partial(audio, name) for name in ("effects", *TUNES)},
    }
