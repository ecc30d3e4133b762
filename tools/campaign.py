"""Makes the campaign's pack from assets/levels/campaign.toml and the levels that it names."""

import tomllib
from pathlib import Path

from game.levels.load import load_level
from game.levels.packs import LISTS, PACK_FILE, REPLACED, Journey, Listing, Pack
from game.paths import LEVELS
from game.publish.listings import listing_of


def write_campaign(folder: Path) -> None:
    source = tomllib.loads((LEVELS / "campaign.toml").read_text("utf-8"))
    journeys = [
        Journey(**journey | {key: tuple(map(_listing, journey.get(key, ()))) for key in LISTS})
        for journey in source["journeys"]
    ]
    (folder / PACK_FILE).write_bytes(Pack(tuple(journeys)).to_json().encode())


def _listing(name: str) -> Listing:
    file = f"{name}.tmx"
    earlier = sorted(path.parent.name for path in REPLACED.glob(f"*/{file}"))
    return listing_of(load_level(LEVELS / file), name, file)._replace(earlier=earlier)
