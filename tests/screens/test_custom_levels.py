import random

import pytest

from game.hosts.protocol import Input
from game.levels.identity import level_hash
from game.levels.level_bundle import LevelBundle, gather
from game.levels.load import read_map
from game.modes.courses import par_of
from game.replays.input_text import parse
from game.saves.level_library import LibraryLevel
from game.saves.profile import Profile
from game.saves.save import FIRST_JOURNEY
from tests.levels.maps import variant
from tests.levels.test_misread import CANNON, with_objects
from tests.playing import flat, tmx
from tests.saves.examples import SmallStorage, zipped
from tests.stand_in_host import Player, at_level

RUN = tuple(parse("R*70"))


def sprint(*things, end=12, **properties):
    return tmx(
        flat(), ("start", 3, 2), ("exit", end, 2), *things, **{"title": "Sprint", **properties}
    ).encode()


def padded(size):
    """A level with so many bytes that do not compress."""
    return sprint(notes=random.Random(size).randbytes(size).hex())


def listed(storage):
    """The player who opens the list in a new window, and each level's title and time."""
    player = Player(storage=storage)
    player.choose("Extras", "Custom levels")
    return player, [(item.label, item.value) for item in player.ui.top.items() if item.act and item.value]


def win(player):
    player.perform(RUN)
    player.wait(1.5)
    assert player.screen == "results"


@pytest.fixture
def owner():
    """Has dropped a level and finished it."""
    player = Player()
    player.drop("1-1.tmx", sprint())
    win(player)
    return player


def test_a_dropped_level_is_listed_with_its_time_and_ghost_and_leaves_the_campaign_alone(owner):
    player, levels = listed(owner.host.storage)
    assert levels == [("Sprint", "0:00.86")]
    player.choose("Sprint", "Play")
    assert player.ui.top.pacer.ghost.steps == 43
    profile = player.profile
    assert (profile.has("cleared", "1-1"), profile.last_journey, profile.totals(FIRST_JOURNEY)) == (
        False,
        "",
        (0, 0),
    )
    player.tap("Escape")
    player.choose("Leave")
    assert player.screen == "custom levels"


@pytest.mark.parametrize("name", ["templates", "own tileset"])
@pytest.mark.parametrize("zip_it", [False, True])
def test_a_level_of_several_files_goes_on_as_one_code_or_one_file(name, zip_it, tmp_path):
    variant(name, tmp_path)
    paths = list(tmp_path.rglob("*.t*"))
    files = {path.name: path.read_bytes() for path in paths}
    if zip_it:
        inside = {f"pack/{path.relative_to(tmp_path).as_posix()}": path.read_bytes() for path in paths}
        files = {"pack.zip": zipped(inside | {"__MACOSX/pack/._draft.tmx": b"\0"})}
    sender = Player()
    sender.frame(*(Input("file", file, data=data) for file, data in files.items()))
    level = sender.world.stage.level
    sender, _levels = listed(sender.host.storage)
    sender.choose("Đồng khô", "Share as a code", "Share as a file")
    pasted = Input("text", f"try this!\n{sender.host.fields[0]}")
    for given in (pasted, Input("file", "draft.txt", data=sender.host.files["draft.txt"].encode())):
        friend = Player()
        friend.frame(given)
        assert friend.world.stage.level == level


@pytest.mark.parametrize("menus", [("Extras",), ("Extras", "Custom levels")])
def test_the_menus_ask_the_host_for_a_file_or_a_code(menus):
    player = Player()
    player.choose(*menus, "Open a file", "Paste a code")
    assert (player.host.choosing_file, player.host.fields) == (True, [""])


def test_a_level_of_one_file_comes_back_as_that_file(owner):
    player, _levels = listed(owner.host.storage)
    player.choose("Sprint", "Share as a file")
    assert player.host.files["1-1.tmx"].encode() == sprint()


