import json
import sys

import pytest

from tests.browser.firefox import launched_firefox
from tests.browser.hands import PROOFS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it drives Debian's firefox-esr")


def test_in_firefox_the_game_starts_verifies_a_proof_and_plays(itch, tmp_path):
    proof = json.loads((PROOFS / "1-1.balanced.json").read_bytes())
    with launched_firefox(tmp_path) as firefox:
        firefox.open(itch.store_url)
        firefox.wait_for_title()
        assert not firefox.race(proof | {"digest": proof["digest"][::-1]})
        assert firefox.race(proof)
        firefox.run_right()
        assert firefox.errors == []
