"""Export, import, erase and undo."""

import json

import pytest

from game.levels.load import load_level
from game.replays.replay import read_replay
from game.saves.packs import PackIdentity
from game.saves.profile import Profile
from game.saves.records import Best, Record
from game.saves.save_file import OtherGameError, SaveFile
from game.saves.transfer import erase_progress, export_save, undo, undoable
from tests.saves.examples import STORED, released, take, win
from tests.stand_in_host import MemoryStorage

FIRST = Record("486716d8c71e2814", "balanced")
TRAIL = Record("39e781d00dcc9cbd", "balanced", custom=True)
RUN = read_replay((STORED / "run.json").read_bytes())


def trail(level_hash):
    return load_level(STORED / "trail.tmx") if level_hash == TRAIL.level_hash else None


@pytest.fixture
def storage():
    return MemoryStorage(released())


def test_one_file_moves_progress_settings_levels_and_unknown_keys(storage):
    save = json.loads(storage["save"])
    save |= {"hats": [1], "settings": {"music": 30, "hat": 2}}
    save["progress"]["stars"] = 3
    storage["save"] = json.dumps(save)
    exported, elsewhere = export_save(Profile(storage)), MemoryStorage()
    assert take(Profile(elsewhere), exported, trail) == []
    moved = json.loads(export_save(Profile(elsewhere)))
    assert moved == json.loads(exported)
    assert (moved["hats"], moved["settings"]["hat"], moved["progress"]["stars"]) == ([1], 2, 3)
    assert [level["name"] for level in moved["levels"]] == ["trail"]


def test_a_released_export_imports():
    profile = Profile(MemoryStorage())
    assert take(profile, released()["save"], trail) == []
    assert (profile.best(FIRST).steps, profile.best(TRAIL).steps, profile.settings.music) == (989, 198, 30)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda best: best.update(steps=98), "steps"),
        (lambda best: best["ghost"].update(path=best["ghost"]["path"][:-40]), "ghost"),
        (lambda best: best["replay"].update(character="heavy"), "hero"),
        (lambda best: best["replay"].update(level_hash="0123"), "level"),
        (lambda best: best["replay"].update(invincible=True), "assists"),
        (lambda best: best["replay"].update(at=[20, 2]), "run"),
        (lambda best: best["replay"].update(inputs="L*198"), "run"),
    ],
)
def test_a_damaged_record_in_a_released_export_is_named_and_the_rest_is_taken(damage, fault):
    save, profile = json.loads(released()["save"]), Profile(MemoryStorage())
    damage(save["progress"]["bests"][TRAIL.key])
    assert take(profile, json.dumps(save), trail) == [("trail", fault)]
    assert (profile.best(TRAIL), profile.best(FIRST).steps) == (None, 989)


SHORT = Best.of(RUN._replace(inputs=RUN.inputs[:98]), 0, {})._asdict()


@pytest.mark.parametrize(
    ("fields", "find_level", "faults"),
    [
        ({"steps": 98}, trail, ["steps"]),
        ({"steps": "98"}, trail, ["unreadable"]),
        ({"steps": 98, "code": SHORT["code"][:-30]}, trail, ["unreadable"]),
        (SHORT, trail, ["run"]),
        (SHORT, lambda _hash: None, ["unchecked"]),
    ],
)
def test_a_bad_record_never_replaces_a_good_one(storage, fields, find_level, faults):
    profile = Profile(storage)
    good, save = profile.best(TRAIL), json.loads(export_save(profile))
    save["progress"]["bests"][TRAIL.key] |= fields
    assert [fault for _level, fault in take(profile, json.dumps(save), find_level)] == faults
    assert Profile(storage).best(TRAIL) == good


def test_a_full_run_with_a_cut_or_falling_total_is_left_out(storage):
    profile = Profile(storage)
    profile.note_full_run("first", "heavy", False, [500, 989])
    for splits in ([500], [500, 98]):
        save = json.loads(export_save(profile))
        save["progress"]["journeys"]["first"]["full_runs"]["heavy of 2"] = splits
        assert take(profile, json.dumps(save)) == [("", "full run")]
    assert profile.full_run("first", "heavy", False, 2) == [500, 989]


def test_an_import_in_a_level_leaves_the_hero_and_the_assists():
    other, profile = Profile(MemoryStorage()), Profile(MemoryStorage())
    other.choose(invincible=True, speed=50, character="heavy", music=10)
    profile.choose(extra_jump=True)
    before = profile.settings
    take(profile, export_save(other), keep_setup=True)
    assert profile.settings == before._replace(music=10)


