import platform
import runpy
from types import SimpleNamespace

import pytest

from game.hosts.protocol import Input, Storage


@pytest.mark.parametrize(
    ("shown", "confirmed", "texts"), [("", "a code", ["a code"]), ("", None, []), ("my code", "my code", [])]
)
def test_under_pygbag_only_text_that_was_asked_for_is_an_answer(monkeypatch, shown, confirmed, texts):
    browser = SimpleNamespace(prompt=lambda question, text: confirmed)
    monkeypatch.setattr(platform, "window", browser, raising=False)
    dialogs = runpy.run_module("game.hosts.pygame.page")["PageDialogs"]()
    dialogs.text_field("Code", shown, "OK", "Close")
    assert dialogs.answers() == [Input("lost"), *(Input("text", text) for text in texts)]


def test_under_pygbag_storage_can_remove_a_backup_to_make_room(monkeypatch):
    items = {"rainhop:save": "{}", "rainhop:save-backup": "{}"}
    browser = SimpleNamespace(localStorage=SimpleNamespace(removeItem=items.pop))
    monkeypatch.setattr(platform, "window", browser, raising=False)
    storage = runpy.run_module("game.hosts.pygame.page")["PageStorage"]
    storage().remove("save-backup")
    assert list(items) == ["rainhop:save"]
    assert [name for name in vars(Storage) if name[0] != "_" and not hasattr(storage, name)] == []