def test_another_level_with_the_same_title_goes_beside_the_first_and_is_not_called_its_version(owner):
    owner.drop("1-1.tmx", sprint())
    assert len(listed(owner.host.storage)[1]) == 1
    owner.drop("1-1.tmx", sprint(end=14))
    assert owner.ui.notices.texts == [
        "1-1.tmx: another level has its title, so it is in Custom levels as Sprint (2)"
    ]
    assert listed(owner.host.storage)[1] == [("Sprint (2)", "-"), ("Sprint", "0:00.86")]


def test_removing_asks_first_and_keeps_the_time(owner):
    player, _levels = listed(owner.host.storage)
    player.choose("Sprint", "Remove")
    player.tap("Enter")
    assert listed(owner.host.storage)[1]
    player.choose("Remove", "Remove")
    assert (player.screen, listed(owner.host.storage)[1]) == ("custom levels", [])
    player.drop("again.tmx", sprint())
    assert player.ui.top.pacer.ghost.steps == 43


def test_an_export_brings_the_level_and_its_time(owner):
    player = Player(storage=owner.host.storage)
    player.choose("Options", "Saved progress", "Export")
    elsewhere = Player()
    elsewhere.drop("save.json", player.host.files["rainhop-save.json"].encode())
    elsewhere.choose("Import")
    assert listed(elsewhere.host.storage)[1] == [("Sprint", "0:00.86")]


def test_a_shared_run_finds_its_level_by_hash(owner):
    owner.choose("Share", "Show a code")
    friend = Player()
    friend.drop("renamed.tmx", sprint())
    friend = Player(storage=friend.host.storage)
    friend.frame(Input("text", owner.host.fields[0]))
    friend.choose("Race")
    assert (friend.level, friend.ui.top.pacer.ghost.steps) == ("renamed", 43)


def test_several_levels_are_listed_in_order_and_a_bad_one_is_named():
    files = {f"{n}.tmx": sprint(end=10 + n, title=f"No. {n}") for n in range(1, 12)}
    player = Player()
    player.drop("all.zip", zipped(files | {"bad.tmx": b"<map"}))
    assert "bad.tmx" in player.ui.top.words()
    assert [title for title, _time in listed(player.host.storage)[1]] == [f"No. {n}" for n in range(1, 12)]
    player.choose("No. 11")
    assert player.level == "11"


@pytest.mark.parametrize("count", [1, 12])
def test_a_level_is_kept_though_another_tab_was_busy_opening_others(count):
    """A tab hears nothing of the other's writes until its own frame ends."""
    player, busy = Player(), Player()
    player.drop("mine.tmx", sprint())
    busy.drop("all.zip", zipped({f"{n}.tmx": sprint(end=20 + n, title=f"No. {n}") for n in range(count)}))
    player.host.storage.update(busy.host.storage)
    player.wait(1.5)
    names = [kept.name for kept in Profile(player.host.storage).library.levels()]
    assert names == ["mine", *map(str, range(count))]


def test_a_level_that_one_window_failed_to_keep_stays_once_another_has_kept_it():
    first = Player()
    storage = first.host.storage
    storage.full = True
    first.drop("a.tmx", sprint())
    storage.full = False
    Player(storage=storage).drop("a.tmx", sprint())
    first.drop("b.tmx", sprint(end=14))
    assert [kept.name for kept in Profile(storage).library.levels()] == ["b", "a"]


def test_the_list_shows_what_another_window_has_added_since(owner):
    Player(storage=owner.host.storage).drop("b.tmx", sprint(end=14, title="Dash"))
    owner.choose("Leave")
    assert [item.label for item in owner.ui.top.items()][:2] == ["Dash", "Sprint"]


def test_of_several_levels_those_that_fit_are_kept_and_the_rest_are_named():
    player = Player()
    files = {
        "a.tmx": padded(250_000),
        "b.tmx": padded(250_001),
        "c.tmx": sprint(),
        "old/c.tmx": sprint(end=14),
    }
    player.drop("all.zip", zipped(files))
    assert player.ui.top.words().startswith("a.tmx: there is no room")
    kept = [(kept.name, kept.version) for kept in Profile(player.host.storage).library.levels()]
    assert kept == [("b", 3), ("c", 2), ("c", 1)]


