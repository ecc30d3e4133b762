import pytest

from game.language import use_language
from game.screens import routes
from game.screens.courses import par_of
from tests.stand_in_host import Player


@pytest.fixture
def winner():
    """A player at the results of 1-1, having matched its par."""
    player = Player(lambda game: routes.to_level(game, "1-1"))
    player.perform(par_of("1-1", "balanced").inputs)
    player.wait(1.5)
    return player


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language("en")
