"""The game's Python on the page's interpreter and its pruned library."""

import base64
import gzip
import json
import re
import struct

from game.paths import LEVELS
from game.publish.web.shipped import game_files
from tests.browser.hands import PROOFS

RUN_PROOF = """
from game.replays.replay import read_replay
from game.replays.verify import verify
from game.modes.courses import pack_course

def run_proof(data):
    proof = read_replay(data)
    run = verify(proof, pack_course(proof.level).level)
    return run.replay().digest, repr(run.world.snapshot())
"""

MISSPELT_KEY = '<object type="key"><properties><property name="colour" value="glod"/></properties></object>'

TRY_LEVEL = """
import pathlib, tempfile
from game.levels.load import load_level
from game.sim.level import LevelError

def try_level(data):
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "mine.tmx")
        path.write_bytes(data)
        try:
            return f"loaded {len(load_level(path).things)} things"
        except LevelError as error:
            return str(error)
"""


def test_every_par_run_gives_the_same_state_bits_as_on_cpython(title):
    here = {}
    exec(RUN_PROOF, here)
    title.python(RUN_PROOF)
    proofs = sorted(path for path in PROOFS.glob("*.json") if path.name.count(".") == 2)
    assert proofs
    for path in proofs:
        data = path.read_bytes()
        digest, final_state = title.python(f"run_proof({data!r})")
        assert digest == json.loads(data)["digest"], path.name  # of every step, as CPython ran it
        assert final_state == here["run_proof"](data)[1], path.name


def test_every_shipped_module_imports_and_the_lazy_library_is_there(title):
    modules = [
        name[:-3].replace("/", ".").removesuffix(".__init__") for name in game_files() if name[-3:] == ".py"
    ]
    assert "game.sim.world" in modules
    title.python(f"import importlib\nfor name in {modules}: importlib.import_module(name)")
    assert title.python(
        r"""
        import datetime, io, traceback
        try:
            traceback.formatt_exc
        except AttributeError:
            hint = traceback.format_exc()
        [
            "Did you mean: 'format_exc'" in hint,
            datetime.datetime.strptime("2020-02-03", "%Y-%m-%d").day,
            b"\xef\xbb\xbfa".decode("utf-8-sig") + b"\x80".decode("cp1252") + b"\xff\xfeb\0".decode("utf-16"),
            io.TextIOWrapper(io.BytesIO(b"text"), encoding="locale").read(),
        ]
        """
    ) == [True, 3, "a€b", "text"]


def test_odd_and_bad_levels_get_the_same_answers_as_on_cpython(title):
    campaign = (LEVELS / "1-1.tmx").read_text("utf-8")

    def gzipped(match):
        cells = [int(cell) for cell in match[1].split(",")]
        packed = base64.b64encode(gzip.compress(struct.pack(f"<{len(cells)}I", *cells))).decode()
        return f'<data encoding="base64" compression="gzip">{packed}</data>'

    compressed = re.sub(r'<data encoding="csv">(.*?)</data>', gzipped, campaign, flags=re.DOTALL)
    body = campaign[campaign.index("<map") :]
    good = [
        compressed.encode(),
        body.encode("utf-8-sig"),
        f'<?xml version="1.0" encoding="UTF-16"?>{body}'.encode("utf-16"),
        f'<?xml version="1.0" encoding="windows-1252"?>{body}'.encode("cp1252", "replace"),
    ]
    bad = [
        b"",
        b"\x89PNG\r\n",
        campaign[:300].encode(),
        compressed.replace(">H4sI", ">AAAA").encode(),
        campaign.replace("</objectgroup>", f"{MISSPELT_KEY}</objectgroup>").encode(),
    ]
    here = {}
    exec(TRY_LEVEL, here)
    title.python(TRY_LEVEL)
    answers = [title.python(f"try_level({data!r})") for data in good + bad]
    assert answers == [here["try_level"](data) for data in good + bad]
    assert compressed != campaign
    assert all(answer.startswith("loaded") for answer in answers[:2])
    assert all(answer.startswith("mine.tmx") for answer in answers[len(good) :])
