"""Whatever arrives is taken, or refused with its name and the real cause."""

import random
import textwrap

import pytest

from game.hosts.protocol import MAX_FILE_BYTES, Input
from game.levels.level_bundle import LevelBundle
from game.saves.importer import Importer
from game.saves.level_library import LibraryLevel
from game.saves.packs import CAMPAIGN
from game.saves.profile import Profile
from tests.saves.examples import STORED, released, zipped
from tests.stand_in_host import MemoryStorage

TRAIL = (STORED / "trail.tmx").read_bytes()
RUN = (STORED / "run.json").read_bytes()
RUN_CODE = (STORED / "run-code.txt").read_text().strip()
SAVE = released()["save"].encode()


def code(name):
    return LevelBundle(f"{name}.tmx", {f"{name}.tmx": TRAIL}).to_code()


def file(name, data):
    return Input("file", name, data=data if isinstance(data, bytes) else data.encode())


def arrive(*inputs):
    """The levels' names, the numbers of runs and of saves, and the refusals."""
    arrived = Importer(inputs, CAMPAIGN)
    names = [level.draft.level.name for level in arrived.levels]
    return names, len(arrived.runs), len(arrived.saves), [refusal.words for refusal in arrived.refusals]


REFUSED = {
    "holiday.jpg: it is a picture": file("holiday.jpg", b"\xff\xd8\xff\xe0" + bytes(3_000_000)),
    "photo.tmx: it is a picture": file("photo.tmx", b"\x89PNG\r\n"),
    "a.tiled-project: it is Tiled's own file": file("a.tiled-project", '{"folders": ["."]}'),
    "The pasted text: there is no code in it": Input("text", "hello"),
    "The pasted text: it looks like a code that has lost its start": Input("text", RUN_CODE[14:]),
    "a.txt: it looks like a code that has lost": file("a.txt", code("a")[4:]),
    "The pasted text: the code is damaged or cut short": Input("text", code("a")[:-30]),
    "song.mp3: it is not a Rainhop level, run or save": file(
        "song.mp3", random.Random(1).randbytes(2_100_000)
    ),
    "film.mp4: it is over the limit of 20 MB": file("film.mp4", bytes(MAX_FILE_BYTES + 1)),
    "long.json: it is over the limit of 2 MB": file("long.json", RUN + b" " * 2_000_000),
    "run.json: it is damaged or cut short": file("run.json", RUN[:-20]),
    "save.json: it is damaged or cut short": file("save.json", SAVE[:-20]),
    "save.json: it is from a newer": file("save.json", SAVE.replace(b'"format":1', b'"format":9')),
    "empty.json: it is empty": file("empty.json", b""),
    "tiles.tsx: it is a tileset or a template": file("tiles.tsx", "<tileset />"),
    "notes.zip: there is no .tmx file, run or save": file("notes.zip", zipped({"notes.txt": "hi"})),
    "cut.zip: the zip is damaged": file("cut.zip", zipped({"a.tmx": TRAIL})[:-30]),
    "levels: it is a folder": Input("folder", "levels"),
    "locked.tmx: the file could not be read": Input("unreadable", "locked.tmx"),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(words):
    *taken, [refusal] = arrive(REFUSED[words])
    assert (taken, refusal[: len(words)]) == ([[], 0, 0], words)


def test_of_all_that_comes_together_each_is_taken_or_named():
    names, runs, saves, refusals = arrive(
        *(file("level.txt", code(name)) for name in "ab"),
        file("c.tmx", TRAIL),
        file("c.tmx", b"<map"),
        file("run.json", RUN),
        file("run.txt", RUN_CODE),
        file("save.zip", zipped({"rainhop-save.json": SAVE, "read me.txt": "hi"})),
        Input("folder", "more"),
    )
    assert (sorted(names), runs, saves) == (["a", "b", "c"], 2, 1)
    assert [words.partition(":")[0] for words in refusals] == ["more", "c.tmx"]


@pytest.mark.parametrize("before", ["<Lan> ", "chat " * 400, "{wave} ", "PK said ", "Thử màn này: "])
def test_codes_are_found_after_any_chat(before):
    wrapped = "\r\n> ".join(textwrap.wrap(code("a"), 9))
    assert arrive(Input("text", f"{before}{wrapped} and my run {RUN_CODE} gl")) == (["a"], 1, 0, [])


def test_a_damaged_code_among_several_is_named_by_its_number():
    names, _runs, _saves, [refusal] = arrive(file("a.txt", f"{code('a')[:-30]}\n{code('b')}"))
    assert (names, refusal) == (["b"], "a.txt, code 1: the code is damaged or cut short")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_are_known_by_their_contents_under_any_name_and_unicode_form(encoding):
    texts = (code("a"), RUN.decode(), SAVE.decode())
    assert arrive(*(file("download.bin", text.encode(encoding)) for text in texts)) == (["a"], 1, 1, [])


def test_a_pasted_map_is_a_level():
    assert arrive(Input("text", TRAIL.decode())) == (["level"], 0, 0, [])


def test_past_the_limit_the_rest_are_refused():
    _names, runs, _saves, refusals = arrive(Input("text", RUN_CODE * 5000))
    assert (runs, len(refusals), "limit of 60" in refusals[0]) == (60, 1, True)


def test_the_same_bytes_under_another_name_make_no_second_row():
    library = Profile(MemoryStorage(released())).library
    [stored] = library.levels()
    [data] = stored.bundle().files.values()
    [level] = Importer([file("trail (1).tmx", data)], CAMPAIGN).levels
    assert library.add(LibraryLevel.of(level.bundle, level.draft.level)) == library.levels() == [stored]
