"""Files and codes that come in, and the import, erase and undo of progress, as a player meets them."""

import json

import pytest

from game.hosts.protocol import Input, Window
from game.levels.level_bundle import LevelBundle
from game.modes.courses import pack_course, par_of
from game.replays.input_text import parse
from game.saves.profile import Profile
from game.saves.transfer import export_save
from tests.playing import flat, tmx
from tests.saves.examples import STORED, released, zipped
from tests.stand_in_host import MemoryStorage, Player, at_level

TRAIL = (STORED / "trail.tmx").read_bytes()
PHOTO = Input("file", "holiday.jpg", data=b"\xff\xd8\xff\xe0")
FIRST = pack_course("1-1").record("balanced")


def file(name, data):
    return Input("file", name, data=data if isinstance(data, bytes) else data.encode())


def run_file(hero="light", **changes):
    return file(f"{hero}.json", json.dumps(par_of("1-1", hero).to_fields() | changes))


def rows(player):
    return [(item.label, item.value) for item in player.ui.top.items() if item.value]


def labels(player):
    return [item.label for item in player.ui.top.items()]


def checked(player):
    while player.screen == "checking":
        player.frame()
    return player.ui.top.words()


def importing(player):
    player.choose("Options", "Saved progress", "Import")
    return player


def paused_in_a_try(**host):
    player = Player(at_level("1-1"), **host)
    player.wait(3)
    player.tap("Escape")
    return player


def veteran(**host):
    """Has the first release's save, with 1-1 cleared in 989 steps."""
    return Player(storage=MemoryStorage(released()), **host)


def stored_best(player):
    best = Profile(player.host.storage).best(FIRST)
    return best and best.steps


@pytest.mark.parametrize(
    ("given", "title", "words"),
    [
        (PHOTO, "Nothing was opened", "holiday.jpg: it is a picture"),
        (Input("text", "hello"), "Nothing was opened", "The pasted text: there is no code in it"),
        (Input("folder", "levels"), "Nothing was opened", "levels: it is a folder"),
        (file("a.tmx", "<map"), "That level cannot be opened", "a.tmx: "),
        (run_file(inputs="R*x"), "That run cannot be opened", "light.json: it is damaged"),
        (run_file(level_hash="0"), "That run cannot be opened", "light.json: it is for another version of"),
        (
            run_file(level_hash="0", level="cave"),
            "That run cannot be opened",
            "light.json: it is for the level “cave”",
        ),
        (run_file(at=[-50, 2]), "That run cannot be opened", "light.json: it is damaged"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(given, title, words):
    player = Player()
    player.frame(given)
    assert (player.ui.top.title(), player.ui.top.words()[: len(words)]) == (title, words)


def test_a_refusal_is_in_terms_of_an_import_if_that_was_asked_for():
    player = importing(Player())
    player.frame(PHOTO)
    assert player.ui.top.title() == "Nothing was imported"


def test_a_level_chosen_through_import_is_only_offered_and_asks_before_it_ends_a_try():
    player = importing(paused_in_a_try())
    steps = player.world.steps
    player.drop("trail.tmx", TRAIL)
    assert (player.ui.top.title(), player.level) == ("That is not a save", "1-1")
    player.choose("Level", "Cancel")
    assert player.world.steps == steps
    player.choose("Level", "Leave")
    assert player.level == "trail"


def test_everything_that_comes_together_is_listed_or_named():
    codes = [LevelBundle(f"{n}.tmx", {f"{n}.tmx": TRAIL + b" " * n}).to_code() for n in (1, 2)]
    save = file("save.zip", zipped({"save.json": released()["save"]}))
    player = Player()
    player.frame(
        *(file("level.txt", f"<Lan> {code}") for code in codes), run_file(), run_file("heavy"), save, PHOTO
    )
    assert [kind for _name, kind in rows(player)] == ["Saved game", "Run", "Run", "Level", "Level"]
    assert (player.ui.top.words()[:12], len(Profile(player.host.storage).library.levels())) == (
        "holiday.jpg:",
        2,
    )
    for name, hero in (("light.json", "Fox"), ("heavy.json", "Bear")):
        player.choose(name)
        assert checked(player).startswith(hero)
        player.choose("Back")
    player.choose("save.json")
    checked(player)
    player.choose("Import")
    assert (player.screen, stored_best(player)) == ("arrivals", 989)


def test_a_run_that_comes_with_its_level_is_raced_even_if_the_level_cannot_be_stored():
    maker, level = Player(), tmx(flat(), ("start", 3, 2), ("exit", 12, 2)).encode()
    maker.drop("trail.tmx", level)
    maker.perform(parse("R*70"))
    friend = Player()
    friend.host.storage.full = True
    friend.frame(file("run.txt", maker.ui.stack[0].outcome.replay.to_code()), file("trail.tmx", level))
    assert friend.ui.top.words().startswith("trail.tmx: there is no room")
    friend.choose("run.txt", "Race")
    assert (friend.screen, friend.level) == ("play", "trail")


@pytest.mark.parametrize("steps", [0, 50, 5000])
def test_a_run_that_does_not_finish_has_no_time_and_no_race(steps):
    player = Player()
    player.frame(run_file(steps=steps, inputs=f".*{steps}" if steps else ""))
    assert checked(player) == "Fox\nThis run does not finish the level as it says, so it has no time."
    assert labels(player) == ["Watch", "Back"]


def test_a_long_check_shows_how_far_it_is_and_can_be_cancelled():
    player = Player()
    player.frame(run_file(steps=180_000, inputs=".*180000"))
    assert (player.screen, player.ui.top.words()) == ("checking", "2%")
    player.tap("Escape")
    assert player.screen == "title"


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda best: best.update(steps=98), "1-1 (Toad): its time is not that of its run"),
        (lambda best: best["ghost"].update(path=best["ghost"]["path"][:99]), "1-1 (Toad): its ghost is cut"),
        (
            lambda best: (best.update(steps=98), best["replay"].update(steps=98, inputs="R*98")),
            "1-1 (Toad): its ghost is cut",
        ),
    ],
)
def test_a_damaged_record_is_named_and_never_replaces_the_real_one(damage, words):
    player, save = veteran(), json.loads(released()["save"])
    damage(save["progress"]["bests"][FIRST.key])
    player.drop("save.json", json.dumps(save).encode())
    assert words in checked(player)
    player.choose("Import")
    assert stored_best(player) == 989


