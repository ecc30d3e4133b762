"""A level leaves the editor as a link, a code, a file or a pack, and by `rainhop share`."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from game.hosts.protocol import Input
from game.levels.level_bundle import from_code
from game.levels.packs import PACK_FILE, pack_from_json
from game.modes.destinations import ToEditor
from game.publish.own.assets import compile_game
from game.replays.input_text import parse
from game.replays.shared_runs import SharedRuns, runs_in, with_runs
from game.view.hud import clock_text
from tests.cli.terminal import run, save_run
from tests.editor.maker import Maker
from tests.playing import flat, tmx
from tests.stand_in_host import Player

FIELD = tmx(flat(24, 12), ("start", 3, 2), ("exit", 16, 2), title="Đồng")
SLOW_WIN = ".*50 R*80"


@pytest.fixture
def winner():
    """A maker who has won their own level, slowly."""
    maker = Maker()
    maker.host.address = "https://example.org/rainhop/"
    maker.drop("field.tmx", FIELD.encode())
    maker.press("Play")
    maker.perform(parse(SLOW_WIN))
    maker.wait_until(lambda: maker.screen == "editor")
    maker.badges()
    return maker


def friend_with(code):
    friend = Player()
    friend.frame(Input("text", code))
    assert friend.screen == "play"
    return friend


def test_a_friend_races_the_makers_ghost_for_the_proofs_medals_by_link_code_or_file(winner):
    winner.press("Menu", "Share", "Share as a link", "Share as a code", "Share as a file")
    link, code = winner.host.fields[-2:]
    assert link.startswith("https://example.org/rainhop/#RainhopLevel:")
    for text in (link, code, winner.host.files["dong.txt"]):
        assert runs_in(from_code(text)).ghost == winner.shop.autosave.ghost
    friend = friend_with(code)
    friend.perform(parse("R*80"))
    outcome = friend.ui.stack[0].outcome
    assert (outcome.gap, outcome.medal) == (-50, "gold")


def test_a_friend_is_told_the_time_to_beat_and_the_maker_opens_their_run_after_more_changes(winner):
    winner.press("Menu", "Share", "Share as a link", "Share as a link")
    link = winner.host.fields[-1]
    assert "%2B" in link
    friend = friend_with(link)
    assert friend.ui.notices.texts == [
        f"Race the ghost. The time to beat is {clock_text(winner.shop.autosave.ghost.steps)}."
    ]
    friend.perform(parse("R*80"))
    reply = friend.ui.stack[0].playback.run.replay().to_code()
    winner.press("Back", "Back")
    winner.paint((5, 9))
    winner.frame(Input("text", reply))
    winner.wait_until(lambda: winner.screen == "run")
    assert [item.label for item in winner.ui.top.items()][:2] == ["Watch", "Race"]
    assert len(winner.profile.library.levels()) == 1


def test_a_new_level_s_runs_are_named_after_its_title():
    maker = Maker()
    maker.press("Menu", "Share", "Share as a code")
    assert friend_with(maker.host.fields[-1]).app.state()["level"] == "my-level-1"


def test_a_change_to_the_level_leaves_the_ghost_behind_but_a_new_title_does_not(winner):
    winner.desk.change(winner.desk.blueprint.with_property("title", "New"))
    winner.tap("KeyB")
    winner.badges()
    assert runs_in(from_code(winner.shop.code())).ghost
    winner.paint((5, 9))
    assert runs_in(from_code(winner.shop.code())) == SharedRuns()


def test_a_run_that_does_not_win_sets_no_ghost_and_no_medal(winner):
    bundle, ghost = from_code(winner.shop.code()), winner.shop.autosave.ghost
    forged = ghost._replace(inputs=ghost.inputs[:9])
    play = friend_with(with_runs(bundle, SharedRuns(forged, (forged,))).to_code()).ui.top
    assert (play.pacer.ghost, play.mode.course.par_steps("balanced")) == (None, None)


def test_there_is_no_link_where_the_page_has_no_address():
    maker = Maker()
    maker.press("Menu", "Share")
    assert [item.label for item in maker.ui.top.items()][:2] == ["Share as a code", "Share as a file"]


def test_a_pack_unzips_to_a_game_with_its_levels_in_the_chosen_order(tmp_path):
    maker = Maker()
    maker.paint((3, 9))
    maker.press("Menu", "My levels", "New level", "A level of the game")
    maker.tap("Enter")
    maker.settle()
    maker.paint((3, 12))
    title = maker.shop.autosave.title
    maker.press("Menu", "My levels", "Pack", title, "My level 1")
    maker.type("Title", 'Mưa "to"')
    maker.press("Download the pack")
    ZipFile(BytesIO(maker.host.files["mua-to.zip"])).extractall(tmp_path)
    pack = pack_from_json(compile_game(tmp_path / "mua-to", for_release=False)[f"levels/{PACK_FILE}"])
    assert (pack.id, pack.title) == (maker.profile.drafts.pack.id, 'Mưa "to"')
    assert [listing.titles[""] for listing in pack.levels] == [title, "My level 1"]
    again = Maker(ToEditor(tmp_path / "mua-to" / "02-my-level-1.tmx"))
    again.press("Menu", "Share", "Download a folder for Tiled")
    assert "my-level-1/rainhop.tsx" in ZipFile(BytesIO(again.host.files["my-level-1.zip"])).namelist()


def test_share_prints_only_a_code_with_a_proof_and_the_ghost(tmp_path):
    (tmp_path / "field.tmx").write_text(FIELD, "utf-8")
    (tmp_path / "mine").mkdir()
    save_run(tmp_path / "mine" / "run.json", FIELD, SLOW_WIN)
    result = run("share", tmp_path, "--ghost", tmp_path / "mine" / "run.json")
    [code] = result.output.splitlines()
    play = friend_with(code).ui.top
    assert play.mode.course.par_steps("heavy") < play.pacer.ghost.steps


def test_share_takes_the_proofs_of_a_game_whose_levels_are_in_a_folder_of_their_own(tmp_path):
    for folder in ("levels", "proofs"):
        (tmp_path / folder).mkdir()
    (tmp_path / "rainhop.toml").write_text('title = "Mine"', "utf-8")
    (tmp_path / "levels" / "field.tmx").write_text(FIELD, "utf-8")
    save_run(tmp_path / "proofs" / "field.balanced.json", FIELD, SLOW_WIN)
    [code] = run("share --seconds 0", tmp_path).output.splitlines()
    assert friend_with(code).ui.top.mode.course.par_steps("balanced")


@pytest.mark.parametrize(
    "line", ["share none.tmx", "share 1-1 --ghost none.json", "edit none", "edit bad.tmx"]
)
def test_bad_input_is_refused(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.tmx").write_text("<map")
    assert run(line).exit_code == 2


def test_edit_makes_a_missing_file_and_copies_a_campaign_level(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("game.cli.edit.open_window", lambda start: opened.append(Maker(start)))
    run("edit", tmp_path / "new.tmx")
    run("edit 1-1")
    for maker in opened:
        maker.paint((3, 12))
        maker.tap("Ctrl+S")
    assert (tmp_path / "new.tmx").read_bytes() == opened[0].file
    assert [len(maker.profile.drafts.all()) for maker in opened] == [0, 1]
    assert Maker(ToEditor(tmp_path / "new.tmx")).cell(3, 12)
