"""Getting round the game, by the buttons that a player would press."""

from random import Random
from unittest.mock import patch

import pytest

from game.hosts.protocol import Input
from game.levels.packs import current_pack
from game.modes.courses import pack_course, par_of
from game.modes.destinations import ToMap
from game.replays.replay import read_replay
from game.saves.save import FIRST_JOURNEY
from tests.stand_in_host import Player, at_level

FIRST = [listing.name for listing in current_pack().journeys[0].levels]


def win(player):
    player.perform(par_of(player.level, player.profile.settings.character).inputs)
    player.wait(1.3)


def test_the_title_is_marked_once_and_has_no_level():
    player = Player()
    player.wait(0.1)
    assert player.host.marks == ["title"]
    assert player.host.state() == {"screen": "title", "level": None, "step": None, "x": None, "y": None}


@pytest.mark.parametrize(
    "press",
    [
        Input("down", "Enter"),
        Input("down", "Space"),
        Input("down", "PadSouth"),
        Input("down", "PadStart"),
        None,
    ],
)
def test_a_new_player_is_in_the_first_level_within_two_presses_however_fast(press):
    player = Player()
    inputs = [press] if press else [Input(kind, "touch", 9, 9) for kind in ("pointer_down", "pointer_up")]
    player.frame(*inputs, *inputs)
    assert (player.screen, player.level) == ("play", "1-1")


def test_the_opening_plays_through_by_itself_and_only_once():
    player = Player()
    player.tap("Enter")
    assert player.screen == "story"
    player.wait(14)
    assert player.screen == "play"
    again = Player(storage=player.host.storage)
    again.tap("Enter")
    assert again.screen == "play"


def test_a_recorded_run_starts_behind_the_title_in_silence():
    player = Player()
    player.wait(1)
    scene = player.picture().crop((0, 100, 150, 288))
    player.wait(5)
    first = player.picture().crop((0, 100, 150, 288))
    player.wait(2)
    assert scene != first != player.picture().crop((0, 100, 150, 288))
    assert (player.screen, player.host.sounds) == ("title", [])


def test_next_leads_to_the_following_level_and_a_returning_player_continues_there(winner):
    assert winner.screen == "results"
    returning = Player(storage=winner.host.storage)
    returning.tap("Enter", "Enter")
    winner.tap("Enter")
    assert (winner.level, returning.level) == ("1-2", "1-2")


@pytest.mark.parametrize("buttons", [("ArrowRight", "Enter"), ("KeyR",), ("PadBack",)])
def test_replay_starts_the_level_again(winner, buttons):
    winner.tap(*buttons)
    assert (winner.screen, winner.level) == ("play", "1-1")
    assert winner.world.steps <= 1


def test_clearing_a_level_opens_the_next_and_no_more(winner):
    winner.choose("Leave", "1-3")
    assert (winner.screen, winner.host.sounds[-1]) == ("levels", "menu_refuse")
    winner.choose("1-2")
    assert winner.level == "1-2"


def test_back_to_the_checkpoint_is_a_death(winner):
    winner.tap("KeyR", "Escape")
    winner.choose("Back to the checkpoint")
    winner.frame()
    assert (winner.screen, winner.world.deaths) == ("play", 1)


@pytest.mark.parametrize(
    ("choices", "restarts"),
    [(("Heroes", "Bear"), True), (("Heroes", "Toad"), False), (("Assists", "Invincible", "Back"), True)],
)
def test_changing_hero_or_an_assist_in_the_pause_restarts_the_level(winner, choices, restarts):
    winner.tap("KeyR")
    winner.wait(1)
    winner.tap("Escape")
    winner.choose(*choices)
    assert (winner.world.steps == 0) == restarts
    assert winner.world.stage.setup == winner.profile.settings.setup()


def test_a_try_is_not_given_up_for_another_hero_without_a_question():
    player = Player(at_level("1-1"))
    player.wait(3)
    player.tap("Escape")
    player.choose("Heroes", "Bear")
    assert "will be lost" in player.ui.top.words()
    player.tap("Enter")
    assert (player.screen, player.world.steps, player.profile.settings.character) == (
        "pause",
        150,
        "balanced",
    )
    player.choose("Heroes", "Bear", "Change hero")
    assert (player.screen, player.world.stage.setup.character) == ("play", "heavy")


def test_closing_the_tab_in_a_level_keeps_its_time_and_deaths_in_the_tally_once():
    player = Player(at_level("1-1"))
    player.ui.controls.latch.give_up()
    player.wait(2)
    for _time in range(2):
        player.frame(Input("hidden"), seconds=0.0)
    assert Player(storage=player.host.storage).profile.totals(FIRST_JOURNEY) == (100, 1)


def test_a_best_run_can_be_watched_and_shared_later(winner):
    player = Player(storage=winner.host.storage)
    player.choose("Levels", "Best runs", "1-1 Toad", "Share", "Save a file", "Back", "Watch")
    player.wait(21)
    assert player.world.complete
    assert (
        read_replay(player.host.files["1-1.balanced.json"].encode()).steps == par_of("1-1", "balanced").steps
    )


def test_the_map_loads_no_level(winner):
    pack_course.cache_clear()
    winner.choose("Leave")
    for _level in current_pack().levels:
        winner.tap("ArrowRight")
    assert (winner.screen, pack_course.cache_info().currsize) == ("levels", 0)