def test_a_time_whose_run_agrees_with_it_but_does_not_win_is_left_out():
    player = veteran()
    save, par = json.loads(export_save(player.profile)), par_of("1-1", "balanced")
    cut = par._replace(inputs=par.inputs[:98])
    save["progress"]["bests"][FIRST.key] |= {"steps": 98, "rules": cut.setup.rules, "code": cut.to_code()}
    player.drop("save.json", json.dumps(save).encode())
    assert "1-1 (Toad): its run does not finish" in checked(player)
    player.choose("Import")
    assert stored_best(player) == 989


def test_an_import_in_a_level_brings_no_assists_then_or_later():
    other = Profile(MemoryStorage())
    other.choose(invincible=True, character="heavy", timer=True)
    player = paused_in_a_try()
    steps = player.world.steps
    player.drop("save.json", export_save(other).encode())
    assert "assists stay as they are" in checked(player)
    player.choose("Import")
    assert (player.screen, player.world.steps) == ("pause", steps)
    player.choose("Restart")
    later = Profile(player.host.storage).settings
    assert (player.world.stage.setup.invincible, later.invincible, later.character) == (
        False,
        False,
        "balanced",
    )
    assert later.timer


def test_an_import_in_a_level_does_not_take_up_another_windows_hero():
    player = paused_in_a_try()
    steps = player.world.steps
    Profile(player.host.storage).choose(character="heavy")
    player.drop("save.json", export_save(Profile(MemoryStorage())).encode())
    player.choose("Import")
    assert player.world.steps == steps


def test_outside_a_level_an_import_says_that_it_turns_on_an_assist():
    other, player = Profile(MemoryStorage()), Player()
    other.choose(speed=50)
    player.drop("save.json", export_save(other).encode())
    assert "assist turned on" in checked(player)


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (568, 320), (844, 390)])
def test_no_second_tap_on_erase_confirms_it(size):
    player = veteran(window=Window(*size, 3, touch=True))
    player.choose("Options", "Saved progress")
    box = player.item("Erase progress").box
    for y in (box.top, box.centre[1], box.bottom - 1):
        for _tap in range(2):
            player.wait(0.4)
            player.click_at(box.centre[0], y, "touch")
        assert stored_best(player) == 989
        if player.screen == "question":
            player.tap("Escape")


def test_an_erase_and_an_import_are_undone_on_a_later_visit():
    player = veteran()
    player.choose("Options", "Saved progress", "Export", "Erase progress", "Erase progress")
    assert stored_best(player) is None
    later = Player(storage=player.host.storage)
    later.choose("Options", "Saved progress", "Undo the erase", "Undo the erase")
    assert (stored_best(later), labels(later)) == (989, ["Export", "Import", "Erase progress", "Back"])

    newcomer = Player()
    newcomer.drop("save.json", player.host.files["rainhop-save.json"].encode())
    checked(newcomer)
    newcomer.choose("Import")
    later = Player(storage=newcomer.host.storage)
    assert (stored_best(later), len(later.profile.library.levels())) == (989, 1)
    later.choose("Options", "Saved progress", "Undo the import", "Undo the import")
    assert (stored_best(later), later.profile.library.levels()) == (None, [])


def test_a_win_while_writes_fail_is_written_at_quit():
    player = Player(at_level("1-1"))
    player.host.storage.full = True
    player.perform(par_of("1-1", "balanced").inputs)
    assert (stored_best(player), player.host.warns_before_leaving) == (None, True)
    player.host.storage.full = False
    player.frame(Input("quit"))
    assert stored_best(player) == par_of("1-1", "balanced").steps


def test_a_save_that_cannot_be_written_is_still_used_and_exported():
    storage = MemoryStorage(released())
    storage.full = True
    player = Player(storage=storage)
    player.choose("Options", "Saved progress", "Export")
    assert json.loads(player.host.files["rainhop-save.json"])["progress"]["bests"][FIRST.key]["steps"] == 989


@pytest.mark.parametrize(("report", "words"), [("copied", "Copied"), ("not_copied", "could not be copied")])
def test_copying_a_code_gives_a_sign(report, words):
    player = Player()
    player.frame(Input(report))
    assert words in player.ui.notices.texts[0]
