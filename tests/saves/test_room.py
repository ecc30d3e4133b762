"""How much storage a save takes, and what happens when there is little or none."""

import json

import pytest

from game.hosts.pygame.storage import FileStorage
from game.replays.input_text import parse
from game.saves.profile import Profile
from game.saves.records import Record
from game.saves.transfer import erase_progress, export_save, import_save, undoable
from tests.saves.examples import (
    THREE_MINUTES,
    SmallStorage,
    best_of,
    long_released_save,
    pressing,
    released,
    size,
    win,
)
from tests.stand_in_host import MemoryStorage


def full_of_bests(steps):
    save = json.loads(export_save(Profile(MemoryStorage())))
    for number in range(144):
        record = Record(f"{number:016x}", "balanced")
        save["progress"]["bests"][record.key] = best_of(record, steps)._asdict()
    return save


def test_144_long_bests_with_their_backup_and_a_whole_undo_take_under_one_and_a_half_million():
    storage = MemoryStorage()
    profile = Profile(storage)
    import_save(profile, full_of_bests(THREE_MINUTES + 1))
    import_save(profile, full_of_bests(THREE_MINUTES))
    assert len(json.loads(storage["save"])["undo"]["progress"]["bests"]) == 144
    assert size(storage) < 1_500_000


def test_a_setting_neither_reads_nor_writes_the_progress():
    storage = MemoryStorage(released())
    profile = Profile(storage)
    storage["save"] = storage["save-backup"] = "not to be touched"
    profile.choose(muted=True)
    assert (storage["save"], profile.trouble) == ("not to be touched", None)
    assert len(storage["settings"]) < 400


@pytest.mark.parametrize("with_backup", [True, False])
def test_the_migration_needs_no_free_room_and_loses_nothing(with_backup):
    old = released() | {"save": long_released_save(12)}
    old |= {"save-backup": old["save"]} if with_backup else {}
    storage = SmallStorage(size(old), old)
    assert Profile(storage).trouble is None
    assert json.loads(storage["save"])["format"] == 2
    assert size(storage) < size(old) / 2
    profile = Profile(storage)
    assert (profile.settings.music, profile.bindings["keys"]["jump"]) == (30, ["Space", "KeyX"])
    assert profile.totals("first") == (989, 0)
    for number in range(12):
        best = profile.best(Record(f"{number:016x}", "balanced"))
        assert (best.steps, best.deaths, best.rules) == (THREE_MINUTES, 2, 1)
        assert list(best.replay().inputs) == parse(pressing(number))


def test_a_released_save_is_used_and_left_whole_when_nothing_can_be_written():
    storage = MemoryStorage(released())
    storage.full = True
    profile = Profile(storage)
    assert (profile.has("cleared", "1-1"), profile.settings.music, storage) == (True, 30, released())


def test_the_backup_gives_way_to_the_save_with_no_warning():
    storage = SmallStorage(10**6)
    profile = Profile(storage)
    win(profile, "1-1", 3000)
    storage.quota = size(storage)
    profile.note("lotuses", "1-2")
    profile.choose(muted=True)
    assert (profile.trouble, profile.unsaved) == (None, False)
    later = Profile(storage)
    assert (later.has("lotuses", "1-2"), later.settings.muted) == (True, True)


def test_the_backup_stays_if_giving_way_would_not_help():
    storage = SmallStorage(10**6)
    profile = Profile(storage)
    win(profile, "1-1", 50)
    storage.quota, before = size(storage), dict(storage)
    win(profile, "1-2", THREE_MINUTES)
    assert (profile.trouble, profile.unsaved, storage) == ("unavailable", True, before)


def test_the_undo_gives_way_to_new_progress():
    storage = SmallStorage(10**6)
    profile = Profile(storage)
    win(profile, "1-1", THREE_MINUTES)
    erase_progress(profile)
    storage.quota = size(storage)
    record = win(profile, "1-2", THREE_MINUTES // 2)
    assert (Profile(storage).best(record).steps, undoable(profile)) == (THREE_MINUTES // 2, None)


def test_flush_writes_what_failed_earlier():
    storage = MemoryStorage()
    profile = Profile(storage)
    storage.full = True
    win(profile, "1-1", 50)
    profile.choose(music=10)
    assert not profile.flush()
    storage.full = False
    assert profile.flush()
    later = Profile(storage)
    assert (later.has("cleared", "1-1"), later.settings.music, profile.trouble) == (True, 10, None)


def test_a_save_in_a_folder_that_cannot_be_locked_is_used_and_exported(tmp_path, monkeypatch):
    for key, text in released().items():
        (tmp_path / f"{key}.txt").write_text(text)
    (tmp_path / "lock").mkdir()  # stops even root, as a read-only folder would not
    monkeypatch.setenv("RAINHOP_DATA", str(tmp_path))
    profile = Profile(FileStorage())
    exported = json.loads(export_save(profile))
    assert (profile.keeping, exported["progress"]["cleared"]) == (False, ["1-1"])
    assert (exported["settings"]["music"], len(exported["levels"])) == (30, 1)


def test_records_of_levels_that_are_not_in_the_library_are_bounded_and_the_oldest_go_first():
    storage = MemoryStorage(released())
    profile = Profile(storage)
    records = [win(profile, "mine", THREE_MINUTES, f"{n:016x}", custom=True) for n in range(40)]
    kept = [bool(profile.best(record)) for record in records]
    assert kept == sorted(kept)
    assert kept == [profile.has("lotuses", f"custom {record.level_hash}") for record in records]
    assert sum(kept) >= 15
    assert len(storage["save"]) < 65_000
    [listed] = profile.library.levels()
    profile.remove_level(listed)
    assert profile.best(Record(listed.hash, "balanced", custom=True)).steps == 198
