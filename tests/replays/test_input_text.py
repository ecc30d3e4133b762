import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.replays.input_text import InputTextError, TooLongError, parse, write
from game.sim.buttons import Buttons

ACTIONS = st.frozensets(st.just("action"))
BUTTONS = st.builds(Buttons, st.sampled_from([-1, -0.5, 0, 0.5, 1]), st.booleans(), st.booleans(), ACTIONS)


def test_reads_each_button():
    assert parse(" R*2 lJ\n.") == [Buttons(1), Buttons(1), Buttons(-0.5, True), Buttons()]
    assert parse("K A") == [Buttons(give_up=True), Buttons(actions=frozenset(["action"]))]


def test_writes_the_shortest_text():
    assert write(parse("R R*2 JR . .")) == "R*3 RJ .*2"


@settings(derandomize=True, max_examples=50)
@given(st.lists(BUTTONS))
def test_any_inputs_survive_being_written(inputs):
    assert parse(write(inputs)) == inputs


@pytest.mark.parametrize("token", ["X", "R*", "R*-1", "*5", "LR", ".J", "R*1.5", "R*٣"])
def test_a_bad_token_is_named(token):
    with pytest.raises(InputTextError, match="token 2"):
        parse(f"R*5 {token}")


def test_an_hour_is_the_most():
    assert len(parse("R*180000")) == 3600 * 50
    with pytest.raises(TooLongError):
        parse("R*180000 L")
