"""Storage and saves that several tests use."""

import base64
import json
import random
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from game.replays.input_text import parse
from game.replays.replay import Replay
from game.saves.records import Best, Record
from game.saves.save_file import SaveFile
from game.saves.transfer import import_save
from game.sim.setup import Setup
from tests.stand_in_host import MemoryStorage

STORED = Path(__file__).parents[1] / "stored"
THREE_MINUTES = 9000


class SmallStorage(MemoryStorage):
    """Holds only so many characters, as a browser's does."""

    def __init__(self, quota, *contents):
        super().__init__(*contents)
        self.quota = quota

    def write(self, key, text):
        if size({**self, key: text}) > self.quota:
            raise OSError("full")
        super().write(key, text)


def size(storage):
    return sum(len(key) + len(text) for key, text in storage.items())


def released():
    """The storage of a player of the first release."""
    return {key: (STORED / f"{key}.txt").read_text() for key in ("save", "levels")}


def zipped(files):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def pressing(seed, steps=THREE_MINUTES):
    """Input text with about seven changes a second, at random."""
    chance, tokens = random.Random(seed), []
    while steps:
        held = min(steps, 1 + int(chance.expovariate(1 / 6.6)))
        tokens.append(f"{chance.choice(['R', 'R', 'RJ', 'RJ', 'L', 'LJ', '.', 'J', 'r', 'l'])}*{held}")
        steps -= held
    return " ".join(tokens)


def best_of(record, steps, name="level"):
    inputs = tuple(parse(pressing(f"{record.key} {steps}", steps)))
    replay = Replay(name, record.level_hash, Setup(record.character), inputs, "0123456789abcdef")
    return Best.of(replay, 3, {f"{40 * n},12": steps * n // 5 for n in range(1, 5)})


def win(profile, name, steps, level_hash=None, custom=False):
    record = Record(level_hash or name, "balanced", custom=custom)
    profile.note_finish(name, True, record, best_of(record, steps, name))
    return record


def long_released_save(count):
    """In format 1, with ghosts as large as those of real three-minute runs."""
    save = json.loads(released()["save"])
    for number in range(count):
        replay = {"format": 1, "rules": 1, "level": "level", "level_hash": f"{number:016x}"}
        replay |= {"character": "balanced", "steps": THREE_MINUTES, "inputs": pressing(number)}
        path = "path:" + base64.b64encode(random.Random(number).randbytes(8000)).decode()
        best = {"steps": THREE_MINUTES, "deaths": 2, "replay": replay, "ghost": {"path": path, "splits": {}}}
        save["progress"]["bests"][f"{number:016x} balanced"] = best
    return json.dumps(save)


def take(profile, text, find_level=lambda _hash: None, **options):
    """Check an exported save and import it. Returns what was damaged."""
    file = SaveFile(text.encode(), profile.pack)
    for _share in file.check(profile, find_level):
        pass
    import_save(profile, file.document, **options)
    return [(damage.level, damage.fault) for damage in file.damage]
