"""A new way of playing is one class. No screen knows of this one."""

from game.modes.courses import pack_course, par_of
from game.modes.destinations import ToMap
from game.modes.mode import Mode
from tests.stand_in_host import Player


class Relay(Mode):
    """Each hero in turn runs the first level, with no results in between."""

    SHOWS_RESULTS = False

    def __init__(self, profile, runners=("balanced", "light", "heavy")):
        super().__init__(profile, pack_course("1-1"), runners[0])
        self.waiting = runners[1:]

    def following(self):
        return Relay(self.profile, self.waiting) if self.waiting else None

    def leave(self):
        return ToMap()


def test_a_mode_says_who_plays_what_comes_next_and_which_records_count():
    player = Player(Relay)
    for character in ("balanced", "light", "heavy"):
        assert (player.screen, player.world.stage.setup.character) == ("play", character)
        player.perform(par_of("1-1", character).inputs)
        player.wait(1.3)
        assert player.profile.best(pack_course("1-1").record(character))
    assert player.screen == "levels"
    assert not player.profile.has("cleared", "1-1")
