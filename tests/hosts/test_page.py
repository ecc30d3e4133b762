import platform
import runpy
from types import SimpleNamespace

import pytest

from game.hosts.protocol import Input


@pytest.mark.parametrize(
    ("shown", "confirmed", "texts"), [("", "a code", ["a code"]), ("", None, []), ("my code", "my code", [])]
)
def test_under_pygbag_only_text_that_was_asked_for_is_an_answer(monkeypatch, shown, confirmed, texts):
    browser = SimpleNamespace(prompt=lambda question, text: confirmed)
    monkeypatch.setattr(platform, "window", browser, raising=False)
    dialogs = runpy.run_module("game.hosts.pygame.page")["PageDialogs"]()
    dialogs.text_field("Code", shown, "OK", "Close")
    assert dialogs.answers() == [Input("lost"), *(Input("text", text) for text in texts)]
