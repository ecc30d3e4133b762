"""Stores the campaign's curve of difficulty, which every audit's report shows, and draws it for the docs."""

import json
from collections.abc import Iterator

from game.levels.load import load_level
from game.levels.packs import current_pack
from game.paths import ROOT
from game.prover.audit.audit import Audit
from game.prover.audit.wording import figure
from game.publish.report.curve import CURVE_FILE, campaign_curve, curve_picture
from game.replays.replay import read_replay
from game.work import finish

PICTURE = ROOT / "docs" / "pictures" / "curve.svg"
PICTURE_WIDTH = 900


def update_curve(afresh: bool) -> Iterator[str]:
    """A line for each level that is measured. Each is stored at once, so the work can be resumed."""
    old = json.loads(CURVE_FILE.read_bytes()) if CURVE_FILE.exists() and not afresh else {}
    listings = current_pack().levels
    for listing in listings:
        if old.get(listing.name, {}).get("hash") != listing.hash:
            character = listing.heroes[0]
            pars = listing.path.parent.glob(f"pars/{listing.name}.{character}.json")
            audit = Audit(
                load_level(listing.path), character, proofs=[read_replay(p.read_bytes()) for p in pars]
            )
            finish(audit.prove())
            finish(audit.play())
            if not audit.difficulty:
                raise ValueError(f"{listing.name} is {audit.verdict} for {character}")
            deaths = round(audit.difficulty.deaths, 4)
            old[listing.name] = {"hash": listing.hash, "character": character, "deaths": deaths}
            yield f"{listing.name}: {figure(deaths)}"
        rows = (f' "{one.name}": {json.dumps(old[one.name])}' for one in listings if one.name in old)
        CURVE_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    PICTURE.write_text(curve_picture(campaign_curve(), PICTURE_WIDTH), encoding="utf-8")
