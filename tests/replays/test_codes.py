import re
import textwrap

import pytest

from game.codes import CodeError, OversizedCodeError, read_code, write_code

DATA = bytes(range(256))
CODE = write_code("Test", DATA)


def test_a_code_has_nothing_that_a_chat_program_would_style():
    assert re.fullmatch("Test:[A-Za-z0-9+/]+", CODE)


def test_survives_wrapping_quoting_and_chatter():
    pasted = "beat this!\n" + "\n".join(f"> {line}" for line in textwrap.wrap(CODE, 30)) + " good luck"
    assert read_code("Test", pasted, 1000) == DATA


@pytest.mark.parametrize("text", [CODE[:-20], CODE[:100] + CODE[100:110][::-1] + CODE[110:], "Other:AAAA"])
def test_damage_is_noticed(text):
    with pytest.raises(CodeError):
        read_code("Test", text, 1000)


def test_a_small_code_cannot_unpack_past_the_limit():
    with pytest.raises(OversizedCodeError):
        read_code("Test", write_code("Test", bytes(100_000)), 1000)
