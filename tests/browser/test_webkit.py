"""Safari's engine, with the game in a frame of another site."""

import json
from pathlib import Path

from tests.browser.hands import PROOFS
from tests.browser.webkit import launched_webkit

SAVE = Path(__file__).parent.parent / "stored" / "save.txt"
# Every cache's saves, which in this frame are all that WebKit writes to disk.
COPIES = """caches.open("rainhop-saves").then((cache) => cache.matchAll())
    .then((copies) => Promise.all(copies.map((copy) => copy.json())))"""


def test_in_webkit_the_game_starts_imports_a_save_keeps_it_over_a_quit_verifies_a_proof_and_plays(
    itch, display, tmp_path
):
    itch.make_cross_site()
    with launched_webkit(itch, display, tmp_path) as webkit:
        webkit.wait_for_title()
        for label in ("Options", "Saved progress", "Import"):
            webkit.click(label)
        webkit.choose_file(SAVE)
        webkit.wait_for("question")
        webkit.press("ArrowDown", "Enter")
        webkit.wait_until(lambda: any('"1-1"' in text for text in webkit.evaluate(COPIES)))
        assert webkit.errors == []

    with launched_webkit(itch, display, tmp_path) as webkit:
        webkit.wait_for_title()
        assert webkit.evaluate("rainhop.targets()[0].label") == "Continue"

        proof = json.loads((PROOFS / "1-1.balanced.json").read_bytes())
        assert not webkit.race(proof | {"digest": proof["digest"][::-1]})
        assert webkit.race(proof)
        webkit.run_right()
        assert webkit.errors == []
