import json
import sys

import pytest

from tests.browser.firefox import launched_firefox
from tests.browser.hands import PROOFS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it drives Debian's firefox-esr")

DROP = """(() => {{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([{text}], "run.json"));
    dispatchEvent(new DragEvent("drop", {{ dataTransfer }}));
}})()"""


def race(firefox, replay):
    """The game verifies a run, through to the digest of its states, before it lets anyone race it."""
    firefox.evaluate(DROP.format(text=json.dumps(json.dumps(replay))))
    firefox.wait_for("run")
    firefox.press("ArrowDown", "Enter")
    firefox.wait_until(lambda: firefox.state()["screen"] != "run")
    return firefox.state()["screen"]


def test_in_firefox_the_game_starts_verifies_a_proof_and_plays(itch, tmp_path):
    proof = json.loads((PROOFS / "1-1.balanced.json").read_bytes())
    with launched_firefox(tmp_path) as firefox:
        firefox.open(itch.store_url)
        firefox.wait_until(lambda: firefox.evaluate("performance.getEntriesByName('title').length"))
        assert race(firefox, proof | {"digest": proof["digest"][::-1]}) == "message"
        assert race(firefox, proof) == "play"

        start = firefox.state()["x"]
        firefox.press("ArrowRight", release=False)
        firefox.wait_until(lambda: firefox.state()["x"] > start + 1)
        assert firefox.errors == []