def test_an_erase_is_undone_after_a_restart_with_all_that_was_earned_since(storage):
    profile = Profile(storage)
    for _ in range(2):
        erase_progress(profile)
    assert not profile.has("cleared", "1-1")
    since = win(profile, "1-2", 300)
    win(profile, "1-1", 2000, FIRST.level_hash)
    profile.note_try("first", 11, 1)
    profile = Profile(storage)
    assert undoable(profile) == "erase"
    undo(profile)
    assert (profile.best(FIRST).steps, profile.best(since).steps) == (989, 300)
    assert (profile.totals("first"), undoable(profile)) == ((1000, 1), None)


def test_an_import_is_undone_after_a_restart_with_all_that_was_earned_since(storage):
    exported, ours = export_save(Profile(storage)), MemoryStorage()
    profile = Profile(ours)
    profile.choose(music=70)
    for _ in range(2):
        take(profile, exported)
    win(profile, "1-1", 2000, FIRST.level_hash)  # slower than the imported time
    profile.choose(timer=False, effects=20)
    undo(Profile(ours))
    profile = Profile(ours)
    assert (profile.best(FIRST).steps, profile.best(TRAIL), profile.library.levels()) == (2000, None, [])
    assert (profile.has("cleared", "1-1"), profile.has("seen", "opening")) == (True, False)
    assert (profile.settings.music, profile.settings.effects, profile.bindings) == (70, 20, {})


def test_journeys_keep_their_own_progress_and_an_import_leaves_our_last_journey(storage):
    profile = Profile(MemoryStorage())
    profile.note_try("second", 5, 1)
    profile.note_journey("second")
    profile.note_run_under_way({"steps": [5]})
    take(profile, export_save(Profile(storage)))
    assert profile.last_journey == "second"
    assert (profile.totals("first"), profile.totals("second")) == ((989, 0), (5, 1))
    assert profile.run_under_way == {"steps": [5]}


def test_a_released_race_on_a_locked_level_becomes_an_ordinary_best(storage):
    profile = Profile(storage, PackIdentity(level_hashes={"trail": TRAIL.level_hash}))
    assert (profile.best(TRAIL._replace(custom=False)).steps, profile.has("cleared", "trail")) == (198, False)


@pytest.fixture
def published():
    """Storage in which a released pack, with the key "abc", has its level 1-1 cleared."""
    save = json.loads(released()["save"]) | {"pack": "abc"}
    return MemoryStorage({"pack-abc-save": json.dumps(save), "pack-abc-levels": released()["levels"]})


def test_a_published_pack_keeps_its_players_progress(published):
    pack = PackIdentity("mine", "abc", {"1-1": FIRST.level_hash, "1-2": "0123"})
    before = published["pack-abc-save"]
    Profile(published, pack).note("cleared", "1-2")
    profile = Profile(published, pack)
    assert (profile.best(FIRST).steps, profile.totals("first"), profile.settings.music) == (989, (989, 0), 30)
    assert (profile.progress["cleared"], len(profile.library.levels())) == (["1-1", "1-2"], 1)
    assert published["pack-abc-save"] == before
    elsewhere = Profile(MemoryStorage(), pack)
    assert take(elsewhere, before) == []
    assert elsewhere.has("cleared", "1-1")


def test_a_pack_that_shared_the_key_takes_nothing_of_the_others(published):
    pack = PackIdentity("theirs", "abc", {"1-1": "4567", "1-2": "89ab"})
    profile = Profile(published, pack)
    assert (profile.progress["cleared"], profile.best(FIRST), profile.totals("first")) == ([], None, (0, 0))
    with pytest.raises(OtherGameError):
        SaveFile(published["pack-abc-save"].encode(), pack)


def test_two_packs_played_under_one_key_each_keep_their_own_levels(published):
    save = json.loads(published["pack-abc-save"])
    save["progress"]["cleared"].append("trail")
    save["progress"]["bests"][TRAIL.key.removesuffix(" custom")] = save["progress"]["bests"].pop(TRAIL.key)
    published["pack-abc-save"] = json.dumps(save)
    one = Profile(published, PackIdentity("one", "abc", {"1-1": FIRST.level_hash}))
    two = Profile(published, PackIdentity("two", "abc", {"2": "4567", "trail": TRAIL.level_hash}))
    assert (one.progress["cleared"], two.progress["cleared"]) == (["1-1"], ["trail"])
