"""The game with a maker's pack in the campaign's place. tests/browser builds a real one."""

from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from game.cli.main import rainhop
from game.levels.load import load_level
from game.modes import courses
from game.publish.own.assets import compile_game, in_place_of_ours
from game.replays.input_text import parse
from game.replays.recorder import Recorder
from game.saves.save import FIRST_JOURNEY
from game.saves.transfer import export_save
from game.sim.setup import Setup
from game.sim.stage import Stage
from tests.playing import flat, tmx
from tests.stand_in_host import MemoryStorage, Player

RUN = tuple(parse("R*50"))


def write_levels(folder, names):
    folder.mkdir(exist_ok=True)
    for number, name in enumerate(names):
        (folder / f"{name}.tmx").write_text(tmx(flat(20 + number, 8), ("start", 3, 2), ("exit", 9, 2)))
    return folder


def write_proof(level, name, inputs="R*50", **setup):
    run = Recorder(Stage(load_level(level), Setup(**setup)))
    for buttons in parse(inputs):
        run.step(buttons)
    level.with_name(name).write_text(run.replay().to_json(), "utf-8")
    return run.steps


@pytest.fixture
def install():
    with ExitStack() as games:
        yield lambda folder, title="Đồi Xanh": games.enter_context(
            in_place_of_ours(compile_game(folder, title))
        )


def win(player):
    player.perform(RUN)
    player.wait(1.5)


def test_a_pack_plays_in_file_order_with_no_story_and_ends_at_the_tally(install, tmp_path):
    names = ["Back", "hill", "hill 2", "hill 10", "Màn cuối", "x", "y", "z"]
    install(write_levels(tmp_path, names[::-1]))
    player = Player()
    player.wait(5)  # past when a demo would start
    player.tap("Enter")
    for name in names:
        assert (player.screen, player.level) == ("play", name)
        win(player)
        player.choose("Next")
    assert player.screen == "tally"
    player.choose("Continue")
    assert [item.label for item in player.ui.top.items() if item.draw] == ["2-1", "2-2"]
    player.choose("←", "1-5")
    assert player.level == "Màn cuối"


def test_continue_opens_a_level_that_the_pack_has_gained(install, tmp_path):
    install(write_levels(tmp_path, ["a", "c"]))
    player = Player()
    player.tap("Enter")
    for _level in range(2):
        win(player)
        player.choose("Next")
    install(write_levels(tmp_path, ["a", "b", "c"]))
    player = Player(storage=player.host.storage)
    player.tap("Enter")
    assert player.level == "b"


def test_medals_come_from_the_fastest_fair_proof(install, tmp_path, caplog):
    level = write_levels(tmp_path, ["a", "b"]) / "a.tmx"
    par = write_proof(level, "fast.json", ".*3 R*50")
    write_proof(level, "slow.json", ".*30 R*50")
    write_proof(level, "head start.json", at=(6.0, 2.0))
    write_proof(level, "unfinished.json", "R")
    install(tmp_path)
    assert "unfinished.json gives no medals" in caplog.text
    player = Player()
    player.tap("Enter")
    win(player)
    outcome = player.ui.stack[0].outcome
    assert (outcome.par, outcome.medal) == (par, "gold")
    made = courses.pack_course("b").par_run("heavy")
    assert made.to_json() == (tmp_path / "proofs" / "b.heavy.json").read_text()


def test_each_pack_has_saves_of_its_own(install, tmp_path):
    storage = MemoryStorage()
    install(write_levels(tmp_path / "one", ["1-1"]), "levels")
    player = Player(storage=storage)
    player.tap("Enter")
    win(player)
    assert Player(storage=storage).profile.has("cleared", "1-1")
    assert "save" not in storage
    exported = export_save(player.profile)

    install(tmp_path / "one", "A new title")
    assert Player(storage=storage).profile.has("cleared", "1-1")

    install(write_levels(tmp_path / "two", ["1-1"]), "levels")
    player = Player(storage=storage)
    player.drop("save.json", exported.encode())
    assert "another set of levels" in player.ui.top.words()
    assert not player.profile.has("cleared", "1-1")


@pytest.mark.parametrize("count", [1, 26])
def test_a_full_run_has_a_split_for_each_level(install, tmp_path, count):
    install(write_levels(tmp_path, range(count)))
    player = Player()
    player.choose("Extras", "Full run")
    for _level in range(count):
        win(player)
    assert player.screen == "splits"
    assert len(player.profile.full_run(FIRST_JOURNEY, "balanced", False, count)) == count


@pytest.mark.parametrize(("content", "words"), [(None, "no .tmx files"), ("<map", "a.tmx: it is not")])
def test_a_folder_that_is_no_pack_builds_nothing(tmp_path, content, words):
    if content:
        (tmp_path / "a.tmx").write_text(content)
    result = CliRunner().invoke(
        rainhop, ["build", "--levels", str(tmp_path), "--out", str(tmp_path / "site")]
    )
    assert (result.exit_code, words in result.stderr) == (2, True)
    assert not (tmp_path / "site").exists()
