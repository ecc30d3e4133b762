import json

import pytest

from game.levels.packs import pack_listing
from game.modes.courses import pack_course, par_of
from game.modes.progress import is_open
from game.replays.replay import Replay
from game.saves.profile import Profile
from game.saves.records import Best, Record
from game.saves.save import FIRST_JOURNEY
from game.saves.transfer import erase_progress, export_save
from game.sim.buttons import RELEASED
from game.sim.setup import Setup
from tests.stand_in_host import MemoryStorage, Player, at_level

RECORD = Record("0123", "balanced")


def best(steps):
    return Best.of(Replay("1-1", RECORD.level_hash, Setup(), (RELEASED,) * steps), 0, {})


@pytest.fixture
def storage():
    storage = MemoryStorage()
    profile = Profile(storage)
    profile.choose(character="light")
    profile.note_finish("1-1", True, RECORD, best(500))
    profile.note_journey(FIRST_JOURNEY)
    return storage


def test_progress_and_settings_are_there_next_time(storage):
    profile = Profile(storage)
    assert (profile.settings.character, profile.last_journey, profile.best(RECORD)) == (
        "light",
        "first",
        best(500),
    )
    assert profile.has("lotuses", "1-1")


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text.replace("first", "fi\udcffrst"),
        lambda text: text.replace(":500", ':"500"'),
        lambda text: text.replace('"cleared":["1-1"]', '"cleared":7'),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_backup_is_used(storage, damage):
    storage["save"] = damaged = damage(storage["save"])
    player = Player(storage=storage)
    assert player.profile.best(RECORD) == best(500)
    assert storage["save-damaged-1"] == damaged
    assert "backup" in " ".join(player.ui.notices.texts)
    assert Profile(storage).trouble is None


def test_a_second_damaged_save_does_not_replace_the_first(storage):
    storage.update({"save": "first", "save-backup": "second"})
    assert Profile(storage).trouble == "lost"
    assert (storage["save-damaged-1"], storage["save-damaged-2"]) == ("first", "second")


def test_a_damaged_save_is_not_overwritten_when_it_cannot_be_set_aside(storage):
    storage["save"], storage.full = "damaged", True
    Profile(storage).note("cleared", "1-2")
    assert storage["save"] == "damaged"


def test_a_save_from_a_newer_version_is_left_untouched(storage):
    storage["save"] = storage["settings"] = '{"format": 3, "future": true}'
    before = dict(storage)
    player = Player(storage=storage)
    assert "newer" in " ".join(player.ui.notices.texts)
    player.tap("Enter", "Enter", "KeyM")
    assert (player.screen, dict(storage)) == ("play", before)


def test_what_this_version_does_not_know_stays_in_the_save(storage):
    save = json.loads(storage["settings"])
    save["settings"] |= {"music": 35, "hats": 3}
    storage["settings"] = json.dumps(save)
    profile = Profile(storage)
    profile.choose(timer=True)
    assert profile.settings.music == 80
    assert json.loads(storage["settings"])["settings"] == {
        "character": "light",
        "music": 35,
        "hats": 3,
        "timer": True,
    }


def test_two_windows_never_lose_each_others_progress(storage):
    one, two = Profile(storage), Profile(storage)
    one.note_finish("1-2", False, RECORD, best(300))
    two.note_finish("1-1", False, RECORD, best(400))
    one.note_try(FIRST_JOURNEY, 10, 1)
    two.note_try(FIRST_JOURNEY, 20, 2)
    later = Profile(storage)
    assert (later.has("cleared", "1-2"), later.best(RECORD), later.totals(FIRST_JOURNEY)) == (
        True,
        best(300),
        (30, 3),
    )


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_the_game_plays_on_says_so_and_saves_once_it_can(trouble):
    storage = MemoryStorage()
    setattr(storage, trouble, True)
    player = Player(at_level("1-1"), storage=storage)
    assert "not being kept" in " ".join(player.ui.notices.texts)
    player.perform(par_of("1-1", "balanced").inputs)
    player.wait(1.5)
    player.tap("Enter")
    assert (player.level, is_open(player.profile, pack_listing("1-2"))) == ("1-2", True)
    setattr(storage, trouble, False)
    player.wait(5.1)
    assert Profile(storage).best(pack_course("1-1").record("balanced"))
    assert Profile(storage).totals(FIRST_JOURNEY)[0] == par_of("1-1", "balanced").steps