def test_an_unknown_class_is_named_and_the_level_plays():
    player = Player()
    player.drop("a.tmx", sprint(("dragon", 5, 2)))
    assert "unknown class 'dragon'" in player.ui.top.words()
    player.tap("Enter")
    win(player)


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.tmx", sprint().replace(b"rainhop.tsx", b"mine.tsx"), "drop it together with the map"),
        ("a.json", b'{"tiledversion": "1.8"}', "in JSON"),
        ("a.zip", zipped({"notes.txt": b""}), "no .tmx file"),
        ("a.zip", b"PK", "damaged"),
        ("a.txt", b"RainhopLevel:eJw", "the code is"),
    ],
)
def test_what_cannot_be_played_says_why_and_is_not_kept(name, data, words):
    player = Player()
    player.drop(name, data)
    assert words in player.ui.top.words()
    assert not player.host.storage


@pytest.mark.parametrize(("quota", "size"), [(5_000_000, 450_000), (150_000, 97_000)])
def test_a_level_too_big_to_keep_still_plays_and_progress_is_still_saved(quota, size):
    player = Player(storage=SmallStorage(quota))
    player.drop("big.tmx", padded(size))
    assert player.screen == "play"
    assert "no room" in " ".join(player.ui.notices.texts)
    assert sum(map(len, player.host.storage.values())) < 1000
    player.go(at_level("1-1"))
    player.perform(par_of("1-1", "balanced").inputs)
    assert Player(storage=player.host.storage).profile.has("cleared", "1-1")


def test_a_levels_words_are_only_drawn():
    words = "{0} {jump.x} %s <b>\n" * 40
    player = Player()
    player.drop("a.tmx", sprint(("sign", 3, 2, {"text": words}), title=words, author=words))
    player.wait(0.5)
    player, _levels = listed(player.host.storage)
    player.tap("Enter")
    assert player.ui.top.words().startswith("By {0} {jump.x} %s <b>")


@pytest.mark.parametrize(("language", "words"), [("en", "outside the map"), ("vi", "ngoài bản đồ")])
def test_opening_shows_what_check_calls_an_error_in_the_players_language(language, words):
    player = Player(languages=(language,))
    player.drop("gem-outside.tmx", sprint(("gem", -9, 3)))
    assert (player.ui.top.words().startswith("gem-outside.tmx: "), player.world.steps) == (True, 0)
    assert words in player.ui.top.words()


def test_the_same_level_under_another_name_makes_no_second_row(owner):
    owner.drop("1-1 (1).tmx", sprint())
    assert (listed(owner.host.storage)[1], owner.ui.notices.texts) == ([("Sprint", "0:00.86")], [])


def test_a_best_run_is_watched_and_shared_on_a_later_visit(owner):
    player, _levels = listed(owner.host.storage)
    player.choose("Sprint", "Best runs", "0:00.86", "Watch")
    player.wait(1.5)
    assert (player.screen, player.world.complete) == ("watch", True)
    player.choose("Back", "Share", "Show a code")
    owner.frame(Input("text", player.host.fields[0]))
    assert owner.ui.top.words() == "Toad · 0:00.86"


def test_a_level_kept_by_the_first_release_is_read_as_it_was_then():
    """That release ignored a tileset's offset."""
    files = {"a.tmx": with_objects(CANNON).encode()}
    bundle, now = gather("a.tmx", LevelBundle("a.tmx", files).read)
    then = read_map("a.tmx", bundle.read, first_reading=True).level
    assert level_hash(then) != level_hash(now.level)
    player = Player()
    player.profile.library.add(LibraryLevel.of(bundle, then))
    player.choose("Extras", "Custom levels", "-", "Play")
    assert player.world.stage.level == then