def test_a_skipped_level_opens_the_next_but_is_not_cleared():
    player = Player(at_level("1-1"))
    player.tap("Escape")
    player.choose("Assists", "Skip this level")
    assert player.level == "1-2"
    assert not player.profile.has("cleared", "1-1")


def test_a_paused_game_is_not_drawn_again(winner):
    winner.tap("KeyR", "Escape")
    assert winner.frame() is winner.frame()


def test_the_whole_campaign_is_played_from_the_title_to_the_ending_and_the_land_turns_green():
    player = Player()
    player.tap("Enter", "Enter")
    for name in FIRST:
        assert (player.screen, player.level) == ("play", name)
        win(player)
        player.tap("Enter")
    assert (player.screen, player.host.tune) == ("story", "ending")
    player.tap("Enter", "Enter", "Enter")
    assert player.screen == "tally"
    par = sum(par_of(name, "balanced").steps for name in FIRST)
    assert player.profile.totals(FIRST_JOURNEY) == (pytest.approx(par, abs=2 * len(FIRST)), 0)
    player.tap("Enter")
    assert (player.screen, player.host.tune) == ("story", "river")  # the second journey's opening
    player.tap("Enter")
    for name in (f"5-{number}" for number in range(1, 7)):
        assert (player.screen, player.level) == ("play", name)
        win(player)
        player.tap("Enter")
    player.go(ToMap(current_pack().find(FIRST[-1])))
    player.wait(0.5)
    world = pack_course(FIRST[-6]).level.theme
    assert player.ui.art[f"maps/{world}.green"].ticks[0][:3] == tuple(player.frame()[:3])


def test_a_level_gets_ready_behind_the_old_picture_and_begins_as_it_is_first_drawn(winner):
    before = winner.picture().tobytes()
    for key in ("Enter", "Space", "KeyQ", "KeyQ"):
        winner.tap(key)
        assert (winner.level, winner.world.steps) == ("1-2", 0)
        assert winner.picture().tobytes() == before
    winner.frame()
    assert winner.world.steps == 0
    assert winner.picture().tobytes() != before
    winner.wait(0.1)
    assert winner.world.steps == 5
    assert "jump" in winner.host.sounds[-3:]


def test_a_level_that_has_opened_has_nothing_left_to_bake_near_its_start(winner):
    with patch.object(winner.host.images, "bake", wraps=winner.host.images.bake) as bake:
        winner.tap("Enter")
        winner.wait_for_picture()
        while_opening = bake.call_count
        winner.wait(0.5)
        assert bake.call_count == while_opening > 8


def test_a_pause_while_a_level_gets_ready_shows_that_level_and_resumes(winner):
    winner.tap("Enter", "Escape")
    assert (winner.screen, winner.level) == ("pause", "1-2")
    winner.wait_for_picture()
    winner.tap("Escape")
    winner.wait(0.1)
    assert (winner.screen, winner.world.steps) == ("play", 5)


def test_a_full_run_chains_every_level_with_splits_and_no_story():
    player = Player()
    player.choose("Extras", "Full run: The road to Heaven")
    ends = []
    for name in FIRST:
        assert (player.screen, player.level) == ("play", name)
        player.wait_for_picture()
        inputs = par_of(name, "balanced").inputs
        for buttons in inputs:
            player.frame(*player.key_changes(buttons))
        player.frame(*player.key_changes(buttons._replace(move=0, jump=False)))
        player.tap("Escape")  # cuts the celebration short
        ends.append(len(inputs) + (ends[-1] if ends else 0))
    assert player.screen == "splits"
    assert player.profile.full_run(FIRST_JOURNEY, "balanced", False, len(FIRST)) == ends


BUTTONS = "ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight Enter Enter Space Escape KeyR KeyP KeyM KeyQ"
BUTTONS += " F3 Backspace PadSouth PadEast PadStart PadDown PadNorth TouchJump TouchPause"


@pytest.mark.parametrize("seed", range(6))
def test_random_presses_never_crash_or_trap_the_player(winner, seed):
    random = Random(seed)
    player = winner if seed % 2 else Player(storage=winner.host.storage)
    run = par_of("1-1", "light").to_json().encode()
    seen = set()
    for _ in range(500):
        button = random.choice(BUTTONS.split())
        x, y = random.uniform(0, 512), random.uniform(0, 288)
        usual = [Input("down", button), Input("up", button)]
        rare = [
            Input("lost"),
            Input("stick", x=x / 256 - 1, y=y / 144 - 1),
            Input("text", "?"),
            Input("file", "r", data=run),
        ]
        inputs = random.choices(
            [
                usual,
                [player.pointer(kind, x, y) for kind in ("pointer_down", "pointer_up")],
                [player.pointer("pointer_move", x, y)],
                [random.choice(rare)],
            ],
            [12, 5, 1, 1],
            k=random.randint(1, 2),
        )
        player.frame(*(given for group in inputs for given in group), seconds=random.choice([0, 0.016, 0.1]))
        if random.random() < 0.2:
            player.picture()
        seen.add(player.screen)
    assert len(seen) > 6
    player.frame(Input("lost"))
    for _ in range(60):
        if player.screen == "pause":
            player.tap("ArrowUp" if player.ui.top.focus != 6 else "Enter")
        elif player.screen == "editor menu":
            player.choose("Leave")
        elif player.screen != "title":
            player.tap("Escape")
    assert player.screen == "title"