def test_a_failed_write_at_any_point_loses_at_most_that_change(storage):
    class KilledError(BaseException):
        pass

    for writes_left in range(2):
        dying = MemoryStorage(storage)
        lives = iter(range(writes_left))

        def write(key, text, dying=dying, lives=lives):
            if next(lives, None) is None:
                raise KilledError
            dying[key] = text

        dying.write = write
        with pytest.raises(KilledError):
            Profile(dying).note_finish("1-2", False, RECORD, best(400))
        after = Profile(MemoryStorage(dying))
        assert (after.trouble, after.best(RECORD).steps) == (None, 400 if writes_left else 500)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_export_and_import_move_a_save_and_keep_the_better_times(storage, encoding):
    desktop = Player(storage=storage)
    desktop.choose("Options", "Saved progress", "Export")
    web = Player()
    web.profile.note_finish("1-2", False, RECORD, best(450))
    web.drop(
        "rainhop-save.json", desktop.host.files["rainhop-save.json"].replace("\n", "\r\n").encode(encoding)
    )
    web.choose("Import")
    profile = Profile(web.host.storage)
    assert [profile.has("cleared", name) for name in ("1-1", "1-2")] == [True, True]
    assert (profile.best(RECORD), profile.settings.character) == (best(450), "light")


def test_a_damaged_export_is_refused_and_changes_nothing(storage):
    player = Player(storage=storage)
    before = dict(storage)
    player.drop("rainhop-save.json", export_save(player.profile)[:-20].encode())
    assert (player.ui.top.title(), dict(storage)) == ("That save cannot be opened", before)


def test_erasing_asks_first_and_keeps_the_settings(storage):
    player = Player(storage=storage)
    player.choose("Options", "Saved progress", "Erase progress")
    player.tap("Enter")
    assert Profile(storage).has("cleared", "1-1")
    player.choose("Erase progress", "Erase progress")
    profile = Profile(storage)
    assert (profile.has("cleared", "1-1"), profile.best(RECORD), profile.settings.character) == (
        False,
        None,
        "light",
    )


def test_an_imports_settings_replace_ours_even_where_they_are_the_defaults(storage):
    player = Player()
    player.profile.choose(invincible=True, hats=3)
    player.profile.bind("keys", {"jump": ["KeyV"]})
    player.drop("save.json", export_save(Profile(storage)).encode())
    player.choose("Import")
    profile = player.profile
    assert (profile.settings, profile.bindings) == (Profile(storage).settings, {})
    assert profile.choices.document["settings"]["hats"] == 3


@pytest.mark.parametrize("first_save", [True, False])
def test_a_change_that_another_tab_overwrote_in_the_same_instant_is_made_again_once(storage, first_save):
    storage = MemoryStorage() if first_save else storage
    player, stale = Player(storage=storage), MemoryStorage(storage)
    player.profile.note_try(FIRST_JOURNEY, 10, 1)
    player.profile.note("cleared", "1-2")
    Profile(stale).note_try(FIRST_JOURNEY, 20, 2)
    storage.update(stale)
    for _ in range(2):
        player.wait(1.5)
        assert (Profile(storage).totals(FIRST_JOURNEY), Profile(storage).has("cleared", "1-2")) == (
            (30, 3),
            True,
        )


@pytest.mark.parametrize("later_saves", range(0, 24, 4))
def test_what_another_tab_erased_is_not_brought_back(later_saves):
    storage = MemoryStorage()
    one, two = Profile(storage), Profile(storage)
    one.note("cleared", "1-1")
    erase_progress(two)
    for _ in range(later_saves):
        two.note_try(FIRST_JOURNEY, 1, 0)
    one.refresh()
    assert not Profile(storage).has("cleared", "1-1")
