"""No work is lost: not to a killed tab, a second window, full storage, or another program."""

import pytest

from game.hosts.protocol import Input
from game.modes.destinations import ToEditor
from game.saves.transfer import export_save
from game.sim.level import SOLID
from tests.editor.maker import Maker
from tests.levels.maps import CLEAN
from tests.stand_in_host import MemoryStorage


def returning(storage):
    maker = Maker("title", storage=storage)
    maker.press("Make")
    maker.tap("Enter")
    maker.settle()
    return maker


@pytest.fixture
def painter():
    maker = Maker("title")
    maker.press("Make")
    maker.settle()
    maker.paint((3, 9))
    maker.settle(0.8)
    return maker


def test_a_draft_is_there_after_the_tab_is_killed(painter):
    assert returning(MemoryStorage(painter.host.storage)).cell(3, 9) == SOLID


def test_a_level_that_was_only_looked_at_leaves_no_draft():
    maker = Maker()
    maker.press("Menu", "Leave")
    assert (maker.screen, maker.profile.drafts.all()) == ("title", [])


def test_two_windows_on_one_draft_keep_both_versions(painter):
    other = returning(painter.host.storage)
    for maker, x in ((painter, 5), (other, 7), (painter, 6)):
        maker.paint((x, 9))
        maker.settle(0.8)
    assert len({draft.code for draft in painter.profile.drafts.all()}) == 2
    assert "Another window changed this level. My levels has both versions." in other.ui.notices.texts
    painter.press("Menu", "My levels")
    assert [item.value for item in painter.ui.top.items()][:2] == ["", "older"]


def test_drafts_travel_in_the_exported_save_and_replace_none(painter):
    save = export_save(painter.profile).encode()
    painter.paint((5, 9))
    painter.press("Menu", "Leave")
    for maker, count in ((Maker("title"), 1), (painter, 2)):
        for _twice in range(2):
            maker.drop("save.json", save)
            maker.press("Import")
        assert len(maker.profile.drafts.all()) == count
        assert "made" not in maker.profile.save.document


def test_full_storage_is_reported_at_once_with_a_download_and_leaving_asks(painter):
    painter.host.storage.full = True
    painter.paint((5, 9))
    painter.settle(0.8)
    assert (painter.screen, painter.host.warns_before_leaving) == ("not kept", True)
    painter.press("Download the .tmx", "Back", "Menu", "Leave")
    assert painter.host.files == {"my-level-1.tmx": painter.file}
    assert painter.screen == "question"
    painter.host.storage.full = False
    painter.press("Cancel", "Leave")
    assert returning(painter.host.storage).cell(5, 9) == SOLID


def test_deleting_a_draft_asks_first(painter):
    painter.press("Menu", "Delete this draft", "Cancel")
    assert painter.profile.drafts.all()
    painter.press("Delete this draft", "Delete")
    assert (painter.screen, painter.profile.drafts.all()) == ("my levels", [])


def test_a_map_with_no_exit_can_be_dropped_on_the_editor_and_a_wrong_file_is_named(painter):
    painter.drop("cat.png", b"\x89PNG")
    assert "cat.png: it is a picture" in painter.ui.top.words()
    painter.tap("Escape")
    painter.drop("map.tmx", CLEAN.replace('"exit"', '"gem"').encode())
    assert (painter.screen, painter.things("exit")) == ("editor", [])
    painter.press("Play")
    assert "no drum" in painter.ui.top.words()


@pytest.fixture
def clash(tmp_path):
    """The maker paints just after another program has saved the file."""
    path = tmp_path / "map.tmx"
    path.write_text(CLEAN, "utf-8")
    maker = Maker(ToEditor(path))
    theirs = CLEAN.replace("<map ", '<map class="theirs" ')
    path.write_text(theirs, "utf-8")
    maker.paint((3, 7))
    maker.settle(0.8)
    assert (maker.screen, path.read_text("utf-8")) == ("not kept", theirs)
    return maker, path


@pytest.mark.parametrize(
    ("answer", "overwritten", "shown", "drafts"),
    [
        (["Overwrite the file", "Overwrite"], True, SOLID, 0),
        (["Go on with mine, as a draft"], False, SOLID, 1),
        (["Open the file, and keep mine as a draft"], False, 0, 1),
    ],
)
def test_a_file_that_changed_on_disk_is_overwritten_only_when_the_maker_says(
    clash, answer, overwritten, shown, drafts
):
    maker, path = clash
    maker.press(*answer)
    assert (maker.screen, maker.cell(3, 7), len(maker.profile.drafts.all())) == ("editor", shown, drafts)
    assert ("theirs" not in path.read_text("utf-8")) == overwritten


def test_closing_the_window_without_an_answer_keeps_both(clash):
    maker, path = clash
    maker.frame(Input("quit"))
    assert ("theirs" in path.read_text("utf-8"), len(maker.profile.drafts.all())) == (True, 1)


def test_a_save_from_tiled_is_taken_up_when_nothing_would_be_lost(tmp_path):
    path = tmp_path / "map.tmx"
    path.write_text(CLEAN, "utf-8")
    maker = Maker(ToEditor(path))
    path.write_text(CLEAN[:200], "utf-8")
    maker.settle(1.2)
    path.write_text(CLEAN.replace('"gem"', '"lotus"'), "utf-8")
    maker.settle(1.2)
    assert maker.things("lotus")
