import pytest

from game.language import use_language
from game.modes.courses import par_of
from tests.stand_in_host import Player, at_level


@pytest.fixture
def winner():
    """A player at the results of 1-1, having matched its par."""
    player = Player(at_level("1-1"))
    player.perform(par_of("1-1", "balanced").inputs)
    player.wait(1.5)
    return player


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language("en")
